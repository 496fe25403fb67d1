package dev.hindsight.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hindsight.server.host.MapLibrary;
import dev.hindsight.server.host.Refusal;
import dev.hindsight.server.host.RoomRequest;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Promise;
import org.eclipse.jetty.util.thread.Invocable;

/** The routes under /api. An error is {@code {"error": "a sentence"}}. */
final class RoomApi {
    private record PublicRoom(String code, String map, String mode, int players) {}

    private record MapChoice(String name, List<String> modes) {}

    private final Gatekeeper gate;
    private final MapLibrary maps;

    RoomApi(Gatekeeper gate, MapLibrary maps) {
        this.gate = gate;
        this.maps = maps;
    }

    void handle(String path, Request request, Response response, Callback done) {
        try {
            response.getHeaders().put(HttpHeader.VARY, "Origin");
            gate.checkOrigin(request);
            response.getHeaders().put(HttpHeader.ACCESS_CONTROL_ALLOW_ORIGIN, "*");
            route(path, request, response, done);
        } catch (Refusal refusal) {
            refuse(refusal, response, done);
        }
    }

    private void route(String path, Request request, Response response, Callback done) throws Refusal {
        if (!path.equals("/api/rooms") && !path.equals("/api/maps")) {
            throw new Refusal(Refusal.NOT_FOUND, "There is no such route.");
        }
        String methods = path.equals("/api/rooms") ? "GET, POST" : "GET";
        switch (request.getMethod().replace("HEAD", "GET") + " " + path) {
            case "GET /api/rooms" ->
                Replies.json(
                        response,
                        200,
                        gate.matchmaker().publicRooms().stream()
                                .map(room -> new PublicRoom(
                                        room.code(),
                                        room.plan().map(),
                                        room.plan().mode(),
                                        room.players()))
                                .toList(),
                        done);
            case "GET /api/maps" ->
                Replies.json(
                        response,
                        200,
                        maps.names().stream()
                                .map(name -> new MapChoice(name, maps.modesOf(name)))
                                .toList(),
                        done);
            case "POST /api/rooms" -> readThenCreate(request, response, done);
            case "OPTIONS /api/rooms", "OPTIONS /api/maps" -> {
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
            String address = gate.addresses().of(request);
            Replies.json(
                    response,
                    200,
                    gate.matchmaker()
                            .create(
                                    RoomRequest.fromJson(body),
                                    () -> gate.quotas().spendRoom(address)),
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
        gate.metrics().refused(refusal.status());
        Replies.json(response, refusal.status(), Map.of("error", refusal.sentence()), done);
    }
}
