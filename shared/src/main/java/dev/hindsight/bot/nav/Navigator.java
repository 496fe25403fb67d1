package dev.hindsight.bot.nav;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.Walker;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** One bot's way to its goal. It expects to be pushed off its path, and to be told a position that is a little old. */
public final class Navigator {
    private static final int LEAST_TICKS_BETWEEN_PLANS = 15;
    private static final double NEAR = 0.5;
    private static final double ARRIVED = 0.8;
    private static final double STRAYED = 2.5;
    private static final int LOOK_AHEAD_NODES = 8;
    private static final int LOOK_AHEAD_EVERY_TICKS = 6;
    private static final int BOARDING_TICKS = 25;

    private final WalkGraph graph;
    private final ShunnedNodes shunned = new ShunnedNodes();
    private final Scout scout;
    private final Detour detour = new Detour();
    private final List<Node> path = new ArrayList<>();
    private final Vector3d goal = new Vector3d();
    private final Vector3d plannedGoal = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    private boolean hasGoal;
    private boolean needsPlan;
    private boolean planIsWhole;
    private int plannedTick;
    private int steeredTick;
    /** The index in the path of the node being headed for, and how near the bot has come to it. */
    private int next;

    private double closest;

    public Navigator(WalkGraph graph) {
        this.graph = graph;
        scout = new Scout(graph.level());
    }

    /** Cheap enough to call on every tick with a goal that moves. */
    public void goTo(double x, double y, double z) {
        goal.set(x, y, z);
        needsPlan |= !hasGoal || goal.distanceSquared(plannedGoal) > 1;
        hasGoal = true;
    }

    /** The position is that of the feet. */
    public void steer(int tick, double x, double y, double z, boolean onGround, Steering out) {
        out.stand();
        if (tick - steeredTick > LOOK_AHEAD_EVERY_TICKS) {
            detour.restart(tick, x, z);
        }
        steeredTick = tick;
        if (!hasGoal) {
            out.arrived = true;
            return;
        }
        boolean rested = Math.abs(tick - plannedTick) >= LEAST_TICKS_BETWEEN_PLANS;
        if (needsPlan && (path.isEmpty() || (rested && onGround && !isRidingLift(x, z)))) {
            plan(tick, x, y, z);
        }
        if (path.isEmpty()) {
            out.head(goal.x - x, goal.z - z);
            out.arrived = Numbers.length(goal.x - x, goal.z - z) < ARRIVED;
        } else {
            advance(tick, x, y, z);
            follow(tick, x, y, z, onGround, out);
        }
        if (detour.amend(tick, x, z, out) && !path.isEmpty()) {
            shunned.add(path.get(next));
            needsPlan = true;
        }
    }

    private void plan(int tick, double x, double y, double z) {
        Node start = graph.nearest(x, y, z, scout);
        Node end = graph.nearest(goal.x, goal.y, goal.z, null);
        plannedTick = tick;
        plannedGoal.set(goal);
        path.clear();
        needsPlan = start == null;
        if (start != null && end != null) {
            planIsWhole = graph.findPath(start, end, shunned, path);
            headFor(0);
        }
    }

    private void headFor(int index) {
        next = index;
        closest = Double.MAX_VALUE;
    }

    private void advance(int tick, double x, double y, double z) {
        while (next < path.size() - 1 && hasPassed(x, y, z)) {
            headFor(next + 1);
        }
        if (tick % LOOK_AHEAD_EVERY_TICKS == 0) {
            int farthest = next;
            while (farthest < path.size() - 1
                    && path.get(farthest).open
                    && path.get(farthest).distanceTo(x, y, z) < LOOK_AHEAD_NODES) {
                farthest++;
            }
            for (int index = farthest; index > next; index -= 2) {
                if (graph.isOpenBetween(x, y, z, path.get(index))) {
                    headFor(index);
                }
            }
        }
    }

    private boolean hasPassed(double x, double y, double z) {
        Node node = path.get(next);
        Node after = path.get(next + 1);
        if (node.triggers) {
            // Only the trigger itself moves the bot on: it has to be touched.
            return after.distanceTo(x, y, z) < node.distanceTo(x, y, z) || y > node.y + STRAYED;
        }
        double away = Numbers.length(x - node.x, z - node.z);
        boolean beyond = (x - node.x) * (after.x - node.x) + (z - node.z) * (after.z - node.z) > 0;
        return y > node.y - Walker.STEP && y < node.y + STRAYED && (away < NEAR || (beyond && away < 3 * NEAR));
    }

    private void follow(int tick, double x, double y, double z, boolean onGround, Steering out) {
        Node node = path.get(next);
        Edge edge = edgeToNext();
        Edge.Kind kind = edge == null ? Edge.Kind.WALK : edge.kind();
        Lift lift = edge == null ? null : edge.lift();
        double away = Numbers.length(node.x - x, node.z - z);
        boolean level = Math.abs(node.y - y) <= Scout.CLIMB;
        closest = Numbers.min(closest, away);
        out.head(node.x - x, node.z - z);
        out.straightMetres = kind == Edge.Kind.WALK ? away : 0;
        out.goal.set(goal);
        if (lift != null && y < lift.top() - Walker.STEP / 2) {
            ride(lift, tick, x, y, z, out);
        } else if (next == path.size() - 1 && away < ARRIVED && level && !needsPlan) {
            out.stand();
            out.arrived = planIsWhole;
            needsPlan = !planIsWhole;
        } else if (kind == Edge.Kind.CLIMB) {
            out.jump = y < node.y - 0.1 || (onGround && away > NEAR);
        } else if (kind == Edge.Kind.LEAP) {
            out.jump = onGround && away > 3 * NEAR;
        } else if (onGround && kind == Edge.Kind.WALK) {
            out.jump = node.y - y > Walker.STEP + away;
        }
        double lowest = next == 0 ? node.y : Numbers.min(node.y, path.get(next - 1).y);
        boolean wrongFloor = y < lowest - Scout.CLIMB - away / 2 || (away < NEAR && !level && kind == Edge.Kind.WALK);
        if (onGround && wrongFloor && !needsPlan) {
            shunned.add(node);
            needsPlan = true;
        }
        needsPlan |= lift == null && away > closest + STRAYED;
    }

    private void ride(Lift lift, int tick, double x, double y, double z, Steering out) {
        boolean aboard = lift.clearance(x, z) < Walker.HALF_WIDTH && y > lift.deckAt(tick, scratch) - Walker.STEP;
        boolean waiting = lift.deckAt(tick, scratch) < y + Walker.STEP
                && lift.deckAt(tick + BOARDING_TICKS, scratch) < y + Walker.STEP;
        out.stand();
        if ((aboard || waiting) && Numbers.length(lift.x() - x, lift.z() - z) > ARRIVED) {
            out.head(lift.x() - x, lift.z() - z);
        } else if (!aboard && !waiting && lift.clearance(x, z) < Walker.HALF_WIDTH) {
            out.head(x - lift.x(), z - lift.z());
        }
        needsPlan |= lift.clearance(x, z) > STRAYED;
    }

    private boolean isRidingLift(double x, double z) {
        Edge edge = edgeToNext();
        Lift lift = edge == null ? null : edge.lift();
        return lift != null && lift.clearance(x, z) < 0;
    }

    private @Nullable Edge edgeToNext() {
        if (next == 0 || next >= path.size()) {
            return null;
        }
        List<Edge> edges = path.get(next - 1).edges;
        for (int i = 0; i < edges.size(); i++) {
            if (edges.get(i).to() == path.get(next)) {
                return edges.get(i);
            }
        }
        return null;
    }
}
