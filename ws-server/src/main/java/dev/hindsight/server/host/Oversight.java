package dev.hindsight.server.host;

import com.google.gson.annotations.SerializedName;
import dev.hindsight.server.directory.Listing;
import dev.hindsight.server.directory.RoomPlan;
import java.util.Comparator;
import java.util.List;

/** What the server's admin may see of this node's rooms, and do to them. */
public final class Oversight {
    /** The state is "playing", "paused" or "asleep". */
    public record RoomView(
            String code,
            String name,
            String map,
            String mode,
            @SerializedName("private") boolean isPrivate,
            boolean needsPassword,
            String state,
            int players,
            List<Attendee> people) {}

    private final Rooms rooms;

    public Oversight(Rooms rooms) {
        this.rooms = rooms;
    }

    /** The fullest first. */
    public List<RoomView> list() {
        return rooms.all().stream()
                .filter(room -> room.ending() == null)
                .map(Oversight::viewOf)
                .sorted(Comparator.<RoomView>comparingInt(room -> -room.people().size())
                        .thenComparing(RoomView::code))
                .toList();
    }

    public void close(String code) throws Refusal {
        rooms.close(find(code), new Refusal(410, "The server's admin has closed this room."));
    }

    /** They stay out of that room until its host allows them back. */
    public void kick(String code, int playerId) throws Refusal {
        if (!find(code).expel(playerId, "The server's admin has removed you from the room.")) {
            throw new Refusal(Refusal.NOT_FOUND, "That player is no longer in the room.");
        }
    }

    public void turnAway(String address, Refusal refusal) {
        rooms.all().forEach(room -> room.turnAway(address, refusal));
    }

    /** An empty code is every room. */
    public void notice(String code, String text) throws Refusal {
        (code.isEmpty() ? rooms.all() : List.of(find(code))).forEach(room -> room.notice(text));
    }

    public boolean isDraining() {
        return rooms.isDraining();
    }

    /** Matches go on for as long as they like, and no other starts. */
    public void setDraining(boolean draining) {
        rooms.setDraining(draining);
    }

    private HostedRoom find(String code) throws Refusal {
        HostedRoom room = rooms.find(RoomCodes.tidy(code));
        if (room == null || room.ending() != null) {
            throw new Refusal(Refusal.NOT_FOUND, "This node has no room with that code.");
        }
        return room;
    }

    private static RoomView viewOf(HostedRoom room) {
        Listing listing = room.listing(false);
        RoomPlan plan = listing.plan();
        String state = switch (room.state()) {
            case IN_PLAY -> "playing";
            case PAUSED -> "paused";
            case ASLEEP -> "asleep";
        };
        return new RoomView(
                listing.code(),
                plan.event().name(),
                plan.map(),
                plan.mode(),
                plan.isPrivate(),
                listing.needsPassword(),
                state,
                listing.players(),
                room.attendees());
    }
}
