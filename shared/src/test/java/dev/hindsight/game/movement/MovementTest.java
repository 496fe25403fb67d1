package dev.hindsight.game.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.harness.Seeds;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.match.MatchControl;
import dev.hindsight.game.match.Players;
import dev.hindsight.game.rewind.HeroHistory;
import dev.hindsight.level.MapText;
import dev.hindsight.level.geometry.Spot;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Inputs;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MovementTest {
    private static final int HERO = Ids.avatar(0);

    private World world;
    private Motion motion;
    private final Input input = new Input();

    private void standIn(LoadedMap loadedMap, double x, double y, double z) {
        world = Game.STANDARD.on(loadedMap.level(), 1).newWorld(new HeroHistory(4));
        world.single(MatchControl.TYPE).endless = true;
        Players.seat(world, 0, Team.FIRST_LONE).ready = true;
        input.held = input.pressed = input.forward = input.strafe = 0;
        run(1);
        motion = world.get(HERO, Motion.TYPE);
        Motions.place(motion, x, y + 0.01, z);
        run(5);
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            Inputs.packed(input).giveTo(world, HERO);
            Game.STANDARD.schedule.run(world);
            Frames.pack(world, new Frame(world.schema));
            input.pressed = 0;
        }
    }

    @Test
    void reachesFullSpeedAndStopsWithinFiveTicks() {
        standIn(Yards.FLAT, 0, 0, 0);
        input.forward = Input.AXIS;
        run(5);
        assertThat(motion.vz).isEqualTo(-Gait.RUN_SPEED);
        input.forward = 0;
        run(5);
        assertThat(motion.vz).isZero();
    }

    @Test
    void jumpsAsHighAsQuakeMapsExpect() {
        standIn(Yards.FLAT, 0, 0, 0);
        input.pressed = Buttons.JUMP;
        double highest = 0;
        for (int tick = 0; tick < 50; tick++) {
            run(1);
            highest = Math.max(highest, motion.y);
        }
        assertThat(highest).isBetween(45 / 32.0, 1.5);
        assertThat(motion.grounded).isTrue();
    }

    @Test
    void climbsAndDescendsStairsAtFullSpeedWithoutLeavingTheGround() {
        StringBuilder stairs = new StringBuilder();
        for (int step = 1; step <= 6; step++) {
            stairs.append(Yards.block(step, 0, -2, 14 - step, step * 0.5, 2));
        }
        assertCrosses(Yards.with(stairs.toString()), 3);
    }

    @Test
    void walksUpASlope() {
        assertCrosses(Yards.with(MapText.ramp(32, -64, 0, 192, 64, 96) + Yards.block(6, 0, -2, 40, 3, 2)), 3);
    }

    private void assertCrosses(LoadedMap loadedMap, double summit) {
        standIn(loadedMap, -1, 0, 0);
        input.strafe = Input.AXIS;
        double highest = 0;
        for (int tick = 0; tick < 160; tick++) {
            run(1);
            assertThat(motion.grounded).isTrue();
            highest = Math.max(highest, motion.y);
        }
        assertThat(highest).isCloseTo(summit, within(0.02));
        assertThat(motion.x).isGreaterThan(-1 + 157 * Ticks.SECONDS * Gait.RUN_SPEED);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void isStoppedByASteepSlopeAndByAHighStep(boolean slope) {
        standIn(
                Yards.with(slope ? MapText.ramp(32, -64, 0, 96, 64, 128) : Yards.block(1, 0, -2, 3, 0.75, 2)),
                -1,
                0,
                0);
        input.strafe = Input.AXIS;
        run(100);
        assertThat(motion.y).isLessThan(0.1);
        assertThat(motion.x).isLessThan(1);
    }

    @Test
    void slidesAlongAWallAndOverItsSeams() {
        standIn(Yards.with(Yards.block(-5, 0, -2, 4, 3, -1) + Yards.block(4, 0, -2, 30, 3, -1)), 0, 0, 0);
        input.forward = Input.AXIS;
        input.strafe = Input.AXIS;
        run(125);
        assertThat(motion.z).isCloseTo(-1 + Gait.HALF_WIDTH, within(0.02));
        assertThat(motion.x).isGreaterThan(8.5);
    }

    @Test
    void crouchesUnderABeamAndCannotStandThere() {
        standIn(Yards.with(Yards.block(1, 1.3, -2, 4, 3, 2)), 0, 0, 0);
        input.strafe = Input.AXIS;
        run(30);
        assertThat(motion.x).isLessThan(1);
        input.held = Buttons.CROUCH;
        run(40);
        input.held = input.pressed = input.forward = input.strafe = 0;
        run(20);
        assertThat(motion.x).isBetween(2.0, 4.0);
        assertThat(Gait.height(world.get(HERO, Pose.TYPE))).isLessThan(1.32);
    }

    @Test
    void aPlatformPushesAHeroAndASqueezedOneMovesAside() {
        standIn(Yards.with(Yards.block(3, 0, -1, 4, 3, 1), Yards.shuttle(-3, 0, -1, -1, 2, 1, 4, 2)), 0, 0, 0);
        run(80);
        assertThat(motion.x).isGreaterThan(1.5);
        run(60);
        assertThat(Statuses.isAlive(world, HERO)).isTrue();
        assertThat(Sweeps.isFree(world, motion.x, motion.y, motion.z, Gait.HEIGHT))
                .isTrue();
    }

    @Test
    void aHeroWithNoFreeSpotIsCrushed() {
        standIn(Yards.with(Yards.block(3, 0, -9, 9, 9, 9), Yards.shuttle(-9, 0, -9, -1, 9, 9, 4, 2)), 0, 0, 0);
        run(130);
        assertThat(Statuses.isAlive(world, HERO)).isFalse();
    }

    @Test
    void aTeleporterAndAJumpPadArePredicted() {
        Story story = Story.on(Yards.with(
                "",
                MapText.entity("trigger_teleport", MapText.key("target", "exit"), Yards.block(-2, 0, -4, 2, 2, -3)),
                Yards.at(
                        "info_teleport_destination",
                        20,
                        0,
                        0,
                        MapText.key("targetname", "exit"),
                        MapText.key("angle", 0)),
                MapText.entity(
                        "trigger_push",
                        MapText.key("angle", -1),
                        MapText.key("speed", 50),
                        Yards.block(24, 0, -2, 26, 1, 2))));
        Actor flint = story.enter("flint", 200, 0, 0);
        flint.controls.move(1, 0);
        story.until(3000, () -> flint.onServer(Motion.TYPE).x > 24 && flint.onServer(Motion.TYPE).y > 3);
        assertThat(flint.mispredictions).isEmpty();
    }

    @Test
    void lavaHurtsAndOneCanSwimOutOfADeepPool() {
        String pool = MapText.box(-64, -64, 0, 64, 64, 112, "*lava1") + Yards.block(2, 0, -2, 9, 4, 2);
        standIn(Yards.with(pool), 0, 0, 0);
        input.strafe = Input.AXIS;
        input.held = Buttons.JUMP;
        run(110);
        assertThat(motion.y).isGreaterThanOrEqualTo(4);
        assertThat(motion.x).isGreaterThan(2);
        assertThat(world.get(HERO, Health.TYPE).points).isBetween(1, 199);
    }

    @Test
    void randomInputNeverEndsATickInsideAnything() {
        Seeds.forEach(12, dice -> {
            LoadedMap loadedMap = dice.chance(0.5) ? Yards.ARENA : Yards.FOUNDRY;
            Spot start = loadedMap.graph().randomSpot(dice);
            standIn(loadedMap, start.x(), start.y(), start.z());
            for (int tick = 0; tick < 3000; tick++) {
                if (dice.chance(0.04)) {
                    input.yaw = dice.next();
                    input.forward = Input.AXIS;
                    input.held = dice.chance(0.2) ? Buttons.CROUCH : 0;
                    input.pressed = dice.next() & (Buttons.JUMP | Buttons.SHIFT);
                }
                run(1);
                if (Statuses.isAlive(world, HERO)) {
                    assertThat(Sweeps.isFree(
                                    world, motion.x, motion.y, motion.z, Gait.height(world.get(HERO, Pose.TYPE))))
                            .isTrue();
                    assertThat(motion.y)
                            .isGreaterThan(loadedMap.level().bounds().minY());
                }
            }
        });
    }
}
