package dev.hindsight.sight;

import dev.hindsight.engine.ecs.IdSet;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.interest.News;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.area.Area;
import dev.hindsight.game.combat.Exploding;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.game.event.Blast;
import dev.hindsight.game.event.Death;
import dev.hindsight.game.event.Hit;
import dev.hindsight.game.event.Miss;
import dev.hindsight.game.event.Noise;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.event.Tracer;
import dev.hindsight.game.event.Use;
import dev.hindsight.game.hero.Summon;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Effect;
import dev.hindsight.game.kit.Kits;
import org.joml.Vector3d;

/** Decides what a viewer is told of each event. What happens out of sight becomes a {@link Noise}, or nothing. */
final class StandIns {

    private static final double TRACER_PIECE_METRES = 3;
    private static final int MAX_TRACER_PIECES = 12;

    private final Viewer viewer;
    private final int seat;
    private final Vector3d ear;
    private final Event event = new Event();
    private final Noise noise = new Noise();
    private final Tracer tracer = new Tracer();
    private final Hit hit = new Hit();
    private final Shot shot = new Shot();
    private final Blast blast = new Blast();

    private final MovementSounds sounds;

    StandIns(Viewer viewer, int seat, Vector3d ear, MovementSounds sounds) {
        this.viewer = viewer;
        this.seat = seat;
        this.ear = ear;
        this.sounds = sounds;
    }

    /** A kind of event that is not named here is withheld along with its owner. */
    void filter(World world, int entity, IdSet hidden, News news) {
        int owner = Ids.avatar(Ids.seatOf(entity));
        Event source = world.get(entity, Event.TYPE);
        if (world.has(entity, Hit.TYPE)) {
            filterHit(world, entity, hidden, news);
        } else if ((Ids.seatOf(entity) == seat && !hidden.has(owner)) || world.has(entity, Death.TYPE)) {
            news.pass(entity);
        } else if (world.has(entity, Miss.TYPE)) {
            return;
        } else if (world.has(entity, Shot.TYPE)) {
            filterShot(world, entity, source, hidden, news);
        } else if (world.has(entity, Blast.TYPE)) {
            filterBlast(world, entity, source, news);
        } else if (!hidden.has(owner)) {
            news.pass(entity);
        } else if (world.has(entity, Use.TYPE) && isUltimate(world, source.ability)) {
            // Everybody is warned, at any distance, and not told from where.
            hear(world, Noise.Kind.USE, source.ability, ear.x, ear.y, ear.z, news);
        } else if (world.has(entity, Use.TYPE)) {
            Pose pose = world.get(owner, Pose.TYPE);
            hear(world, Noise.Kind.USE, source.ability, pose.x, pose.y, pose.z, news);
        }
    }

    private static boolean isUltimate(World world, int number) {
        Ability ability = Kits.ability(world, number);
        return ability != null && ability.isUltimate();
    }

    private void filterHit(World world, int entity, IdSet hidden, News news) {
        Hit real = world.get(entity, Hit.TYPE);
        int attacker = Ids.avatar(Ids.seatOf(entity));
        if (real.target == Ids.avatar(seat) && hidden.has(attacker)) {
            int ability = world.get(entity, Event.TYPE).ability;
            Effect effect = Kits.effect(world, ability);
            int source =
                    attacker + (effect instanceof Summon ? Spawned.SUMMON : effect instanceof Area ? Spawned.AREA : 0);
            Pose from = world.get(world.has(source, Pose.TYPE) ? source : attacker, Pose.TYPE);
            int step = Angles.TURN / Hit.BEARINGS;
            hit.target = real.target;
            hit.damage = real.damage;
            hit.head = real.head;
            hit.bearing =
                    1 + Math.floorMod(Angles.yawOf(from.x - ear.x, from.z - ear.z) + step / 2, Angles.TURN) / step;
            news.add(Ids.seatOf(entity), eventOf(world, ability), Hit.TYPE, hit);
        } else if (Ids.seatOf(entity) == seat || !hidden.has(real.target)) {
            news.pass(entity);
        }
    }

    private void filterShot(World world, int entity, Event source, IdSet hidden, News news) {
        Shot real = world.get(entity, Shot.TYPE);
        if (hidden.has(Ids.avatar(Ids.seatOf(entity)) + (real.bySummon ? Spawned.SUMMON : 0))) {
            // The pellets of one blast share a bang.
            if (real.bySummon || source.ordinal % Kits.ORDINALS_PER_SLOT == 0) {
                hear(world, Noise.Kind.SHOT, source.ability, real.originX, real.originY, real.originZ, news);
            }
            trace(world, real, source.ability, news);
        } else if (hidden.has(real.target)) {
            // Its end would say exactly where the hidden target stands.
            shot.endX = cellOf(real.endX) * (double) Noise.CELL_METRES;
            shot.endY = cellOf(real.endY) * (double) Noise.CELL_METRES;
            shot.endZ = cellOf(real.endZ) * (double) Noise.CELL_METRES;
            shot.bySummon = real.bySummon;
            news.add(Ids.seatOf(entity), eventOf(world, source.ability), Shot.TYPE, shot);
        } else {
            news.pass(entity);
        }
    }

