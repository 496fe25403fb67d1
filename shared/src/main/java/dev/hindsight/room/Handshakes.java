package dev.hindsight.room;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.engine.wire.MalformedException;
import dev.hindsight.room.protocol.Goodbye;
import dev.hindsight.room.protocol.Hello;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds each new link until its {@link Hello} comes, and then admits or refuses it. */
final class Handshakes {
    private static final int HELLO_TICKS = seconds(10);

    private record Newcomer(Link link, int sinceTick) {}

    private final RoomSetup setup;
    private final Members members;
    private final LobbyPublisher publisher;
    private final List<Newcomer> newcomers = new ArrayList<>();

    Handshakes(RoomSetup setup, Members members, LobbyPublisher publisher) {
        this.setup = setup;
        this.members = members;
        this.publisher = publisher;
    }

    void accept(Link link, int tick) {
        newcomers.add(new Newcomer(link, tick));
    }

    void greetNewcomers(Session session, boolean locked) {
        // The lambda would be allocated on every tick.
        if (!isEmpty()) {
            newcomers.removeIf(newcomer -> greet(newcomer, session, locked));
        }
    }

    void turnAllAway(Goodbye goodbye) {
        newcomers.forEach(newcomer -> goodbye.sayTo(newcomer.link()));
        newcomers.clear();
    }

    boolean isEmpty() {
        return newcomers.isEmpty();
    }

    /** Returns whether the newcomer has been dealt with. */
    private boolean greet(Newcomer newcomer, Session session, boolean locked) {
        Link link = newcomer.link();
        Packet packet = link.poll();
        if (packet == null) {
            if (session.world.tick() - newcomer.sinceTick() > HELLO_TICKS) {
                new Goodbye(Goodbye.Reason.REFUSED, "No hello came within 10 seconds.").sayTo(link);
            }
            return !link.isOpen();
        }
        try {
            Goodbye refusal = admit(link, Hello.read(packet.bytes, setup.game), session, locked);
            if (refusal != null) {
                refusal.sayTo(link);
            }
        } catch (MalformedException fault) {
            Goodbye.forMalformed(fault).sayTo(link);
        }
        return true;
    }

    /** Returns the refusal, if there is one. */
    private @Nullable Goodbye admit(Link link, @Nullable Hello hello, Session session, boolean locked) {
        if (hello == null) {
            return new Goodbye(
                    Goodbye.Reason.WRONG_VERSION, "The server runs another version of the game. Reload the page.");
        }
        Member returning = members.withToken(hello.token());
        if (returning != null) {
            returning.sayGoodbye(new Goodbye(Goodbye.Reason.REPLACED, "You joined this room from somewhere else."));
            returning.link = link;
            returning.level = null;
            session.connect(returning);
        } else if (locked) {
            return new Goodbye(Goodbye.Reason.LOCKED, "The host has locked this room. Ask them to unlock it.");
        } else if (members.all.size() >= Members.MAX) {
            return new Goodbye(Goodbye.Reason.FULL, "This room is full. Try again later, or join another.");
        } else {
            Member member = members.add(hello.name(), setup.tokens.get());
            member.link = link;
            member.hero = setup.game.heroIndex(hello.hero());
            session.place(member, !hello.spectate());
        }
        publisher.markChanged();
        return null;
    }
}
