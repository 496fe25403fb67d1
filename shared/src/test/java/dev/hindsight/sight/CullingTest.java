package dev.hindsight.sight;

import static dev.hindsight.story.Yards.at;
import static dev.hindsight.story.Yards.block;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.event.Events;
import dev.hindsight.engine.interest.Hidden;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.game.event.Hit;
import dev.hindsight.game.event.Noise;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.event.Tracer;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Origin;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.game.rewind.RewindCost;
import dev.hindsight.level.MapText;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An honest player never notices. The viewer stands south of a tall wall, which runs from x = -40 to its corner at 0. */
class CullingTest {
    private static final String WALL = block(-40, 0, -6, 0, 12, -5);
    private static final LoadedMap CORNER = Yards.with(WALL);

    private Story story = Story.on(CORNER);

    private static boolean isHiddenFrom(Actor viewer, int entity) {
        return viewer.sees(entity) == null;
    }

    /** The events of one kind that an actor is shown from now on. */
    private static <T extends Component> List<Frame> shown(Actor actor, ComponentType<T> type) {
        List<Frame> rows = new ArrayList<>();
        actor.participant.onDraw = actor.participant.onDraw.andThen(picture -> {
            for (int id = picture.world.next(type, Ids.FIRST_LOCAL - 1);
                    id != Ids.NONE;
                    id = picture.world.next(type, id)) {
                Frame row = new Frame(picture.world.schema);
                Frames.pack(picture.world, row, id, id + 1);
                rows.add(row);
            }
        });
        return rows;
    }

    private static <T extends Component> T read(Frame row, ComponentType<T> type) {
        World world = new World(row.schema);
        Frames.restoreRow(world, row, 0, 1);
        return world.get(1, type);
    }

    @Test
    void aHiddenEnemyKeepsTheirNameHeroSideAndScoreAndAnAllyIsAlwaysSent() {
        Actor viewer = story.enter("flint", 60, -20, 0);
        Actor other = story.enter("rime", 60, -20, -12);
        other.onServer(Player.TYPE).kills = 7;
        story.run(200);
        World seen = viewer.picture().world;

        assertThat(seen.has(other.hero(), Hidden.TYPE)).isTrue();
        assertThat(List.of(Pose.TYPE, Health.TYPE, Shape.TYPE)).noneMatch(type -> seen.has(other.hero(), type));
        assertThat(seen.get(other.hero(), Player.TYPE).kills).isEqualTo(7);
        assertThat(seen.get(other.hero(), Kit.TYPE).hero).isEqualTo(Game.STANDARD.heroIndex("rime"));
        assertThat(Statuses.isAlive(seen, other.hero())).isTrue();

        other.onServer(Team.TYPE).side = viewer.onServer(Team.TYPE).side;
        story.run(200);
        assertThat(viewer.sees(other.hero())).isNotNull();
    }

