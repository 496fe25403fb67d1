package dev.hindsight.game.mode;

import static dev.hindsight.engine.ecs.Systems.each;
import static dev.hindsight.engine.ecs.Ticks.seconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.match.LevelEntities;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.match.ModeBots;
import dev.hindsight.game.match.ModeHud;
import dev.hindsight.game.match.ModeRules;
import dev.hindsight.game.match.Player;
import dev.hindsight.level.Level;
import dev.hindsight.level.geometry.Spot;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Runs;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.List;
import org.junit.jupiter.api.Test;

/** King of the hill, declared here alone. A side that has the hill to itself for long enough wins. */
class NewModeTest {
    private static final int HILL = LevelEntities.FIRST_OF_MODE;
    private static final double REACH_METRES = 5;
    private static final int TICKS_TO_WIN = seconds(8);

    public static final class Hill implements Component {
        public static final ComponentType<Hill> TYPE = ComponentType.of("Hill", Hill::new);

        public int redTicks;
        public int blueTicks;

        @Override
        public void fields(Fields f) {
            redTicks = f.whole("redTicks", redTicks, 0, TICKS_TO_WIN);
            blueTicks = f.whole("blueTicks", blueTicks, 0, TICKS_TO_WIN);
        }
    }

    private static final GameSystem HOLD = each(Hill.TYPE, Pose.TYPE, (world, entity, hill, top) -> {
        boolean[] present = new boolean[2];
        for (int hero = world.first(Player.TYPE); hero != Ids.NONE; hero = world.next(Player.TYPE, hero)) {
            if (Statuses.isAlive(world, hero) && Poses.distance(world.get(hero, Pose.TYPE), top) < REACH_METRES) {
                present[Teams.sideOf(world, hero)] = true;
            }
        }
        hill.redTicks += present[0] && !present[1] ? 1 : 0;
        hill.blueTicks += present[1] && !present[0] ? 1 : 0;
    });

    private static final class HillRules implements ModeRules {
        @Override
        public String missingFrom(Level level) {
            return level.healthPacks().isEmpty() ? "health pack to put the hill on" : null;
        }

        @Override
        public List<ComponentType<?>> components() {
            return List.of(Hill.TYPE);
        }

        @Override
        public List<GameSystem> systems() {
            return List.of(HOLD);
        }

        @Override
        public boolean hasSides() {
            return true;
        }

        @Override
        public int playTicks() {
            return seconds(300);
        }

        @Override
        public void beginRound(World world) {
            Spot spot = Stages.level(world).healthPacks().get(0);
            Poses.attach(world, HILL, spot.x(), spot.y(), spot.z());
            world.add(HILL, Hill.TYPE);
        }

        @Override
        public void judge(World world, Match match, boolean timeIsUp) {
            Hill hill = world.get(HILL, Hill.TYPE);
            if (timeIsUp || Math.max(hill.redTicks, hill.blueTicks) >= TICKS_TO_WIN) {
                Matches.finish(world, match, leader(hill));
            }
        }
    }

    private static final class HillHud implements ModeHud {
        @Override
        public String task(Match match, int side) {
            return "Hold the hill";
        }

        @Override
        public String startCall(int side) {
            return "Take the hill";
        }

        @Override
        public Objective objective(World world) {
            Hill hill = world.find(HILL, Hill.TYPE);
            return hill == null
                    ? null
                    : new Objective(
                            HILL,
                            REACH_METRES,
                            leader(hill),
                            (double) Math.max(hill.redTicks, hill.blueTicks) / TICKS_TO_WIN,
                            "");
        }

        @Override
        public String sideName(int side) {
            return side == 0 ? "reds" : "blues";
        }
    }

    private static int leader(Hill hill) {
        return hill.redTicks >= hill.blueTicks ? 0 : 1;
    }

    private static final ModeBots CLIMB = (world, hero, dice) ->
            world.exists(HILL) ? new ModeBots.Goal(world.get(HILL, Pose.TYPE), REACH_METRES / 2, true) : null;
    private static final Mode KING =
            new Mode("king", "King of the hill", "arena", new HillRules(), CLIMB, new HillHud());
    private static final Game GAME = Game.STANDARD.withMode(KING);

    @Test
    void botsGoToTheHillAndWinItWhileAClientSeesItAll() {
        Story story =
                Story.of(List.of(Yards.ARENA), RoomSettings.of("test", KING).withBots(3), setup -> {
                    setup.game = GAME;
                    setup.hosted = true;
                });
        Actor player = story.join(Hello.player("ann", "flint"), Story.link(80));
        assertThat(player.client.lobby().settings.mode()).isEqualTo(KING);
        assertThat(player.client.lobby().maps.get(0).modes()).containsExactly("deathmatch", "team-deathmatch", "king");

        story.until(60_000, () -> story.match().phase == Match.Phase.RESULT);
        story.run(500);

        World seen = player.picture().world;
        assertThat(Matches.objective(seen).progress()).isEqualTo(1);
        assertThat(Matches.winnerName(seen, story.match(), seat -> "")).isIn("reds", "blues");
    }

    @Test
    void theOptionsAndTheirMessagesFollowFromTheList() {
        Runs.Report run =
                Runs.simulate(GAME, "scenario=match mode=king rtt=150 clients=4 seconds=20 syncTest=true", null);

        assertThat(run.of("desyncs")).isZero();
        assertThatThrownBy(() -> Runs.simulate(GAME, "mode=queen", null))
                .hasMessageContaining("payload, deathmatch, team-deathmatch, control, king");
        assertThat(GAME.modes.playableOn(Yards.FLAT.level()).ids()).containsExactly("deathmatch", "team-deathmatch");
    }

    @Test
    void releasedReplaysFindTheirModesByName() {
        assertThat(Modes.STANDARD.storedNames()).startsWith("PAYLOAD", "DEATHMATCH");
    }
}
