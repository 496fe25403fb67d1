package dev.hindsight.server.http;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.InetAddressSet;
import org.jspecify.annotations.Nullable;

/** Says whom a request counts against. */
public final class Addresses {
    /** Stands for a caller that no limit by address applies to. */
    static final String EXEMPT = "";

    /** A literal address, with an optional port. A host name must never get as far as a look-up. */
    private static final Pattern LITERAL = Pattern.compile(
            "(?<v4>(?:(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)\\.){3}(?:25[0-5]|2[0-4]\\d|1?\\d?\\d))(?::\\d+)?|\\[?(?<v6>[0-9a-fA-F]*:[0-9a-fA-F:.]+)(?:](?::\\d+)?)?");

    private final InetAddressSet trustedProxies = new InetAddressSet();

    /** Takes addresses, and ranges such as 10.0.0.0/8. */
    public Addresses(List<String> trustedProxies) {
        for (String proxy : trustedProxies) {
            if (literal(proxy.replaceFirst("/\\d+$", "")) == null) {
                throw new IllegalArgumentException(proxy);
            }
            this.trustedProxies.add(proxy);
        }
    }

    /** For a bare connection. A proxy's are not counted, since each carries a different person. */
    String ofConnection(InetAddress peer) {
        return peer.isLoopbackAddress() || trustedProxies.test(peer) ? EXEMPT : keyOf(peer);
    }

    String of(Request request) {
        return of(peerOf(request), request.getHeaders().getCSV(HttpHeader.X_FORWARDED_FOR, false));
    }

    /** Each proxy appends the address that it saw, so the list is true from its end up to the first stranger. */
    String of(InetAddress peer, List<String> forwardedFor) {
        if (!trustedProxies.test(peer)) {
            return ofConnection(peer);
        }
        InetAddress caller = peer;
        for (int i = forwardedFor.size() - 1; i >= 0 && trustedProxies.test(caller); i--) {
            InetAddress hop = literal(forwardedFor.get(i));
            if (hop == null) {
                break;
            }
            caller = hop;
        }
        return keyOf(caller);
    }

    boolean isFromTrustedProxy(Request request) {
        return trustedProxies.test(peerOf(request));
    }

    private static InetAddress peerOf(Request request) {
        return ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress()).getAddress();
    }

    /** One home gets a whole IPv6 /64. */
    private static String keyOf(InetAddress address) {
        return address instanceof Inet6Address
                ? HexFormat.of().formatHex(address.getAddress(), 0, 8)
                : address.getHostAddress();
    }

    private static @Nullable InetAddress literal(String text) {
        Matcher match = LITERAL.matcher(text.trim());
        try {
            return !match.matches()
                    ? null
                    : InetAddress.getAllByName(
                            match.group("v4") != null ? match.group("v4") : "[" + match.group("v6") + "]")[0];
        } catch (UnknownHostException e) {
            return null;
        }
    }
}