    @ParameterizedTest
    @CsvSource({"flint, run, 200", "vault, run, 400", "flint, ability, 200", "vault, ability, 200"})
    void whoeverPeeksOrIsPeekedAtIsThereInTheFirstFrame(String hero, String how, int ping) {
        Actor peeker = story.enter(hero, ping, -16, -3);
        Actor waiter = story.enter("solder", ping, -2, -20);
        assertThat(isHiddenFrom(peeker, waiter.hero()) && isHiddenFrom(waiter, peeker.hero()))
                .isTrue();
        double sightings = story.figure("sightings");
        double popIns = story.figure("popIns");
        peeker.controls.aim(-Angles.QUARTER, 0);
        peeker.controls.move(1, 0);
        story.until(() -> peeker.predicted(Motion.TYPE).x > -5);
        peeker.controls.setButton(Buttons.SHIFT, how.equals("ability"));
        story.run(2000);

        assertThat(story.figure("sightings") - sightings).isEqualTo(2);
        assertThat(story.figure("popIns")).isEqualTo(popIns);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void whoeverIsThrownRoundTheCornerSeesWhoIsThereInTheFirstFrame(int ticksLater) {
        Actor thrown = story.enter("rime", 200, -4, -3);
        Actor waiter = story.enter("rime", 60, 0, -30);
        story.run(ticksLater * Ticks.MS);
        assertThat(isHiddenFrom(thrown, waiter.hero())).isTrue();
        double popIns = story.figure("popIns");

        Motions.push(thrown.onServer(Motion.TYPE), 25, 5, 0);
        story.run(1000);

        assertThat(isHiddenFrom(thrown, waiter.hero())).isFalse();
        assertThat(story.figure("popIns")).isEqualTo(popIns);
    }

    @Test
    void whoeverStandsWhereANearbyTeleporterLeadsIsSentBeforehand() {
        story = Story.on(Yards.with(
                WALL,
                MapText.entity("trigger_teleport", MapText.key("target", "exit"), block(-21, 0, 4, -19, 3, 5)),
                at("info_teleport_destination", -20, 0.75, -30, MapText.key("targetname", "exit"))));
        Actor viewer = story.enter("solder", 200, -20, 20);
        Actor enemy = story.enter("solder", 60, -25, -30);
        assertThat(isHiddenFrom(viewer, enemy.hero())).isTrue();
        story.place(viewer, -20, 0, 6);

        assertThat(isHiddenFrom(viewer, enemy.hero())).isFalse();
    }

    @Test
    void whoeverIsInSightOfOnesRespawnIsThereInItsFirstFrame() {
        Actor viewer = story.enter("solder", 200, -20, -20);
        Actor enemy = story.enter("solder", 60, -30, 30);
        story.kill(viewer, null);
        story.run(1000);
        assertThat(isHiddenFrom(viewer, enemy.hero())).isTrue();
        story.until(() -> viewer.picture().firstPerson);

        assertThat(isHiddenFrom(viewer, enemy.hero())).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"stone, 0, false", "stone, 0.03125, true", "glass, 0, true", "grate, 0, true", "clip, 0, true"})
    void aSlitGlassOrAGrateHidesNothing(String texture, double gap, boolean sent) {
        String pane = block(gap, 0, -6, 2, 12, -5).replace("stone", texture);
        story = Story.on(Yards.with(WALL + pane + block(2, 0, -6, 40, 12, -5)));
        Actor viewer = story.enter("solder", 60, 0.7, 0);
        Actor enemy = story.enter("solder", 60, 0.7, -12);

        assertThat(!isHiddenFrom(viewer, enemy.hero())).isEqualTo(sent);
    }

    @ParameterizedTest
    @ValueSource(strings = {"weapon", "shadow"})
    void aWeaponsTipOrAShadowThatSticksOutIsEnough(String what) {
        // The viewer is shut in a booth with a narrow window, so that no margin for their own movement counts.
        String booth = block(-3, 0, 0.5, 3, 4, 1)
                + block(-3, 0, -1, -0.5, 4, 0.5)
                + block(0.5, 0, -1, 3, 4, 0.5)
                + block(-3, 2, -1, 3, 4, 1)
                + block(-3, 0, -1, 3, 1.5, -0.5);
        String corridor = block(-40, 0, -20, -0.5, 2.5, -19) + block(0.5, 0, -20, 40, 2.5, -19);
        story = Story.on(Yards.with(booth + corridor));
        Actor viewer = story.enter("solder", 0, 0, 0);
        Actor enemy = story.enter("solder", 0, -5, -21);
        assertThat(isHiddenFrom(viewer, enemy.hero())).isTrue();
        story.place(enemy, what.equals("weapon") ? -1.35 : 1.9, 0, -21);
        assertThat(isHiddenFrom(viewer, enemy.hero())).isEqualTo(what.equals("weapon"));
        enemy.controls.aim(-Angles.QUARTER, 0);
        story.run(300);

        assertThat(isHiddenFrom(viewer, enemy.hero())).isFalse();
    }

    @Test
    void anEnemyBehindOnesBackIsSent() {
        Actor viewer = story.enter("flint", 200, -20, 0);
        Actor enemy = story.enter("flint", 60, -20, 30);

        assertThat(isHiddenFrom(viewer, enemy.hero())).isFalse();
    }

