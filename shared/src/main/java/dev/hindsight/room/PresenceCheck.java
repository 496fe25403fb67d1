package dev.hindsight.room;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.presence.Connection;
import dev.hindsight.game.presence.IdlePolicy;
import dev.hindsight.room.protocol.Goodbye;
import org.jspecify.annotations.Nullable;

/** Follows whether each member is still there: it shows their ping, warns the idle, and says who has to go. */
final class PresenceCheck {
    private final BitWriter out = new BitWriter();

    /** Returns null for a member who stays. */
    @Nullable
    Goodbye check(World world, Member member) {
        if (member.link == null || member.peer == null) {
            boolean mayReturn = !member.token.isEmpty()
                    && member.hasAnswered
                    && world.tick() - member.droppedTick <= Room.HOLD_TICKS;
            return mayReturn ? null : new Goodbye(Goodbye.Reason.LOST, "");
        }
        Connection connection = world.get(member.entity, Connection.TYPE);
        if (connection.expired) {
            return new Goodbye(Goodbye.Reason.IDLE, "You were removed for being idle.");
        }
        if (connection.warned != member.warned) {
            member.warned = connection.warned;
            int removalTick = connection.lastActiveTick + world.single(IdlePolicy.TYPE).removeTicks;
            MessageKind.IDLE_WARNING.start(out).ranged(member.warned ? removalTick : 0, 0, Integer.MAX_VALUE);
            member.send(out);
        }
        Player player = world.find(member.entity, Player.TYPE);
        if (player != null && world.tick() % seconds(1) == 0) {
            player.pingMs = member.peer.pingMs();
        }
        return null;
    }
}
