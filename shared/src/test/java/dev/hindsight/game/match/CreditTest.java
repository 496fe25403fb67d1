package dev.hindsight.game.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Spawn protection, and the figures that a player is credited with. */
class CreditTest {
    private final Story story = Story.on(Yards.FLAT);

    private void shoot(Actor target, Actor shooter) {
        HealthChanges.damage(story.world(), target.hero(), 50).seat = shooter.seat();
        story.run(Ticks.MS);
    }

    private Actor respawned() {
        Actor actor = story.enter("flint", 150, 0, -5);
        story.kill(actor, null);
        story.until(() -> Statuses.isAlive(story.world(), actor.hero()));
        return actor;
    }

    @Test
    void aHeroWhoHasJustSpawnedCannotBeHurtForThreeSeconds() {
        Actor camper = story.enter("flint", 0, 0, 0);
        Actor fresh = respawned();

        story.run(2900);
        shoot(fresh, camper);
        assertThat(fresh.health()).isEqualTo(200);

        story.run(200);
        shoot(fresh, camper);
        assertThat(fresh.health()).isEqualTo(150);
    }

    @Test
    void firingEndsTheProtectionWithNoRollback() {
        Actor camper = story.enter("flint", 0, 0, 0);
        Actor fresh = respawned();
        story.run(400);
        story.forget();

        fresh.tap(Buttons.PRIMARY);
        story.run(400);
        shoot(fresh, camper);

        assertThat(fresh.health()).isEqualTo(150);
        assertThat(fresh.mispredictions).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"flint", "solder"})
    void oneHitAndOneMissAreHalfAccurateAndOthersLearnItAtTheNextDeath(String hero) {
        Actor shooter = story.enter(hero, 60, 0, 0);
        Actor target = story.enter("vault", 60, 0, -8);
        Actor bystander = story.enter("vault", 60, 1.5, -8);

        shooter.aimAt(0, 1, -8);
        shooter.tap(Buttons.PRIMARY);
        story.run(1200);
        shooter.aimAt(0, 50, -8);
        shooter.tap(Buttons.PRIMARY);
        story.run(400);

        Score own = Score.shownTo(shooter.picture().world, shooter.hero(), shooter.seat());
        assertThat(own.accuracy()).isEqualTo(0.5);
        assertThat(Score.shownTo(target.picture().world, shooter.hero(), target.seat()))
                .isEqualTo(Score.ZERO);
        story.kill(bystander, null);
        story.run(400);
        assertThat(Score.shownTo(target.picture().world, shooter.hero(), target.seat()))
                .extracting(Score::damage, Score::accuracy)
                .containsExactly(own.damage(), 0.5);
    }

    @Test
    void timeAtTheCartIsCounted() {
        Story payload = Story.payload(Yards.with("", Yards.cartPath(-30, 30, -50)));
        payload.control().endless = true;
        Actor away = payload.enter("flint", 0, 0, 0);
        Actor defender = payload.enter("flint", 0, -30, -48);
        payload.run(4500);

        assertThat(defender.onServer(Player.TYPE).objectiveSeconds).isEqualTo(5);
        assertThat(away.onServer(Player.TYPE).objectiveSeconds).isZero();
    }
}