    @Test
    void anEnemyBehindAWallIsHeardRoughlyWhereTheyAreUnlessTheyCrouch() {
        Actor viewer = story.enter("solder", 60, -20, 0);
        Actor enemy = story.enter("flint", 60, -20.7, -12.3);
        List<Frame> noises = shown(viewer, Noise.TYPE);
        enemy.hold(Buttons.CROUCH);
        story.run(200);
        enemy.strafe(40);
        story.run(2000);
        assertThat(noises).isEmpty();

        enemy.controls.releaseAll();
        enemy.tap(Buttons.PRIMARY);
        story.run(2000);
        assertThat(isHiddenFrom(viewer, enemy.hero())).isTrue();
        assertThat(noises.stream().map(row -> read(row, Noise.TYPE)))
                .allMatch(noise -> noise.z == -6)
                .extracting(noise -> noise.kind)
                .contains(Noise.Kind.STEP, Noise.Kind.SHOT);
        assertThat(viewer.cued(Shot.class)).isEmpty();
    }

    @Test
    void aTurretThatGoesOutOfSightIsHiddenAndNotDestroyed() {
        Actor viewer = story.enter("flint", 60, 10, -30);
        Actor owner = story.enter("solder", 60, -20, -12);
        story.control().harmless = true;
        owner.tap(Buttons.E);
        story.run(500);
        int turret = owner.hero() + Spawned.SUMMON;
        assertThat(viewer.sees(turret)).isNotNull();
        Motions.teleport(story.world(), viewer.onServer(Motion.TYPE), viewer.onServer(Pose.TYPE), -20, 0.01, 10);
        story.until(() -> isHiddenFrom(viewer, turret));

        assertThat(viewer.picture().world.has(turret, Hidden.TYPE)).isTrue();
    }

    @Test
    void aRevealedEnemyIsDrawnWhereTheyAreAndNotOnTheWayFromWhereTheyWereLastSeen() {
        Actor viewer = story.enter("solder", 100, -20, 0);
        Actor enemy = story.enter("solder", 60, -20, 10);
        story.place(enemy, -10, 0, -8);
        enemy.controls.move(0, 1);
        story.until(() -> viewer.sees(enemy.hero()) != null);

        assertThat(Poses.distance(viewer.sees(enemy.hero()), enemy.onServer(Pose.TYPE)))
                .isLessThan(0.7);
    }

    @Test
    void aRayOrARocketFromAHiddenShooterIsDrawnAndItsDamagePointsAtThem() {
        Actor viewer = story.enter("solder", 60, -6, -3);
        Actor rifleman = story.enter("flint", 60, -25, -20);
        Actor rocketeer = story.enter("solder", 60, -25, -24);
        List<Frame> tracers = shown(viewer, Tracer.TYPE);
        List<Frame> hits = shown(viewer, Hit.TYPE);
        rifleman.aimAt(20, 0, -4);
        rifleman.tap(Buttons.PRIMARY);
        rocketeer.aimAt(20, 0, -4);
        rocketeer.tap(Buttons.PRIMARY);
        story.until(() -> viewer.picture().world.has(viewer.picture().world.first(Origin.TYPE), Pose.TYPE));
        HealthChanges.damage(story.world(), viewer.hero(), 10).seat = rocketeer.seat();
        story.run(200);

        assertThat(isHiddenFrom(viewer, rifleman.hero()) && isHiddenFrom(viewer, rocketeer.hero()))
                .isTrue();
        assertThat(tracers).hasSize(1);
        assertThat(read(tracers.get(0), Tracer.TYPE).fromX)
                .as("it starts far from the shooter")
                .isGreaterThan(-10);
        assertThat(read(hits.get(0), Hit.TYPE).bearing)
                .as("an eighth of a turn to the left")
                .isEqualTo(3);
    }

