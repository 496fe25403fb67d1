package dev.hindsight.server.http;

import dev.hindsight.server.host.Cluster;
import java.util.List;
import java.util.Locale;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** Says which pages may use the API and the socket: the server's own, other nodes', and those that the host allows. */
final class Origins {
    private final List<String> allowed;
    private final Addresses addresses;
    private final Cluster cluster;

    Origins(List<String> allowed, Addresses addresses, Cluster cluster) {
        this.allowed = allowed.stream().map(Origins::originOf).toList();
        this.addresses = addresses;
        this.cluster = cluster;
    }

    /** Only a browser sends an origin, and only a browser can be led to act for a page that its user does not trust. */
    boolean allow(Request request) {
        String header = request.getHeaders().get(HttpHeader.ORIGIN);
        if (header == null || allowed.contains("*")) {
            return true;
        }
        String origin = originOf(header);
        return allowed.contains(origin)
                || isOn(origin, request.getHeaders().get(HttpHeader.HOST))
                || (addresses.isFromTrustedProxy(request)
                        && isOn(origin, request.getHeaders().get(HttpHeader.X_FORWARDED_HOST)))
                || cluster.recentNodeUrls().stream()
                        .anyMatch(url -> originOf(url).equals(origin));
    }

    /** Behind a TLS proxy the server cannot know its own scheme. */
    private static boolean isOn(String origin, @Nullable String host) {
        return host != null
                && (origin.equals(originOf("http://" + host)) || origin.equals(originOf("https://" + host)));
    }

    private static String originOf(String url) {
        return url.trim()
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^(\\w+://[^/]*).*", "$1")
                .replaceFirst("^(http://.*):80$", "$1")
                .replaceFirst("^(https://.*):443$", "$1");
    }
}
