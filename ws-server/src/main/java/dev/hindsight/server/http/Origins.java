package dev.hindsight.server.http;

import dev.hindsight.engine.jetty.Origin;
import dev.hindsight.server.host.Cluster;
import java.util.List;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;

/** Says which pages may use the API and the socket: the server's own, other nodes', and those that the host allows. */
final class Origins {
    private final List<Origin> allowed;
    private final Addresses addresses;
    private final Cluster cluster;

    Origins(List<String> allowed, Addresses addresses, Cluster cluster) {
        this.allowed = allowed.stream().map(Origin::of).toList();
        this.addresses = addresses;
        this.cluster = cluster;
    }

    /** Only a browser sends an origin, and only a browser can be led to act for a page that its user does not trust. */
    boolean allow(Request request) {
        String header = request.getHeaders().get(HttpHeader.ORIGIN);
        if (header == null || allowed.contains(Origin.of("*"))) {
            return true;
        }
        Origin origin = Origin.of(header);
        return allowed.contains(origin)
                || origin.isOn(request.getHeaders().get(HttpHeader.HOST))
                || (addresses.isFromTrustedProxy(request)
                        && origin.isOn(request.getHeaders().get(HttpHeader.X_FORWARDED_HOST)))
                || cluster.recentNodeUrls().stream()
                        .anyMatch(url -> Origin.of(url).equals(origin));
    }
}
