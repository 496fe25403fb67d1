package dev.hindsight.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hindsight.server.host.MapLibrary;
import dev.hindsight.server.host.Refusal;
import dev.hindsight.server.host.RoomRequest;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.NetworkConnector;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Promise;
import org.eclipse.jetty.util.thread.Invocable;

/** The routes under /api. An error is {@code {"error": "a sentence"}}. */
final class RoomApi {
    private record PublicRoom(String code, String map, String mode, int players) {}

    private record MapChoice(String name, List<String> modes) {}

    private record ServerFacts(String share, String otherNode) {}

    private static final List<String> THIS_MACHINE = List.of("localhost", "127.0.0.1", "[::1]");

    private final AccessControl access;
    private final MapLibrary maps;

    RoomApi(AccessControl access, MapLibrary maps) {
        this.access = access;
        this.maps = maps;
    }

    void handle(String path, Request request, Response response, Callback done) {
        try {
            response.getHeaders().put(HttpHeader.VARY, "Origin");
            access.checkOrigin(request);
            response.getHeaders().put(HttpHeader.ACCESS_CONTROL_ALLOW_ORIGIN, "*");
            route(path, request, response, done);
        } catch (Refusal refusal) {
            refuse(refusal, response, done);
        }
    }

    private void route(String path, Request request, Response response, Callback done) throws Refusal {
        if (!List.of("/api/rooms", "/api/maps", "/api/server").contains(path)) {
            throw new Refusal(Refusal.NOT_FOUND, "There is no such route.");
        }
        String methods = path.equals("/api/rooms") ? "GET, POST" : "GET";
        switch (request.getMethod().replace("HEAD", "GET") + " " + path) {
            case "GET /api/rooms" -> Replies.json(response, 200, publicRooms(), done);
            case "GET /api/maps" -> Replies.json(response, 200, mapChoices(), done);
            case "GET /api/server" -> Replies.json(response, 200, factsFor(request), done);
            case "POST /api/rooms" -> readThenCreate(request, response, done);
            case "OPTIONS /api/rooms", "OPTIONS /api/maps", "OPTIONS /api/server" -> {
                response.getHeaders().put(HttpHeader.ACCESS_CONTROL_ALLOW_METHODS, methods);
                response.getHeaders().put(HttpHeader.ACCESS_CONTROL_ALLOW_HEADERS, "Content-Type");
                response.getHeaders().put(HttpHeader.ACCESS_CONTROL_MAX_AGE, 3600);
                response.setStatus(204);
                done.succeeded();
            }
            default -> {
                response.getHeaders().put(HttpHeader.ALLOW, methods);
                throw new Refusal(405, "This route takes " + methods + ".");
            }
        }
    }

    private List<PublicRoom> publicRooms() {
        return access.matchmaker().publicRooms().stream()
                .map(room -> new PublicRoom(
                        room.code(), room.plan().map(), room.plan().mode(), room.players()))
                .toList();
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
        if (!access.matchmaker().publicUrl().isEmpty() || !THIS_MACHINE.contains(Request.getServerName(request))) {
            return access.matchmaker().publicUrl();
        }
        var connection = request.getConnectionMetaData();
        boolean local = connection.getRemoteSocketAddress() instanceof InetSocketAddress peer
                && peer.getAddress().isLoopbackAddress();
        // A certificate is seldom good for an address on the local network.
        if (!local || request.isSecure() || access.addresses().isFromTrustedProxy(request)) {
            return "";
        }
        String host = ((NetworkConnector) connection.getConnector()).getHost();
        InetSocketAddress bound = host == null ? new InetSocketAddress(0) : new InetSocketAddress(host, 0);
        return SharedAddress.of(bound.getAddress(), Request.getLocalPort(request))
                .orElse("");
    }

    /** The body is read without holding a thread, so that a slow sender costs nothing. */
    private void readThenCreate(Request request, Response response, Callback done) throws Refusal {
        if (request.getLength() > Limits.REQUEST_BODY_BYTES) {
            throw badBody();
        }
        Content.Source.asByteArrayAsync(
                request,
                Limits.REQUEST_BODY_BYTES,
                Promise.Invocable.from(
                        Invocable.InvocationType.BLOCKING,
                        (byte[] body) -> create(new String(body, UTF_8), request, response, done),
                        failure -> refuse(badBody(), response, done)));
    }

    private void create(String body, Request request, Response response, Callback done) {
        try {
            String address = access.addresses().of(request);
            Replies.json(
                    response,
                    200,
                    access.matchmaker()
                            .create(
                                    RoomRequest.fromJson(body),
                                    () -> access.quotas().spendRoom(address)),
                    done);
        } catch (Refusal refusal) {
            refuse(refusal, response, done);
        } catch (RuntimeException e) {
            done.failed(e);
        }
    }

    private static Refusal badBody() {
        return new Refusal(
                413,
                "The request's body must arrive promptly, and be at most " + Limits.REQUEST_BODY_BYTES + " bytes.");
    }

    private void refuse(Refusal refusal, Response response, Callback done) {
        access.metrics().refused(refusal.status());
        Replies.json(response, refusal.status(), Map.of("error", refusal.sentence()), done);
    }
}
