package dev.hindsight.server.http;

import dev.hindsight.server.directory.Listing;
import dev.hindsight.server.directory.RoomPlan;
import dev.hindsight.server.host.Destination;
import dev.hindsight.server.host.Matchmaker;
import dev.hindsight.server.host.Refusal;
import dev.hindsight.server.host.RequestFields;
import dev.hindsight.server.host.RoomRequest;
import dev.hindsight.server.http.access.AccessControl;
import dev.hindsight.server.http.access.Addresses;
import dev.hindsight.server.maps.MapLibrary;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.NetworkConnector;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.URIUtil;
import org.jspecify.annotations.Nullable;

/** The routes under /api. */
final class RoomApi {
    private static final Pattern RESULTS = Pattern.compile("/api/rooms/([^/]{1,100})/results");

    /** What is null is left out. */
    private record PublicRoom(
            String code,
            String map,
            String mode,
            int players,
            @Nullable String name,
            @Nullable Boolean needsPassword) {
        static PublicRoom of(Listing room) {
            RoomPlan plan = room.plan();
            return new PublicRoom(
                    room.code(),
                    plan.map(),
                    plan.mode(),
                    room.players(),
                    plan.event().name().isEmpty() ? null : plan.event().name(),
                    room.needsPassword() ? true : null);
        }
    }

    private record MapChoice(String name, List<String> modes) {}

    private record ServerFacts(String share, String otherNode) {}

    private final AccessControl access;
    private final MapLibrary maps;

    RoomApi(AccessControl access, MapLibrary maps) {
        this.access = access;
        this.maps = maps;
    }

    void handle(String path, ApiCall call) {
        try {
            call.response().getHeaders().put(HttpHeader.VARY, "Origin");
            access.origins().check(call.request());
            call.response().getHeaders().put(HttpHeader.ACCESS_CONTROL_ALLOW_ORIGIN, "*");
            route(path, call);
        } catch (Refusal refusal) {
            call.refuse(refusal);
        }
    }

    private void route(String path, ApiCall call) throws Refusal {
        Matcher results = RESULTS.matcher(path);
        if (!results.matches()
                && !List.of("/api/rooms", "/api/maps", "/api/server").contains(path)) {
            throw new Refusal(Refusal.NOT_FOUND, "There is no such route.");
        }
        String methods = path.equals("/api/rooms") ? "GET, POST" : "GET";
        if (call.method().equals("OPTIONS")) {
            allowFromOtherOrigins(methods, call);
        } else if (call.method().equals("GET") && results.matches()) {
            sendResults(URIUtil.decodePath(results.group(1)), call);
        } else {
            switch (call.method() + " " + path) {
                case "GET /api/rooms" -> call.answer(publicRooms());
                case "GET /api/maps" -> call.answer(mapChoices());
                case "GET /api/server" -> call.answer(factsFor(call.request()));
                case "POST /api/rooms" -> call.withBody(body -> call.answer(create(body, call.request())));
                default -> throw call.onlyMethods(methods);
            }
        }
    }

    private static void allowFromOtherOrigins(String methods, ApiCall call) {
        HttpFields.Mutable headers = call.response().getHeaders();
        headers.put(HttpHeader.ACCESS_CONTROL_ALLOW_METHODS, methods);
        headers.put(HttpHeader.ACCESS_CONTROL_ALLOW_HEADERS, "Content-Type");
        headers.put(HttpHeader.ACCESS_CONTROL_MAX_AGE, 3600);
        call.response().setStatus(204);
        call.done().succeeded();
    }

    private void sendResults(String code, ApiCall call) throws Refusal {
        String format = Objects.requireNonNullElse(
                Request.extractQueryParameters(call.request()).getValue("format"), "json");
        if (!List.of("json", "csv").contains(format)) {
            throw RequestFields.bad("\"format\" must be one of: json, csv.");
        }
        String address = access.addresses().of(call.request());
        access.quotas().checkDownload(address);
        Destination destination = access.find(code, address);
        HttpFields.Mutable headers = call.response().getHeaders();
        if (destination instanceof Destination.Elsewhere elsewhere) {
            headers.put(HttpHeader.LOCATION, elsewhere.apiUrl("results?format=" + format));
            Replies.text(call.response(), 307, "That room is on another node.", call.done());
        } else if (destination instanceof Destination.Here here) {
            boolean csv = format.equals("csv");
            byte[] body = csv
                    ? ResultsReport.csv(here.room().results())
                    : ResultsReport.json(here.room().results());
            if (csv) {
                headers.put(HttpHeader.CONTENT_DISPOSITION, "attachment; filename=\"hindsight-results.csv\"");
            }
            access.quotas().countDownload(address, body.length);
            Replies.send(call.response(), 200, csv ? "text/csv; charset=utf-8" : "application/json", body, call.done());
        }
    }

    private List<PublicRoom> publicRooms() {
        return access.matchmaker().publicRooms().stream().map(PublicRoom::of).toList();
    }

    private List<MapChoice> mapChoices() {
        return maps.names().stream()
                .map(name -> new MapChoice(name, maps.modesOf(name)))
                .toList();
    }

    private ServerFacts factsFor(Request request) {
        return new ServerFacts(addressToShare(request), access.matchmaker().otherNode());
    }

    /** Empty when the address that the caller used will do for friends too. */
    private String addressToShare(Request request) {
        if (!access.matchmaker().publicUrl().isEmpty() || !Addresses.isThisMachine(Request.getServerName(request))) {
            return access.matchmaker().publicUrl();
        }
        var connection = request.getConnectionMetaData();
        boolean local = connection.getRemoteSocketAddress() instanceof InetSocketAddress peer
                && peer.getAddress().isLoopbackAddress();
        // A certificate is seldom good for an address on the local network.
        if (!local || request.isSecure() || access.addresses().mayBeProxied(request)) {
            return "";
        }
        String host = ((NetworkConnector) connection.getConnector()).getHost();
        InetSocketAddress bound = host == null ? new InetSocketAddress(0) : new InetSocketAddress(host, 0);
        return SharedAddress.of(bound.getAddress(), Request.getLocalPort(request))
                .orElse("");
    }

    private Matchmaker.Invite create(String body, Request request) throws Refusal {
        String address = access.addresses().of(request);
        access.bans().check(address);
        return access.matchmaker()
                .create(RoomRequest.fromJson(body), () -> access.quotas().spendRoom(address));
    }
}
