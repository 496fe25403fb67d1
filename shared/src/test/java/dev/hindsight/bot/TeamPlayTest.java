package dev.hindsight.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Ultimates;
import dev.hindsight.game.match.MatchControl;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.match.Players;
import dev.hindsight.game.mode.payload.Payload;
import dev.hindsight.game.mode.teamdeathmatch.TeamDeathmatch;
import dev.hindsight.game.movement.Eye;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.lab.BotMatch;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.story.Yards;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TeamPlayTest {
    private static final List<Hero> HEROES = Game.STANDARD.heroes;
    private static final LoadedMap TRACK = Yards.with(
            "",
            Yards.cartPath(10, 60, 30)
                    .replace(
                            Yards.at("info_player_defender", 40, 0.75, 30),
                            Yards.at("info_player_defender", 90, 0.75, -90)));

    private static BotMatch endless(LoadedMap map, Mode mode) {
        BotMatch match = new BotMatch(map, mode, 1);
        match.world.single(MatchControl.TYPE).endless = true;
        return match;
    }

    private static void run(BotMatch match, double seconds) {
        for (int tick = 0; tick < Ticks.seconds(seconds); tick++) {
            match.tick();
        }
    }

    /** A hero who stands still at a spot. */
    private static int dummy(BotMatch match, int seat, int side, String hero, double x, double z) {
        Player player = Players.seat(match.world, seat, side);
        player.wantedHero = Game.STANDARD.heroIndex(hero);
        player.ready = true;
        run(match, 0.05);
        Motions.place(match.world.get(Ids.avatar(seat), Motion.TYPE), x, 0.01, z);
        match.world.get(Ids.avatar(seat), Status.TYPE).protectedUntil = 0;
        return Ids.avatar(seat);
    }

    @Test
    void aTeamOfThreeHasAHealerAndATankWhateverItsBotsLike() {
        for (int liked = 0; liked < HEROES.size(); liked++) {
            int[] uses = new int[HEROES.size()];
            uses[Game.STANDARD.heroIndex("quill")]++;
            Hero first = HEROES.get(LineUp.pick(HEROES, uses, liked, true));
            uses[HEROES.indexOf(first)]++;
            Hero second = HEROES.get(LineUp.pick(HEROES, uses, liked, true));

            assertThat(List.of(first.role, second.role)).containsExactly("Support", "Tank");
        }
    }

    @Test
    void aBotWaitsShortOfTheObjectiveForItsTeamButNotForEver() {
        List<Double> metresLeft = new ArrayList<>();
        for (double allyX : new double[] {-80, 0}) {
            BotMatch match = endless(TRACK, Payload.MODE);
            int bot = match.seat(0, Team.ATTACKERS, 0, Skill.NORMAL);
            dummy(match, 1, Team.ATTACKERS, "flint", allyX, 35);
            run(match, 9);
            metresLeft.add(Poses.distance(match.world.get(bot, Pose.TYPE), Matches.objectivePose(match.world)));
            run(match, 10);
            assertThat(match.world.get(bot, Player.TYPE).objectiveSeconds).isPositive();
        }

        assertThat(metresLeft.get(0)).isGreaterThan(15);
        assertThat(metresLeft.get(1)).isLessThan(5);
    }

    @Test
    void aBotShootsWhoeverIsOnItsHealerBeforeANearerEnemy() {
        BotMatch match = endless(Yards.FLAT, TeamDeathmatch.MODE);
        dummy(match, 1, 0, "solder", -36, 16);
        int diver = dummy(match, 2, 1, "vault", -37, 18);
        int nearer = dummy(match, 3, 1, "vault", -44, 26);
        int bot = match.seat(0, 0, 0, Skill.HARD);
        run(match, 0.05);
        HealthChanges.damage(match.world, bot, 1);
        run(match, 1.5);

        assertThat(match.world.get(diver, Health.TYPE).points).isLessThan(match.world.get(nearer, Health.TYPE).points);
    }

    @ParameterizedTest
    @CsvSource({"1, false", "2, true"})
    void anUltimateIsSavedForACrowd(int enemies, boolean used) {
        BotMatch match = endless(Yards.FLAT, TeamDeathmatch.MODE);
        match.world.single(MatchControl.TYPE).harmless = true;
        for (int seat = 1; seat <= enemies; seat++) {
            dummy(match, seat, 1, "vault", -40 + 2 * seat, 28);
        }
        int bot = match.seat(0, 0, Game.STANDARD.heroIndex("rime"), Skill.NORMAL);
        run(match, 0.05);
        Ultimates.charge(match.world, bot, 10_000);
        match.world.get(bot, Eye.TYPE).turnYaw = 0;
        match.world.get(bot, Eye.TYPE).turnTick = match.world.tick();
        run(match, 5);

        assertThat(Ultimates.share(match.world, bot) < 1).isEqualTo(used);
    }
}