    /**
     * Tells of the pieces of a ray from the first to the last that is in sight. They are measured from its end, and the piece
     * that holds the shooter is left out, so the tracer does not give away how far along its line they stand.
     */
    private void trace(World world, Shot real, int ability, News news) {
        double dx = real.originX - real.endX;
        double dy = real.originY - real.endY;
        double dz = real.originZ - real.endZ;
        double piece = TRACER_PIECE_METRES / Numbers.max(Numbers.length(dx, dy, dz), TRACER_PIECE_METRES);
        while (piece * MAX_TRACER_PIECES < 1) {
            piece *= 2;
        }
        int pieces = Numbers.ceil(1 / piece) - 1;
        int first = -1;
        int last = -1;
        for (int joint = 0; joint <= pieces; joint++) {
            // Just short of the end, which lies on a surface.
            double share = Numbers.max(joint, 0.02) * piece;
            if (viewer.isInPlainSight(real.endX + dx * share, real.endY + dy * share, real.endZ + dz * share)) {
                first = first < 0 ? joint : first;
                last = joint;
            }
        }
        if (first >= 0 && pieces > 0) {
            double from = Math.min(last + 1, pieces) * piece;
            double to = Numbers.max(first - 0.5, 0) * piece;
            tracer.fromX = real.endX + dx * from;
            tracer.fromY = real.endY + dy * from;
            tracer.fromZ = real.endZ + dz * from;
            tracer.toX = real.endX + dx * to;
            tracer.toY = real.endY + dy * to;
            tracer.toZ = real.endZ + dz * to;
            tracer.strikes = first == 0 && real.surface == Shot.Surface.LEVEL;
            news.add(nobody(), eventOf(world, ability), Tracer.TYPE, tracer);
        }
    }

    private void filterBlast(World world, int entity, Event source, News news) {
        Blast real = world.get(entity, Blast.TYPE);
        double radius = Kits.effect(world, source.ability) instanceof Exploding effect
                ? effect.explosion().radius()
                : 0;
        if (viewer.maySee(real.x, real.y, real.z, Numbers.max(radius, 0.5))) {
            // A blast on a hero would say exactly where they stand, so one whose centre is out of sight is moved to the
            // grid.
            boolean exact = viewer.maySee(real.x, real.y, real.z, 0.5);
            blast.x = exact ? real.x : cellOf(real.x) * (double) Noise.CELL_METRES;
            blast.y = exact ? real.y : cellOf(real.y) * (double) Noise.CELL_METRES;
            blast.z = exact ? real.z : cellOf(real.z) * (double) Noise.CELL_METRES;
            news.add(exact ? Ids.seatOf(entity) : nobody(), eventOf(world, source.ability), Blast.TYPE, blast);
        } else {
            hear(world, Noise.Kind.BLAST, source.ability, real.x, real.y, real.z, news);
        }
    }

    /** A client makes these sounds itself from the poses of those whom it is sent. */
    void addSoundsOfMovement(World world, IdSet hidden, News news) {
        for (int other = 0; other < Ids.SEATS; other++) {
            Noise.Kind kind = sounds.of(world, other);
            if (kind != null && hidden.has(Ids.avatar(other))) {
                Pose pose = world.get(Ids.avatar(other), Pose.TYPE);
                hear(world, kind, Event.NO_ABILITY, pose.x, pose.y, pose.z, news);
            }
        }
    }

    private void hear(World world, Noise.Kind kind, int ability, double x, double y, double z, News news) {
        if (viewer.isAnywhere() && ear.distance(x, y, z) <= kind.earshotMetres) {
            noise.kind = kind;
            noise.x = cellOf(x);
            noise.y = cellOf(y);
            noise.z = cellOf(z);
            news.add(nobody(), eventOf(world, ability), Noise.TYPE, noise);
        }
    }

    private static int cellOf(double metres) {
        return Numbers.round(metres / Noise.CELL_METRES);
    }

    /** Every event has a seat. Those that must not say whose they are all get this one, which is not the viewer's. */
    private int nobody() {
        return (seat + 1) % Ids.SEATS;
    }

    private Event eventOf(World world, int ability) {
        event.tick = world.tick();
        event.ability = ability;
        return event;
    }
}
