package dev.hindsight.sight;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.IdSet;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.interest.Interest;
import dev.hindsight.engine.interest.News;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.combat.Flight;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.game.match.HealthPack;
import org.jspecify.annotations.Nullable;

/** Decides which entities one camera is sent: from a little before it could see them until a little after. */
final class Viewer implements Interest {
    /** What may be in sight is sent for this long before it is tested again. */
    private static final int HERO_KEPT_TICKS = 12;

    private static final int THING_KEPT_TICKS = 24;

    /** A player's prediction must know a solid before they can touch it, or their robot can. */
    private static final double SOLID_METRES = 16;

    interface Camera {
        /** Adds where it may be within this many ticks. */
        void addPlaces(World world, int ticks, Reach reach);

        /** Asked of the entities of seats. */
        boolean alwaysShows(World world, int entity);
    }

    private final Culling culling;
    private final int seat;
    private final Camera camera;
    private final Reach reach;
    private final StandIns standIns;

    private final Box box = new Box();

    /** By entity: until when it is shown, and the epoch of the pose that was last tested. */
    private final int[] shownUntil = new int[Ids.FIRST_LOCAL];

    private final int[] testedEpochs = new int[Ids.FIRST_LOCAL];
    private final @Nullable RecentBlocks[] covers = new RecentBlocks[Ids.FIRST_LOCAL];
    private final RecentBlocks coversOfEvents = new RecentBlocks();
    private int ownEpoch = Frame.NO_TICK;
    private boolean ownInPlay;
    private int lastTick = Frame.NO_TICK;

    Viewer(Culling culling, int seat, MovementSounds sounds, Camera camera) {
        this.culling = culling;
        this.seat = seat;
        this.camera = camera;
        reach = new Reach(culling);
        standIns = new StandIns(this, seat, reach.eye, sounds);
    }

    @Override
    public void updateHidden(World world, int leadTicks, IdSet hidden) {
        Pose own = world.find(Ids.avatar(seat), Pose.TYPE);
        boolean jumped = own != null && (own.epochTick != ownEpoch || own.tangible != ownInPlay);
        // What a push reveals must travel in the same snapshot as the push, since the client predicts on from there.
        boolean thrown = ownInPlay && reach.isOutrunBy(world, Ids.avatar(seat));
        boolean due = jumped || thrown || world.tick() != lastTick + 1 || world.tick() % culling.everyTicks == 0;
        lastTick = world.tick();
        if (due) {
            ownEpoch = own == null ? Frame.NO_TICK : own.epochTick;
            ownInPlay = own != null && own.tangible;
            reach.clear();
            camera.addPlaces(world, leadTicks + culling.everyTicks, reach);
        }
        hidden.clear();
        for (int id = world.first(Pose.TYPE); id != Ids.NONE && id < Ids.FIRST_LOCAL; id = world.next(Pose.TYPE, id)) {
            if (isSecret(world, id) && !isShown(world, id, world.get(id, Pose.TYPE), due)) {
                hidden.add(id);
            }
        }
    }

    /** Of the level, only a health pack that has been taken tells where somebody is. */
    private boolean isSecret(World world, int entity) {
        if (Ids.seatOf(entity) != Ids.NONE) {
            return !camera.alwaysShows(world, entity) && entity != Ids.avatar(Ids.seatOf(entity)) + Spawned.AREA;
        }
        HealthPack pack = world.find(entity, HealthPack.TYPE);
        return pack != null && pack.readyTick != 0;
    }

    private boolean isShown(World world, int entity, Pose pose, boolean due) {
        HealthPack pack = Ids.seatOf(entity) == Ids.NONE ? world.find(entity, HealthPack.TYPE) : null;
        int epoch = pack == null ? pose.epochTick : pack.readyTick;
        if (epoch != testedEpochs[entity]) {
            // One who blinks out of sight is shown leaving, and not where they went.
            shownUntil[entity] = 0;
        } else if (!due || world.tick() + culling.everyTicks <= shownUntil[entity]) {
            return world.tick() < shownUntil[entity];
        }
        testedEpochs[entity] = epoch;
        if (maySee(world, entity, pose)) {
            shownUntil[entity] = world.tick() + (Ids.isAvatar(entity) ? HERO_KEPT_TICKS : THING_KEPT_TICKS);
        }
        return world.tick() < shownUntil[entity];
    }

    private boolean maySee(World world, int entity, Pose pose) {
        if (reach.isEmpty()) {
            return false;
        }
        // What was hidden a moment ago most likely still is, and behind the same wall.
        boolean wasShown = world.tick() <= shownUntil[entity] || shownUntil[entity] == 0;
        RecentBlocks cover = coverOf(entity);
        double middleY = pose.y + (world.has(entity, Flight.TYPE) ? 0 : 1);
        if ((wasShown && culling.occlusion.isClear(reach.eye, pose.x, middleY, pose.z, cover))
                || (world.has(entity, Solid.TYPE) && reach.eye.distance(pose.x, pose.y, pose.z) < SOLID_METRES)) {
            return true;
        }
        Outlines.Outline outline = culling.outlines.of(world, entity, pose);
        return reach.maySee(outline.body, Ids.isAvatar(entity), cover)
                || (outline.hasShadow && reach.maySee(outline.shadow, false, cover));
    }

    private RecentBlocks coverOf(int entity) {
        RecentBlocks cover = covers[entity];
        if (cover == null) {
            cover = new RecentBlocks();
            covers[entity] = cover;
        }
        return cover;
    }

    /** From the eye as it was last placed, with no margin. */
    boolean isInPlainSight(double x, double y, double z) {
        return !reach.isEmpty() && culling.occlusion.isClear(reach.eye, x, y, z, coversOfEvents);
    }

    boolean maySee(double x, double y, double z, double radius) {
        if (isInPlainSight(x, y, z)) {
            return true;
        }
        culling.confinement.confine(box.around(x, y, z, radius, radius, radius), x, y, z);
        return reach.maySee(box, false, coversOfEvents);
    }

    boolean isAnywhere() {
        return !reach.isEmpty();
    }

    @Override
    public void filter(World world, int event, IdSet hidden, News news) {
        standIns.filter(world, event, hidden, news);
    }

    @Override
    public void addStandIns(World world, IdSet hidden, News news) {
        standIns.addSoundsOfMovement(world, hidden, news);
    }
}