    @Test
    void aTracerIsTheSameWhereverAlongItsLineTheShooterStands() {
        Actor viewer = story.enter("solder", 60, -6, -3);
        Actor rifleman = story.enter("rime", 60, -25, -9);
        List<Frame> tracers = shown(viewer, Tracer.TYPE);
        for (double x : List.of(-25.0, -22.3)) {
            story.place(rifleman, x, 0, -9);
            int entity = Events.emitUnpredicted(story.world(), rifleman.seat(), Event.NO_ABILITY);
            story.world().get(entity, Event.TYPE).tick++;
            story.world().add(entity, RewindCost.TYPE);
            Shot shot = story.world().add(entity, Shot.TYPE);
            shot.originX = x;
            shot.endX = 20;
            shot.originY = shot.endY = 1.5;
            shot.originZ = shot.endZ = -9;
            story.run(300);
        }

        assertThat(tracers).hasSize(2);
        assertThat(read(tracers.get(0), Tracer.TYPE))
                .usingRecursiveComparison()
                .isEqualTo(read(tracers.get(1), Tracer.TYPE));
    }

    @Test
    void anEnemyWhoIsSeenThroughSeveralOffsetGapsIsSent() {
        StringBuilder fences = new StringBuilder();
        for (int z = -4; z >= -16; z -= 4) {
            double left = z % 8 == 0 ? -0.5 : -0.03125;
            fences.append(block(-40, 0, z, left, 12, z + 0.5)).append(block(left + 0.53125, 0, z, 40, 12, z + 0.5));
        }
        story = Story.on(Yards.with(fences.toString()));
        Actor viewer = story.enter("flint", 200, 0, 0);
        Actor enemy = story.enter("solder", 60, 0, -20);

        assertThat(isHiddenFrom(viewer, enemy.hero())).isFalse();
    }

    @Test
    void aWallOfIceRoundTheCornerIsKnownBeforeItCanBeTouched() {
        Actor runner = story.enter("solder", 200, -12, -3);
        Actor rime = story.enter("rime", 60, -25, -9);
        rime.aimAt(-12, 0, -9);
        rime.tap(Buttons.E);
        story.run(500);

        assertThat(isHiddenFrom(runner, rime.hero())).isTrue();
        assertThat(runner.client.net().predictedWorld().has(rime.hero() + Spawned.WALL, Solid.TYPE))
                .isTrue();
    }

    @Test
    void aKillCamHoldsOnlyWhatItsCameraCouldSee() {
        Actor killer = story.enter("solder", 60, -20, 0);
        Actor victim = story.enter("solder", 60, -20, 10);
        Actor bystander = story.enter("solder", 60, -25, 10);
        Actor lurker = story.enter("solder", 60, -20, -12);
        story.run(8000);
        story.kill(victim, killer);
        story.until(() -> victim.client.killCam() != null);
        World shown = victim.client.killCam().draw(0).world;

        assertThat(shown.has(bystander.hero(), Pose.TYPE)).isTrue();
        assertThat(shown.has(lurker.hero(), Pose.TYPE)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSpectatorSeesEveryoneTenSecondsLate(boolean tcp) {
        Actor player = story.enter("flint", 60, -20, 0);
        Conditions link = Story.link(100);
        link.tcp = tcp;
        Actor spectator = story.join(new Hello("", "", true, ""), link);
        story.run(5000);
        player.tap(Buttons.PRIMARY);

        assertThat(story.until(() -> !spectator.cued(Shot.class).isEmpty())).isBetween(10_000, 10_300);
        assertThat(spectator.sees(player.hero()).x).isEqualTo(-20);
        assertThat(spectator.client.goodbye()).isNull();
    }

    @Test
    void aTurretsKillCamDoesNotShowItsHiddenOwner() {
        Actor owner = story.enter("solder", 60, -20, 10);
        owner.tap(Buttons.E);
        story.run(300);
        story.place(owner, -20, 0, -12);
        story.run(8000);
        Actor victim = story.enter("flint", 60, -20, 3);
        victim.onServer(Health.TYPE).points = 40;
        story.until(() -> victim.client.killCam() != null);
        World shown = victim.client.killCam().draw(0).world;

        assertThat(shown.has(owner.hero() + Spawned.SUMMON, Pose.TYPE)).isTrue();
        assertThat(shown.has(owner.hero(), Pose.TYPE)).isFalse();
    }
}
