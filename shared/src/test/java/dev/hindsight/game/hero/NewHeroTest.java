package dev.hindsight.game.hero;

import static dev.hindsight.engine.ecs.Systems.each;
import static dev.hindsight.engine.ecs.Ticks.seconds;
import static dev.hindsight.game.kit.Ability.ability;
import static dev.hindsight.game.kit.Hero.hero;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.game.Game;
import dev.hindsight.game.combat.Hitscan;
import dev.hindsight.game.combat.Launch;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.kit.Effect;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Tactic;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Runs;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The worked example of docs/heroes.md. */
class NewHeroTest {
    // example: begin
    /** Lifts the hero for a while. */
    record Thrust(int ticks, double speed) implements Effect {}

    /** A hero whose thrusters are burning. */
    public static final class Thrusting implements Component {
        public static final ComponentType<Thrusting> TYPE = ComponentType.of("Thrusting", Thrusting::new);

        public int endTick;
        public double speed;

        @Override
        public void fields(Fields f) {
            f.predicted(Audience.OWNER);
            endTick = f.tick("endTick", endTick);
            speed = f.real("speed", speed, 16, 32);
        }
    }

    static final GameSystem IGNITE = Kits.onUse(Thrust.class, (world, hero, thrust, ability, input) -> {
        Thrusting thrusting = world.add(hero, Thrusting.TYPE);
        thrusting.endTick = world.tick() + thrust.ticks();
        thrusting.speed = thrust.speed();
    });

    static final GameSystem BURN = each(Thrusting.TYPE, Motion.TYPE, (world, hero, thrusting, motion) -> {
        Motions.launch(motion, motion.vx, thrusting.speed, motion.vz);
        if (world.tick() >= thrusting.endTick) {
            world.remove(hero, Thrusting.TYPE);
        }
    });

    static final Hero MOTH = hero("moth", "Damage")
            .health(175)
            .magazine(12, seconds(1.2))
            .kit(
                    ability("pistol", "Steady and exact.", Hitscan.bullet(35, 0.3))
                            .every(seconds(0.3))
                            .ammo(1)
                            .forBots(Tactic.ATTACK, 40),
                    ability("sights", "Hold to aim further.", new Zoom(1.5, 0.5))
                            .whileHeld()
                            .forBots(Tactic.SNIPE, 20),
                    ability("thrust", "Rise for half a second.", new Thrust(seconds(0.5), 6))
                            .cooldown(seconds(5))
                            .forBots(Tactic.ESCAPE, 0),
                    ability("flare", "A slow, heavy shot.", Launch.dart(25, 80))
                            .cooldown(seconds(8))
                            .forBots(Tactic.ATTACK, 15));
    // example: end

    private static final Game GAME = Game.STANDARD
            .withHero(MOTH)
            .withComponent(Thrusting.TYPE)
            .withAbilitySystem(IGNITE)
            .withAbilitySystem(BURN);

    @Test
    void theNewAbilityIsPredictedExactlyAt150Ms() {
        Story story = Story.on(Yards.FLAT, setup -> {
            setup.game = GAME;
            setup.switches.syncTest = true;
        });
        Actor moth = story.enter("moth", 150, 0, 0);
        moth.tap(Buttons.SHIFT);
        story.nextTickOf(moth);
        assertThat(moth.predicted(Motion.TYPE).y).isGreaterThan(0.05);
        story.until(() -> moth.onServer(Motion.TYPE).y > 3);
        story.run(2000);
        assertThat(moth.mispredictions).isEmpty();
        assertThat(story.figure("desyncs")).isZero();
    }

    @Test
    void botsPlayTheNewHero() {
        Runs.Report run =
                Runs.simulate(GAME, "scenario=match hero=moth rtt=150 clients=6 seconds=40 syncTest=true", null);
        Map<?, ?> uses = (Map<?, ?>) run.keys().get("abilityUses");
        assertThat(MOTH.abilities).allMatch(ability -> (Integer) uses.get(ability.name) > 0);
        assertThat(run.of("kills")).isPositive();
        assertThat(run.of("desyncs")).isZero();
    }

    @Test
    void theDocsShowThisVeryExample() throws IOException {
        String source = Files.readString(Path.of("src/test/java/dev/hindsight/game/hero/NewHeroTest.java"));
        String example =
                source.substring(source.indexOf("begin\n") + "begin\n".length(), source.indexOf("    // example: end"));
        assertThat(Files.readString(Path.of("../docs/heroes.md"))).containsIgnoringWhitespaces(example);
    }
}
