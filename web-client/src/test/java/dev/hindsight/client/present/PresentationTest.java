package dev.hindsight.client.present;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.client.present.frame.Feedback;
import dev.hindsight.client.scene.Batch;
import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.scene.Mesh;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Size;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.event.Death;
import dev.hindsight.game.event.Hit;
import dev.hindsight.game.event.Noise;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.event.Use;
import dev.hindsight.game.hero.Blink;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Effect;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Tactic;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PresentationTest {
    private static final int RIFLE =
            Game.STANDARD.schema.catalog(Event.ABILITIES).indexOf("rifle");

    private final Stand stand = new Stand(Game.STANDARD);

    @Test
    void anImpactShowsAtOnceButTheHitMarkerWaitsForTheServer() {
        stand.presentation.viewpoint.eyesOf = stand.hero(0, 0, 0, 0);
        int target = stand.hero(1, 0, 0, -8);
        shoot(Shot.Surface.BODY, 1);
        stand.frame();
        assertThat(stand.sounds()).contains(Sound.RIFLE, Sound.IMPACT).doesNotContain(Sound.HIT);
        assertThat(stand.presentation.feedback().markedAt).isNegative();

        Hit hit = stand.cue(0, RIFLE, Hit.TYPE);
        hit.target = target;
        hit.damage = 32;
        hit.head = true;
        stand.frame();
        assertThat(stand.sounds()).containsExactly(Sound.HEAD_SHOT);
        assertThat(stand.presentation.feedback().marker).isEqualTo(Feedback.Marker.HEAD);
    }

    @Test
    void aShotAtOneselfThrowsNoSparksIntoOnesEyesThoughItsTargetIsNotSent() {
        stand.hero(0, 0, 0, 0);
        stand.presentation.viewpoint.eyesOf = stand.hero(1, 0, 1, -8);
        shoot(Shot.Surface.BODY, 1);
        stand.frame();
        assertThat(stand.sounds()).contains(Sound.RIFLE).doesNotContain(Sound.IMPACT);
    }

    @Test
    void aShotAtTheLevelLeavesAMarkThatFades() {
        stand.hero(0, 0, 2, 2);
        shoot(Shot.Surface.LEVEL, 0);
        stand.frame();
        assertThat(stand.decals(Sprite.HOLE)).isEqualTo(1);

        stand.idle(8.0);
        assertThat(stand.decals(Sprite.HOLE) + stand.sprites()).isZero();
    }

    @Test
    void foesAreOutlinedAndFriendsAreNot() {
        stand.presentation.viewpoint.side = Team.ATTACKERS;
        stand.hero(0, 0, 0, -5);
        stand.frame();
        assertThat(stand.parts(Layer.OUTLINED)).isZero();

        stand.hero(1, 0, 0, -5);
        stand.frame();
        assertThat(stand.parts(Layer.OUTLINED))
                .isEqualTo(stand.parts(Layer.SOLID))
                .isPositive();
    }

    @Test
    void aFriendRightBeforeTheEyesTurnsSeeThroughAndAFoeDoesNot() {
        stand.presentation.viewpoint.side = Team.ATTACKERS;
        stand.presentation.viewpoint.eyesOf = stand.hero(2, 0, 0, 0);
        stand.hero(0, 0, 0, -1);
        stand.hero(1, 0, 0, -1);
        stand.frame();

        assertThat(stand.parts(Layer.SOLID)).isZero();
        assertThat(stand.parts(Layer.TRANSLUCENT))
                .isEqualTo(stand.parts(Layer.OUTLINED))
                .isPositive();
    }

    @Test
    void aHeroThatNobodyDrewGetsADefaultModelAndTheLooksOfItsEffects() {
        Ability hum = Ability.ability("hum", "Hums.", new Blink(1)).cooldown(1).forBots(Tactic.ATTACK, 1);
        Stand guest =
                new Stand(Game.STANDARD.withHero(Hero.hero("guest", "Damage").kit(hum, hum, hum, hum)));
        int index = Game.STANDARD.heroes.size();
        guest.hero(0, index, 0, -5);
        guest.cue(0, Kits.abilityNumber(guest.world, index, 2), Use.TYPE);
        guest.frame();

        assertThat(guest.parts(Layer.OUTLINED)).isGreaterThan(15);
        assertThat(guest.sprites()).isPositive();
        assertThat(guest.sounds()).containsExactly(Sound.BLINK);
    }

    @Test
    void anEffectThatNobodyDrewGetsADefaultLookAndSound() {
        record Hum() implements Effect {}
        Ability hum = Ability.ability("hum", "Hums.", new Hum()).cooldown(1).forBots(Tactic.ATTACK, 1);
        Game game = Game.STANDARD.withHero(Hero.hero("guest", "Damage").kit(hum, hum, hum, hum));

        Stand guest = new Stand(game);
        int index = Game.STANDARD.heroes.size();
        guest.hero(0, index, 0, -5);
        guest.cue(0, Kits.abilityNumber(guest.world, index, 2), Use.TYPE);

        guest.frame();

        assertThat(guest.sprites()).isPositive();
        assertThat(guest.sounds()).containsExactly(Sound.ABILITY);
    }

    @Test
    void eachUltimateHasASoundOfItsOwnAndAWarningThatTellsFriendFromFoe() {
        stand.presentation.viewpoint.side = Team.ATTACKERS;
        Set<Sound> signatures = new HashSet<>();
        for (int index = 0; index < Game.STANDARD.heroes.size(); index++) {
            int ultimate = Kits.abilityNumber(stand.world, index, Hero.ULTIMATE_SLOT);
            stand.hero(0, index, 0, -5);
            stand.hero(1, index, 2, -5);

            stand.cue(0, ultimate, Use.TYPE);
            stand.frame();
            assertThat(stand.sounds()).contains(Sound.FRIENDLY_ULTIMATE).doesNotContain(Sound.ENEMY_ULTIMATE);

            stand.cue(1, ultimate, Use.TYPE);
            stand.frame();
            assertThat(stand.sounds()).contains(Sound.ENEMY_ULTIMATE).doesNotContain(Sound.FRIENDLY_ULTIMATE);

            stand.cue(3, ultimate, Noise.TYPE).kind = Noise.Kind.USE;
            stand.frame();
            assertThat(stand.sounds()).hasSize(2).startsWith(Sound.ENEMY_ULTIMATE);
            signatures.add(stand.sounds().get(1));
        }
        assertThat(signatures).hasSameSizeAs(Game.STANDARD.heroes);
    }

    @Test
    void aDeadHeroFallsApartAndIsThenGone() {
        int hero = stand.hero(0, 1, 0, -5);
        stand.frame();
        stand.world.get(hero, Pose.TYPE).tangible = false;
        stand.cue(0, RIFLE, Death.TYPE).killer = 3;
        stand.frame();
        assertThat(stand.presentation.feedback().deaths).containsExactly(new Feedback.Obituary(3, 0, "rifle", false));
        assertThat(stand.parts(Layer.SOLID)).isGreaterThan(15);

        stand.idle(3.0);
        assertThat(stand.parts(Layer.SOLID) + stand.parts(Layer.OUTLINED)).isZero();
    }

    @Test
    void everyHeadIsDrawnWhereItCanBeHitStandingOrCrouched() {
        for (int index = 0; index < Game.STANDARD.heroes.size(); index++) {
            for (int crouch : new int[] {0, Pose.CROUCH_STEPS}) {
                int hero = stand.hero(0, index, 0, -5);
                Pose pose = stand.world.get(hero, Pose.TYPE);
                pose.crouch = crouch;
                stand.idle(0.5);
                Size size = Game.STANDARD.heroes.get(index).size;
                assertThat(widthOfPartAt(0, size.headHeight() - Poses.crouchMetres(pose), -5))
                        .as(Game.STANDARD.heroes.get(index).name)
                        .isCloseTo(2 * size.headRadius(), within(0.07));
            }
        }
    }

    private double widthOfPartAt(double x, double y, double z) {
        double widest = 0;
        for (Mesh mesh : Mesh.values()) {
            Batch batch = stand.presentation.list.parts(Layer.OUTLINED, mesh);
            for (int at = 0; at < batch.count() * batch.stride; at += batch.stride) {
                if (Numbers.length(batch.floats[at + 3] - x, batch.floats[at + 7] - y, batch.floats[at + 11] - z)
                        < 0.04) {
                    widest = Math.max(widest, batch.floats[at + 12]);
                }
            }
        }
        return widest;
    }

    private Shot shoot(Shot.Surface surface, double height) {
        Shot shot = stand.cue(0, RIFLE, Shot.TYPE);
        shot.surface = surface;
        shot.endY = height;
        shot.endZ = -8;
        return shot;
    }
}
