package dev.hindsight.bot;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;

/** What a bot knows of its team. Allies are always sent, so it needs no line of sight. */
final class Squad {
    private static final double TOGETHER_METRES = 12;

    /** The bot aside, dead or alive. */
    int allies;

    /** Living allies who are with the bot. */
    int near;

    /** The living healer who is nearest, or NONE. */
    int healer = Ids.NONE;

    /** Whom the team follows when a mode has no objective. It may be the bot itself. */
    int leader = Ids.NONE;

    private final int hero;

    Squad(int hero) {
        this.hero = hero;
    }

    void update(World world, Pose self) {
        allies = 0;
        near = 0;
        healer = Ids.NONE;
        leader = Ids.NONE;
        double healerMetres = Double.MAX_VALUE;
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            int other = Ids.avatar(seat);
            allies += isAlly(world, other) ? 1 : 0;
            if (!isLivingAlly(world, other) && other != hero) {
                continue;
            }
            double metres = Poses.distance(self, world.get(other, Pose.TYPE));
            boolean heals = Kits.hero(world, world.get(other, Kit.TYPE)).healsAllies();
            // Bots take the last seats, so a person who stands idle is seldom followed.
            leader = heals ? leader : other;
            near += other != hero && metres < TOGETHER_METRES ? 1 : 0;
            if (heals && other != hero && metres < healerMetres) {
                healer = other;
                healerMetres = metres;
            }
        }
    }

    /** Whether half of the team is with the bot, or already nearer to a place than it is. */
    boolean isGatheredFor(World world, Pose self, Pose place) {
        int ready = 0;
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            if (isLivingAlly(world, Ids.avatar(seat))) {
                Pose pose = world.get(Ids.avatar(seat), Pose.TYPE);
                boolean ahead = Poses.distance(pose, place) < Poses.distance(self, place);
                ready += ahead || Poses.distance(self, pose) < TOGETHER_METRES ? 1 : 0;
            }
        }
        return 2 * ready >= allies;
    }

    private boolean isAlly(World world, int other) {
        return other != hero && Teams.sideOf(world, other) == Teams.sideOf(world, hero);
    }

    private boolean isLivingAlly(World world, int other) {
        return isAlly(world, other) && Statuses.isAlive(world, other) && world.has(other, Pose.TYPE);
    }
}
