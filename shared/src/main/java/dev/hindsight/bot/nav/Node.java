package dev.hindsight.bot.nav;

import dev.hindsight.engine.math.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place where a hero can stand. A square metre has one for each floor, at its centre unless a wall is in the way. */
final class Node {
    final int index;
    final double x;
    final double y;
    final double z;
    final List<Edge> edges = new ArrayList<>(8);
    /** Another floor of the same square. */
    @Nullable
    Node nextInCell;
    /** Metres of detour that are worth taking to avoid this place. */
    double penalty;
    /** There is plain floor in all eight directions, so a path may cut across it at any angle. */
    boolean open;
    /** Whoever touches it is teleported or thrown. */
    boolean triggers;

    boolean leadsToSpawn;

    Node(int index, double x, double y, double z) {
        this.index = index;
        this.x = x;
        this.y = y;
        this.z = z;
    }

    double distanceTo(double otherX, double otherY, double otherZ) {
        return Numbers.length(x - otherX, y - otherY, z - otherZ);
    }
}
