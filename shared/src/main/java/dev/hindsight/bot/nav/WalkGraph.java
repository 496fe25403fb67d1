package dev.hindsight.bot.nav;

import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.Level;
import dev.hindsight.level.Spawn;
import dev.hindsight.level.Walker;
import dev.hindsight.level.geometry.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Where a hero can go in a level, and how. It never changes once built. */
public final class WalkGraph {
    /** Square metres of floor. Past this, bots keep to the part that is nearest the spawns. */
    public static final int MOST_NODES = 200_000;

    private static final int SEARCH_METRES = 6;
    private static final int RANDOM_TRIES = 16;
    /** A floor above is less likely to be the one meant than a floor below: the point may be an eye, or in a jump. */
    private static final double UPWARD_WEIGHT = 3;

    private final Level level;
    private final Grid grid;
    private final List<Node> destinations = new ArrayList<>();

    /** A search's arrays are as long as the graph, so all bots in all rooms take turns with one set. */
    private final AtomicReference<@Nullable PathSearch> idleSearch = new AtomicReference<>();

    private WalkGraph(Level level, int mostNodes) {
        this.level = level;
        grid = new Grid(level.bounds());
        markWaysBack(new Survey(level, grid, mostNodes).flood());
        for (Node node : grid.nodes) {
            if (isDestination(node)) {
                destinations.add(node);
            }
        }
        // Made now, so that a server counts it with the map and not against its matches.
        idleSearch.set(new PathSearch(this));
    }

    public static WalkGraph of(Level level) {
        return new WalkGraph(level, MOST_NODES);
    }

    /** Null if it would have more nodes than that. The work stops there, so it bounds the memory too. */
    public static @Nullable WalkGraph ofAtMost(Level level, int nodes) {
        WalkGraph graph = new WalkGraph(level, nodes < MOST_NODES ? nodes + 1 : MOST_NODES);
        return graph.nodeCount() > nodes ? null : graph;
    }

    public int nodeCount() {
        return grid.nodes.size();
    }

    /** A safe place that can be reached from a spawn, and from which a spawn can be reached. */
    public Spot randomSpot(Dice dice) {
        if (destinations.isEmpty()) {
            Spawn spawn = level.spawns().get(dice.below(level.spawns().size()));
            return new Spot(spawn.x(), spawn.y(), spawn.z());
        }
        Node node = destinations.get(dice.below(destinations.size()));
        return new Spot(node.x, node.y, node.z);
    }

    /** Such a place within about a radius of a point; failing that the nearest, or the point itself. */
    public Spot spotNear(double x, double y, double z, double radius, Dice dice) {
        for (int tries = 0; tries < RANDOM_TRIES; tries++) {
            int cellX = Grid.cellOf(x + dice.between(-radius, radius));
            int cellZ = Grid.cellOf(z + dice.between(-radius, radius));
            for (Node node = grid.firstIn(cellX, cellZ); node != null; node = node.nextInCell) {
                if (isDestination(node) && node.distanceTo(x, y, z) <= radius) {
                    return new Spot(node.x, node.y, node.z);
                }
            }
        }
        Node nearest = nearest(x, y, z, null);
        return nearest == null ? new Spot(x, y, z) : new Spot(nearest.x, nearest.y, nearest.z);
    }

    public boolean hasFloorAt(double x, double y, double z) {
        Node node = grid.at(x, y, z);
        return node != null && node.leadsToSpawn;
    }

    Level level() {
        return level;
    }

    /** See {@link PathSearch#find}. A thread that finds the search in use makes its own, and never waits. */
    boolean findPath(Node start, Node goal, ShunnedNodes shunned, List<Node> path) {
        PathSearch idle = idleSearch.getAndSet(null);
        PathSearch search = idle == null ? new PathSearch(this) : idle;
        boolean whole = search.find(start, goal, shunned, path);
        idleSearch.set(search);
        return whole;
    }

    /** With a scout, a node behind a wall counts as far away. */
    @Nullable
    Node nearest(double x, double y, double z, @Nullable Scout scout) {
        Node best = null;
        double bestScore = Double.MAX_VALUE;
        for (int ring = 0; ring <= SEARCH_METRES && bestScore > ring - 1; ring++) {
            for (int row = -ring; row <= ring; row++) {
                int stride = Math.abs(row) == ring ? 1 : 2 * ring;
                for (int column = -ring; column <= ring; column += stride) {
                    Node node = grid.firstIn(Grid.cellOf(x) + column, Grid.cellOf(z) + row);
                    for (; node != null; node = node.nextInCell) {
                        double score = node.distanceTo(x, y, z)
                                + UPWARD_WEIGHT * Numbers.max(0, node.y - y - Walker.STEP)
                                + (node.triggers ? 1 : 0);
                        if (score < bestScore
                                && scout != null
                                && !scout.at(x, y + Walker.STEP, z).canSweep(node.x - x, 0, node.z - z)) {
                            score += 2;
                        }
                        if (score < bestScore) {
                            best = node;
                            bestScore = score;
                        }
                    }
                }
            }
        }
        return best;
    }

    /** Whether the straight line to a node crosses nothing but open floor. */
    boolean isOpenBetween(double x, double y, double z, Node to) {
        int samples = Numbers.ceil(Numbers.length(to.x - x, to.z - z) * 2);
        double height = y;
        for (int i = 0; i < samples; i++) {
            double along = i / (double) samples;
            Node under = grid.at(Numbers.lerp(x, to.x, along), height, Numbers.lerp(z, to.z, along));
            if (under == null || !under.open) {
                return false;
            }
            height = under.y;
        }
        return Math.abs(height - to.y) <= Grid.SAME_FLOOR;
    }

    /** Rules out the top of a crate or a wall. */
    private static boolean hasElbowRoom(Node node) {
        for (int i = 0; i < node.edges.size() && !node.open; i++) {
            if (node.edges.get(i).kind() == Edge.Kind.DROP) {
                return false;
            }
        }
        return true;
    }

    private static boolean isDestination(Node node) {
        return node.leadsToSpawn && !node.triggers && node.penalty <= Survey.EDGE_PENALTY && hasElbowRoom(node);
    }

    /** A search from the spawns along reversed edges, which are kept as lists threaded through two arrays. */
    private void markWaysBack(List<Node> spawns) {
        int edgeCount = 0;
        for (Node node : grid.nodes) {
            edgeCount += node.edges.size();
        }
        int[] firstInto = new int[nodeCount()];
        int[] nextInto = new int[edgeCount + 1];
        int[] source = new int[edgeCount + 1];
        for (Node node : grid.nodes) {
            for (Edge edge : node.edges) {
                source[edgeCount] = node.index;
                nextInto[edgeCount] = firstInto[edge.to().index];
                firstInto[edge.to().index] = edgeCount--;
            }
        }
        List<Node> pending = new ArrayList<>(spawns);
        while (!pending.isEmpty()) {
            Node node = pending.remove(pending.size() - 1);
            if (!node.leadsToSpawn) {
                node.leadsToSpawn = true;
                for (int edge = firstInto[node.index]; edge != 0; edge = nextInto[edge]) {
                    pending.add(grid.nodes.get(source[edge]));
                }
            }
        }
    }

    Node node(int index) {
        return grid.nodes.get(index);
    }
}
