package dev.hindsight.server.host;

import dev.hindsight.server.directory.Listing;
import dev.hindsight.server.directory.NodeEntry;
import dev.hindsight.server.directory.RoomPlan;
import dev.hindsight.server.people.RoomSecrets;
import java.security.SecureRandom;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds or makes a room, on this node or another. It may wait for the directory, so no tick or selector thread calls
 * it.
 */
public final class Matchmaker {
    /** A room's code, the page that invites to it, that page with the host key, and whether it is on another node. */
    public record Invite(String code, String url, String hostUrl, boolean elsewhere) {}

    /** Charges a new room to whoever asked for it. */
    public interface RoomQuota {
        void spend() throws Refusal;
    }

    /** Quick play takes the first of the list that suits, so a client can fetch that room's map beforehand. */
    private static final Comparator<Listing> FULLEST_FIRST =
            Comparator.comparingInt(Listing::players).reversed().thenComparing(Listing::code);

    private final Rooms rooms;
    private final Cluster cluster;
    private final SecureRandom random = new SecureRandom();

    public Matchmaker(Rooms rooms, Cluster cluster) {
        this.rooms = rooms;
        this.cluster = cluster;
    }

    /** Empty without one. */
    public String publicUrl() {
        String url = cluster.self().url();
        return url.equals("./") ? "" : url;
    }

    /** A node of this version to which players can turn if this one dies; empty for none. */
    public String otherNode() {
        String version = cluster.self().version();
        return cluster.otherNodes().stream()
                .filter(node -> node.accepting() && node.version().equals(version))
                .map(NodeEntry::url)
                .findFirst()
                .orElse("");
    }

    public List<Listing> publicRooms() {
        return allRooms(cluster.freshView())
                .filter(room -> !room.plan().isPrivate())
                .sorted(FULLEST_FIRST)
                .toList();
    }

    public Destination find(String typedCode) throws Refusal {
        String code = RoomCodes.tidy(typedCode);
        HostedRoom room = rooms.find(code);
        if (room != null) {
            return new Destination.Here(room);
        }
        Cluster.View view = cluster.freshView();
        if (cluster.isDown()) {
            throw new Refusal(
                    Refusal.UNAVAILABLE, "The server cannot look that room up just now. Try again in a moment.");
        }
        return destinationOf(code, view);
    }

    public Invite create(RoomRequest request, RoomQuota quota) throws Refusal {
        RoomPlan plan = request.plan(rooms.maps());
        String password = request.password();
        NodeEntry node = leastLoaded(plan, cluster.freshView());
        quota.spend();
        String code = RoomCodes.next(random);
        RoomSecrets secrets = new RoomSecrets(code);
        String hostKey = secrets.newToken();
        NodeEntry host = open(code, plan, new Listing.Keys(secrets.digest(hostKey), secrets.digest(password)), node);
        rooms.awaitSaved();
        String url = inviteUrl(host, code);
        return new Invite(code, url, url + "#host=" + hostKey, !host.id().equals(rooms.node()));
    }

    /**
     * Seats a player in the fullest public room that has space, or in a new one. One at a time, so that those who arrive
     * together fill one room and do not each open their own.
     */
    public synchronized Destination quickPlay(RoomRequest request, RoomQuota quota, PlayerLink link, Visitor visitor)
            throws Refusal {
        RoomPlan plan = request.plan(rooms.maps());
        Cluster.View view = cluster.freshView();
        Optional<Listing> fullest = allRooms(view)
                .filter(room -> room.open() && !room.plan().isPrivate() && request.isMetBy(room.plan()))
                .filter(room -> !keepsOut(room.code(), visitor))
                .min(FULLEST_FIRST);
        Destination destination;
        if (fullest.isPresent()) {
            destination = destinationOf(fullest.get().code(), view);
        } else {
            NodeEntry node = leastLoaded(plan, view);
            quota.spend();
            String code = RoomCodes.next(random);
            destination = destinationOf(code, open(code, plan, Listing.Keys.NONE, node));
        }
        if (destination instanceof Destination.Here here) {
            rooms.admit(here.room(), link, visitor);
        }
        return destination;
    }

    /** Only a room of this node can be asked. */
    private boolean keepsOut(String code, Visitor visitor) {
        HostedRoom room = rooms.find(code);
        return room != null && visitor.isKeptOutBy(code, room.memory());
    }

    private NodeEntry open(String code, RoomPlan plan, Listing.Keys keys, NodeEntry node) throws Refusal {
        if (!node.id().equals(rooms.node()) && cluster.publish(Listing.order(code, node.id(), plan, keys))) {
            return node;
        }
        cluster.publish(rooms.create(code, plan, keys).listing(false));
        return cluster.self();
    }

    /** A room weighs as much as a player, so that a burst of new rooms is spread too. This node wins a tie. */
    private NodeEntry leastLoaded(RoomPlan plan, Cluster.View view) throws Refusal {
        Map<String, Integer> load = new HashMap<>();
        allRooms(view).forEach(room -> load.merge(room.node(), 1 + room.players(), Integer::sum));
        return Stream.concat(Stream.of(cluster.self()), view.nodes().stream())
                .filter(NodeEntry::accepting)
                .filter(node -> node.maps().contains(plan.map())
                        && node.maps().containsAll(plan.event().rotation()))
                .min(Comparator.comparingInt(node -> load.getOrDefault(node.id(), 0)))
                .orElseThrow(rooms::noSpace);
    }

    private Destination destinationOf(String code, Cluster.View view) throws Refusal {
        Optional<NodeEntry> node = view.rooms().stream()
                .filter(room -> room.code().equals(code))
                .flatMap(room -> view.nodes().stream().filter(each -> each.id().equals(room.node())))
                .findFirst();
        return destinationOf(code, node.orElseGet(cluster::self));
    }

    private Destination destinationOf(String code, NodeEntry node) throws Refusal {
        if (!node.id().equals(rooms.node())) {
            return new Destination.Elsewhere(
                    inviteUrl(node, code), node.version().equals(cluster.self().version()));
        }
        HostedRoom room = rooms.find(code);
        if (room == null) {
            throw Rooms.noSuchRoom();
        }
        return new Destination.Here(room);
    }

    private Stream<Listing> allRooms(Cluster.View view) {
        return Stream.concat(rooms.listings().stream(), view.rooms().stream());
    }

    private static String inviteUrl(NodeEntry node, String code) {
        return node.url() + "?room=" + code;
    }
}
