package dev.hindsight.range;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Ultimates;
import dev.hindsight.game.match.Player;
import dev.hindsight.level.MapText;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PracticeRangeTest {
    private static final LoadedMap MAP = Yards.renamed("range", LoadedMap.of(MapText.shipped("range")));

    private final Story story = Story.of(List.of(MAP), PracticeRange.SETTINGS, setup -> {});
    private final PracticeRange range = new PracticeRange(story.room());
    private final World world = story.world();

    private Actor enter(String hero) {
        story.onTick = frame -> range.update();
        Actor player = story.join(Hello.player("Ada", hero), Story.link(0));
        story.run(3000);
        return player;
    }

    private int heroNamed(String start) {
        return Ids.avatar(IntStream.range(0, Ids.SEATS)
                .filter(seat -> range.nameOf(seat).startsWith(start))
                .findFirst()
                .orElseThrow());
    }

    @Test
    void targetsMoveAtTheirPostsAndNeverShoot() {
        enter("flint");
        int jumper = heroNamed("Jumping");
        int far = heroNamed("Far");

        story.until(() -> world.get(jumper, Pose.TYPE).y > 0.8);
        story.until(() -> world.get(far, Pose.TYPE).x > 6);
        story.until(() -> world.get(far, Pose.TYPE).x < -6);

        assertThat(world.get(far, Pose.TYPE).y).isCloseTo(3, within(0.1));
        assertThat(story.happened(Shot.class)).isEmpty();
    }

    @Test
    void aTargetThatIsShotDownGetsUpAtItsPost() {
        Actor player = enter("flint");
        int target = heroNamed("Standing");
        player.aimAt(-5, 1.1, -7);
        player.hold(Buttons.PRIMARY);

        story.until(() -> !Statuses.isAlive(world, target));
        story.until(2000, () -> Statuses.isAlive(world, target));

        assertThat(world.get(target, Pose.TYPE).x).isCloseTo(-5, within(0.1));
        story.until(() -> player.onServer(Player.TYPE).kills == 2);
    }

    @Test
    void theAllyCanBeHealedAndIsThenWoundedAgain() {
        Actor healer = enter("solder");
        int ally = heroNamed("Wounded");
        story.until(() -> world.get(ally, Health.TYPE).points < 100);
        healer.aimAt(5, 1.1, -4.5);
        healer.hold(Buttons.SECONDARY);

        story.until(() -> world.get(ally, Health.TYPE).points == world.get(ally, Health.TYPE).maxPoints);
        story.until(() -> world.get(ally, Health.TYPE).points < 100);

        assertThat(healer.onServer(Player.TYPE).healing).isGreaterThan(100);
    }

    @Test
    void theUltimateIsReadyWithinTwentySecondsOfDoingNothing() {
        Actor player = enter("quill");

        assertThat(story.until(30_000, () -> Ultimates.share(world, player.hero()) == 1))
                .isLessThan(17_000);
    }

    @Test
    void aChangeOfHeroIsImmediateEvenWhenHurt() {
        Actor player = enter("flint");
        story.run(2000);
        HealthChanges.damage(world, player.hero(), 50);
        story.run(100);

        player.request(Request.Kind.HERO, Game.STANDARD.heroIndex("rime"));
        story.run(200);

        assertThat(player.onServer(Kit.TYPE).hero).isEqualTo(Game.STANDARD.heroIndex("rime"));
    }
}
