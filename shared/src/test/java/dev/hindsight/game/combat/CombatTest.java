package dev.hindsight.game.combat;

import static dev.hindsight.engine.ecs.Systems.each;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Schedule;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.Game;
import dev.hindsight.game.event.Death;
import dev.hindsight.game.event.Hit;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CombatTest {
    private final Story story = Story.on(Yards.FLAT);

    @Test
    void damageAndHealingWaitInOneQueueForTheTick() {
        Actor flint = story.enter("flint", 0, 0, 0);

        HealthChanges.damage(story.world(), flint.hero(), 50);
        HealthChanges.heal(story.world(), flint.hero(), 20);

        assertThat(flint.health()).isEqualTo(200);
        story.run(Ticks.MS);
        assertThat(flint.health()).isEqualTo(170);
    }

    @Test
    void twoWhoFireOnTheSameTickBothDie() {
        Actor first = story.enter("flint", 60, 0, 0);
        Actor second = story.enter("flint", 60, 0, -5);
        for (Actor duellist : List.of(first, second)) {
            HealthChanges.damage(story.world(), duellist.hero(), 199);
        }
        first.aimAt(0, 1, -5);
        second.aimAt(0, 1, 0);

        first.tap(Buttons.PRIMARY);
        second.tap(Buttons.PRIMARY);
        story.run(200);

        List<Actor.Seen> deaths = story.happened(Death.class);
        assertThat(deaths)
                .hasSize(2)
                .allMatch(death -> death.tick() == deaths.get(0).tick());
    }

    @Test
    void aShotAHitAndADeathStayInFramesForHalfASecond() {
        Actor shooter = story.enter("flint", 0, 0, 0);
        Actor target = story.enter("flint", 0, 0, -5);
        HealthChanges.damage(story.world(), target.hero(), 199);
        story.run(1000);
        shooter.aimAt(0, 1, -5);
        shooter.tap(Buttons.PRIMARY);
        story.until(() -> target.health() == 0);
        List<ComponentType<?>> kinds = List.of(Shot.TYPE, Hit.TYPE, Death.TYPE);
        World sent = story.world();
        story.run(480);
        assertThat(kinds).allMatch(kind -> sent.first(kind) != Ids.NONE);
        story.run(40);
        assertThat(kinds).allMatch(kind -> sent.first(kind) == Ids.NONE);
    }

    @Test
    void pelletsScatterAnewForEachShotAndAsTheClientPredicted() {
        Actor vault = story.enter("vault", 150, 0, 0);
        List<List<Integer>> volleys = new ArrayList<>();
        for (int volley = 0; volley < 2; volley++) {
            vault.tap(Buttons.PRIMARY);
            story.nextTickOf(vault);
            List<Integer> predicted = yawsOfShots(vault.client.net().predictedWorld());
            story.run(200);

            assertThat(yawsOfShots(story.world())).hasSize(8).isEqualTo(predicted);
            volleys.add(predicted);
            story.run(1000);
        }
        assertThat(volleys).doesNotHaveDuplicates();
    }

    private static List<Integer> yawsOfShots(World world) {
        List<Integer> yaws = new ArrayList<>();
        each(Shot.TYPE, (ignored, entity, shot) -> yaws.add(shot.yaw)).run(world);
        return yaws;
    }

    @Test
    void knockbackOrFreezingBeforeTheDamageIsAnError() {
        World world = new World(Game.STANDARD.schema);

        Schedule.ofSystems(HealthSystem.SYSTEM, KnockbackSystem.SYSTEM).run(world);
        assertThatThrownBy(() -> Schedule.ofSystems(FreezeSystem.SYSTEM, HealthSystem.SYSTEM)
                        .run(world))
                .hasMessageContaining("must come after HealthSystem");
    }
}
