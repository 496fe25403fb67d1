package dev.hindsight.room;

import dev.hindsight.engine.net.link.Link;
import dev.hindsight.room.people.RoomMemory;
import dev.hindsight.room.people.Secrets;
import dev.hindsight.room.protocol.Goodbye;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.Lobby;
import org.jspecify.annotations.Nullable;

/** Lets people in and sees them out. It knows a person by the seat token of their tab, or else by their player key. */
final class Door {
    /** Past this, an address's oldest held seat is freed. Its player still gets their score back. */
    private static final int HELD_PER_VISITOR = 3;

    private final Room room;
    private final RoomSetup setup;
    private final Members members;

    Door(Room room, RoomSetup setup, Members members) {
        this.room = room;
        this.setup = setup;
        this.members = members;
    }

    /** Returns the refusal, if there is one. */
    @Nullable
    Goodbye admit(Link link, String visitor, Hello hello) {
        String playerKey = setup.secrets.digest(hello.keys().player());
        boolean isMaker = Secrets.match(
                room.memory.hostKey(), setup.secrets.digest(hello.keys().host()));
        Member sameTab = members.withToken(hello.token());
        Member known = sameTab != null ? sameTab : members.disconnectedWithKey(playerKey);
        boolean isHeld = known != null && members.all.contains(known);
        boolean wantsSeat = sameTab != null ? sameTab.isSeated() : !hello.spectate();
        Goodbye refusal =
                isMaker || isHeld ? null : checkAccess(known != null ? known.playerKey : playerKey, visitor, hello);
        if (refusal != null) {
            return refusal;
        }
        if (!isHeld && !room.sessions.hasPlace(wantsSeat)) {
            return new Goodbye(Goodbye.Reason.FULL, "This room is full. Try again later, or join another.");
        }
        Member member = known != null ? known : members.create(playerKey);
        member.sayGoodbye(new Goodbye(Goodbye.Reason.REPLACED, "You joined this room from somewhere else."));
        member.link = link;
        member.level = null;
        member.fetchesShippedMaps = hello.fetchesShippedMaps();
        member.visitor = visitor;
        member.isMaker |= isMaker;
        members.rename(member, sameTab != null ? member.name : hello.name(), room.sessions.current.matchNumber());
        if (sameTab == null) {
            member.token = setup.secrets.newToken();
            int hero = setup.game.heroIndex(hello.hero());
            member.hero = hero == Lobby.NO_HERO ? member.hero : hero;
        }
        if (!isHeld) {
            enter(member, wantsSeat);
        } else if (wantsSeat != member.isSeated() && room.sessions.hasPlace(wantsSeat)) {
            room.sessions.move(member, wantsSeat);
        } else {
            room.sessions.of(member).chooseHero(member, member.hero);
            room.sessions.of(member).connect(member);
        }
        room.publisher.markChangedBy(member);
        return null;
    }

    private @Nullable Goodbye checkAccess(String playerKey, String visitor, Hello hello) {
        RoomMemory memory = room.memory;
        if (memory.keepsOut(playerKey)) {
            return new Goodbye(
                    Goodbye.Reason.KICKED,
                    setup.hosted
                            ? "You were removed from this room. Its host can let you back in."
                            : "You were removed from this room. Try another.");
        }
        if (memory.knows(playerKey)) {
            return null;
        }
        if (room.settings().locked()) {
            return new Goodbye(Goodbye.Reason.LOCKED, "The host has locked this room. Ask them to unlock it.");
        }
        return memory.password().isEmpty() ? null : checkPassword(hello.keys().password(), visitor);
    }

    private @Nullable Goodbye checkPassword(String password, String visitor) {
        if (password.isEmpty()) {
            return new Goodbye(Goodbye.Reason.PASSWORD, "This room needs a password.");
        }
        if (!setup.passwordTries.mayTry(visitor, room.nowMs)) {
            return new Goodbye(Goodbye.Reason.PASSWORD, "Too many wrong passwords. Wait 10 seconds, and try again.");
        }
        if (Secrets.match(room.memory.password(), setup.secrets.digest(password))) {
            return null;
        }
        setup.passwordTries.noteWrong(visitor, room.nowMs);
        return new Goodbye(Goodbye.Reason.PASSWORD, "That password is wrong.");
    }

    private void enter(Member member, boolean wantsSeat) {
        room.sessions.current.place(member, wantsSeat);
        if (members.isProminent(member)) {
            members.announce(member.name + (member.isSeated() ? " joined." : " is watching."));
        }
        members.enter(member);
        room.memory = room.memory.withMember(member.playerKey);
    }

    /** For a member whose link has dropped with no word. */
    void holdSeat(Member member) {
        room.sessions.of(member).noteDeparture(member);
        room.sessions.of(member).disconnect(member);
        member.link = null;
        member.droppedMs = room.nowMs;
        room.publisher.markChangedBy(member);
        Member oldest = member;
        int held = 0;
        for (Member other : members.all) {
            if (other.link == null && other.visitor.equals(member.visitor)) {
                held++;
                oldest = other.droppedMs < oldest.droppedMs ? other : oldest;
            }
        }
        if (held > HELD_PER_VISITOR) {
            dismiss(oldest, Goodbye.SILENT);
        }
    }

    void dismiss(Member member, Goodbye goodbye) {
        member.sayGoodbye(goodbye);
        room.sessions.of(member).remove(member);
        members.leave(member);
        room.publisher.markChangedBy(member);
        if (goodbye.reason() != Goodbye.Reason.KICKED && members.isProminent(member)) {
            members.announce(
                    member.name + (goodbye.reason() == Goodbye.Reason.IDLE ? " was idle, and was removed." : " left."));
        }
    }

    /** Removes every tab of a person, who stays out until the host allows them back. {@code how} follows "removed". */
    void kick(Member member, String how, String goodbye) {
        for (Member tab : members.everyone()) {
            if (tab.person().equals(member.person())) {
                if (members.all.contains(tab)) {
                    dismiss(tab, new Goodbye(Goodbye.Reason.KICKED, goodbye));
                }
                tab.token = tab.playerKey.isEmpty() ? "" : tab.token;
            }
        }
        if (!member.playerKey.isEmpty() && !room.memory.keepsOut(member.playerKey)) {
            room.memory = room.memory.withKick(member.name, member.playerKey);
        }
        members.announce(member.name + " was removed " + how + ".");
        room.publisher.markChanged();
    }
}
