package dev.hindsight.fuzz;

import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.level.Level;
import dev.hindsight.level.Mover;
import dev.hindsight.level.check.MapException;
import dev.hindsight.level.format.MapReader;
import org.joml.Vector3d;

/** Any text is a level that can be drawn and walked, or a MapException. */
public final class MapFuzz {
    private static final int WALKED_NODES = 40;

    private MapFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        loads(input);
    }

    static boolean loads(byte[] source) {
        try {
            MapReader.startsLikeAMap(source);
            // A replay may ask for either version of the rules.
            Level level = Level.loadAsPlayed("fuzz", source, source.length % 8 == 7 ? 1 : Level.RULES);
            level.geometry().faces();
            level.decor();
            level.geometryHash();
            WalkGraph.ofAtMost(level, WALKED_NODES);
            for (Mover mover : level.movers()) {
                mover.geometry().faces();
                requireFinite(mover.positionAt(source.length, new Vector3d()));
            }
            level.spawns().forEach(spawn -> requireFinite(new Vector3d(spawn.x(), spawn.y(), spawn.z())));
            level.zones()
                    .forEach(zone -> requireFinite(new Vector3d(
                            zone.target().x(), zone.target().y(), zone.target().z())));
            return true;
        } catch (MapException refused) {
            return false;
        }
    }

    private static void requireFinite(Vector3d vector) {
        if (!vector.isFinite()) {
            throw new AssertionError("The level holds " + vector);
        }
    }
}
