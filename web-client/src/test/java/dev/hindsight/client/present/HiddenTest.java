package dev.hindsight.client.present;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.interest.Hidden;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Size;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.game.event.Noise;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.event.Tracer;
import dev.hindsight.game.hero.Barrier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Going out of sight and coming back is silent, and what stays out of sight is still heard. */
class HiddenTest {
    private static final int THING = Ids.avatar(1) + 1;

    private final Stand stand = new Stand(Game.STANDARD);

    private static int ability(String name) {
        return Game.STANDARD.schema.catalog(Event.ABILITIES).indexOf(name);
    }

    private void place(String ability) {
        Spawned.create(stand.world, THING, ability(ability), 0, 0, -6);
        Size.box(1, 1, 1).attach(stand.world, THING);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTurretFallsApartOnlyIfItIsGoneAndNotJustHidden(boolean hidden) {
        place("turret");
        stand.frame();
        Frames.erase(stand.world, THING, THING + 1);
        if (hidden) {
            stand.world.add(THING, Hidden.TYPE);
        }
        stand.frame();

        assertThat(stand.sounds().contains(Sound.FALL_APART)).isEqualTo(!hidden);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBarrierSoundsItsArrivalOnlyIfItIsNewAndNotJustRevealed(boolean revealed) {
        place("barrier");
        stand.world.add(THING, Barrier.TYPE);
        Frames.setTick(stand.world, revealed ? 500 : 1);
        stand.frame();

        assertThat(stand.sounds().contains(Sound.BARRIER)).isEqualTo(!revealed);
    }

    @Test
    void aHiddenShotIsAsLoudAsOneInSightFromThere() {
        stand.hero(1, 0, 0, -20);
        stand.frame();
        stand.cue(1, ability("rifle"), Shot.TYPE);
        stand.frame();
        double inSight = stand.presentation.sounds().get(0).gain();
        Noise noise = stand.cue(1, ability("rifle"), Noise.TYPE);
        noise.kind = Noise.Kind.SHOT;
        noise.z = -20 / Noise.CELL_METRES;
        stand.frame();

        assertThat(stand.sounds()).containsExactly(Sound.RIFLE);
        assertThat(stand.presentation.sounds().get(0).gain()).isCloseTo(inSight, within(0.03));
    }

    @Test
    void aHiddenAbilityIsHeardAndNotDrawnAndATracerIsDrawn() {
        Noise noise = stand.cue(1, ability("blink"), Noise.TYPE);
        noise.kind = Noise.Kind.USE;
        noise.z = -3;
        stand.frame();
        assertThat(stand.sounds()).containsExactly(Sound.BLINK);
        assertThat(stand.sprites()).isZero();

        Tracer tracer = stand.cue(1, ability("rifle"), Tracer.TYPE);
        tracer.fromX = -3;
        tracer.toX = 3;
        tracer.fromY = tracer.toY = 1;
        tracer.fromZ = tracer.toZ = -8;
        stand.frame();
        assertThat(stand.sprites()).isPositive();
    }
}
