package dev.hindsight.level;

import dev.hindsight.engine.math.Hashes;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.Warning;
import dev.hindsight.level.check.Warnings;
import dev.hindsight.level.format.MapReader;
import dev.hindsight.level.geometry.Bounds;
import dev.hindsight.level.geometry.Face;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Spot;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A loaded map. */
public final class Level {
    /** The version of what a map's text means. Raise it when a text that loads today would give other walls or movers. */
    public static final int RULES = 2;

    static final int FIRST_RULES = 1;

    private final String name;
    private final byte[] source;
    private final int brushCount;
    private final Geometry world;
    private final Geometry decor;
    private final Daylight daylight;
    private final List<Spawn> spawns;
    private final List<Mover> movers;
    private final List<Zone> zones;
    private final List<Spot> healthPacks;
    private final List<Spot> lamps;
    private final List<Gate> gates;
    private final @Nullable CartPath cartPath;
    private final @Nullable ControlPoint controlPoint;
    private final List<Warning> warnings;

    private Level(String name, byte[] source, int rules) throws MapException {
        this.name = name;
        this.source = source;
        Warnings found = new Warnings();
        LevelBuilder builder = new LevelBuilder(MapReader.read(source, found), rules, found);
        brushCount = builder.brushCount;
        world = builder.world;
        decor = new Geometry(builder.decor);
        daylight = builder.daylight;
        spawns = Collections.unmodifiableList(builder.placements.spawns());
        healthPacks = Collections.unmodifiableList(builder.placements.healthPacks());
        movers = Collections.unmodifiableList(builder.movers);
        zones = Collections.unmodifiableList(builder.zones);
        lamps = Collections.unmodifiableList(builder.lamps);
        gates = Collections.unmodifiableList(builder.gates);
        cartPath = builder.cartPath;
        controlPoint = builder.placements.controlPoint();
        warnings = found.finish();
    }

    /** Keeps {@code source}, which must not be written to afterwards. */
    public static Level load(String name, byte[] source) throws MapException {
        return new Level(name, source, RULES);
    }

    /** For a replay, whose map is read by the {@link #RULES} that it was played under. */
    public static Level loadAsPlayed(String name, byte[] source, int rules) throws MapException {
        return new Level(name, source, rules);
    }

    public String name() {
        return name;
    }

    /** The file as it was given, to send to clients and to put in replays. The array is shared: do not write to it. */
    public byte[] source() {
        return source;
    }

    /** All that is solid and never moves. */
    public Geometry geometry() {
        return world;
    }

    /** Faces that are seen but not solid: illusionary brushes and the surfaces of liquids. Worked out on each call. */
    public List<Face> decor() {
        return decor.faces();
    }

    /** The brushes of {@link #decor}, to ask what they hide. */
    public Geometry decorGeometry() {
        return decor;
    }

    public Daylight daylight() {
        return daylight;
    }

    public Bounds bounds() {
        return world.bounds();
    }

    /** Never empty. */
    public List<Spawn> spawns() {
        return spawns;
    }

    public List<Mover> movers() {
        return movers;
    }

    public List<Zone> zones() {
        return zones;
    }

    /** Each is on a floor. */
    public List<Spot> healthPacks() {
        return healthPacks;
    }

    /** Where the map's light entities are. */
    public List<Spot> lamps() {
        return lamps;
    }

    public List<Gate> gates() {
        return gates;
    }

    /** Null for a map that is not made for the payload mode. */
    public @Nullable CartPath cartPath() {
        return cartPath;
    }

    /** Null for a map that is not made for the control mode. */
    public @Nullable ControlPoint controlPoint() {
        return controlPoint;
    }

    public List<Warning> warnings() {
        return warnings;
    }

    /** All brushes and patches in the file, whatever became of them. */
    public int brushCount() {
        return brushCount;
    }

    /** The brushes that a hero collides with. */
    public int solidCount() {
        int solids = world.brushCount();
        for (Mover mover : movers) {
            solids += mover.geometry().brushCount();
        }
        for (Gate gate : gates) {
            solids += gate.geometry().brushCount();
        }
        return solids;
    }

    /** A hash of what a hero collides with. Format, textures and the order of brushes do not change it. */
    public String geometryHash() {
        int sum = world.hash();
        for (Mover mover : movers) {
            int hash = mover.geometry().hash() + mover.loopStart();
            for (Spot stop : mover.stops()) {
                hash = mix(hash, stop);
            }
            sum += hash;
        }
        for (Gate gate : gates) {
            sum += mix(gate.geometry().hash(), gate.position());
        }
        return Hashes.hex(sum);
    }

    private static int mix(int hash, Spot spot) {
        int withX = Hashes.mix(hash, Numbers.round(spot.x() * 1024));
        return Hashes.mix(Hashes.mix(withX, Numbers.round(spot.y() * 1024)), Numbers.round(spot.z() * 1024));
    }
}
