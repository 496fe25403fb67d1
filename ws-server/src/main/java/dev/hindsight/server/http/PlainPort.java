package dev.hindsight.server.http;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.net.URI;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpScheme;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.HttpURI;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;

/** The HTTP port of a server that plays over HTTPS. It answers ACME challenges, and redirects all else. */
final class PlainPort extends Handler.Abstract {
    private static final String CHALLENGES = "/.well-known/acme-challenge/";

    private final HttpsSettings settings;
    private final ServerConnector plain;
    private final ServerConnector secure;

    PlainPort(HttpsSettings settings, ServerConnector plain, ServerConnector secure) {
        this.settings = settings;
        this.plain = plain;
        this.secure = secure;
    }

    /** False for a request to any other port. */
    @Override
    public boolean handle(Request request, Response response, Callback done) {
        if (!request.getConnectionMetaData().getConnector().equals(plain)) {
            return false;
        }
        String path = Request.getPathInContext(request);
        if (path.startsWith(CHALLENGES)) {
            answer(settings.certificates().challengeAnswer(path.substring(CHALLENGES.length())), response, done);
        } else if (settings.certificates().current().isEmpty()) {
            Replies.text(
                    response,
                    HttpStatus.SERVICE_UNAVAILABLE_503,
                    "This server has no certificate yet. Its log says why.",
                    done);
        } else {
            response.getHeaders().put(HttpHeader.LOCATION, secureUrlOf(request));
            Replies.text(response, HttpStatus.PERMANENT_REDIRECT_308, "This server is on HTTPS.", done);
        }
        return true;
    }

    private static void answer(Optional<String> answer, Response response, Callback done) {
        if (answer.isPresent()) {
            Replies.send(response, HttpStatus.OK_200, "text/plain", answer.get().getBytes(US_ASCII), done);
        } else {
            Replies.text(response, HttpStatus.NOT_FOUND_404, "There is no such challenge.", done);
        }
    }

    private String secureUrlOf(Request request) {
        URI known = settings.publicUrl();
        HttpURI.Mutable url = HttpURI.build(request.getHttpURI()).scheme(HttpScheme.HTTPS);
        return (known == null
                        ? url.host(Objects.requireNonNullElse(settings.domain(), Request.getServerName(request)))
                                .port(secure.getLocalPort())
                        : url.host(known.getHost()).port(known.getPort()))
                .asString();
    }
}
