package dev.hindsight.server.http;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jetty.server.ServerConnector;

/** The TCP ports of one server. They open before Jetty starts, so that a failure can name its option. */
final class Ports {
    private final Map<String, ServerConnector> byOption = new LinkedHashMap<>();

    ServerConnector add(String option, InetSocketAddress address, ServerConnector connector) {
        connector.setHost(
                address.getAddress().isAnyLocalAddress()
                        ? null
                        : address.getAddress().getHostAddress());
        connector.setPort(address.getPort());
        connector.getServer().addConnector(connector);
        byOption.put(option, connector);
        return connector;
    }

    void open() throws IOException {
        for (Map.Entry<String, ServerConnector> port : byOption.entrySet()) {
            try {
                port.getValue().open();
            } catch (IOException e) {
                String cause = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
                throw new IOException(explain(cause, port.getValue().getPort(), port.getKey()), e);
            }
        }
    }

    void close() {
        byOption.values().forEach(ServerConnector::close);
    }

    /** The JDK has one exception for all of these, so only the system's own words tell them apart. */
    static String explain(String cause, int port, String option) {
        if (cause.contains("in use")) {
            return "port " + port + " is already in use; stop what uses it, or choose another with " + option;
        }
        if (cause.contains("Permission denied")) {
            return "port " + port
                    + " needs privilege; give the server CAP_NET_BIND_SERVICE, as the systemd unit does, or "
                    + "forward the port to one above 1023 and name that with " + option;
        }
        return "cannot listen on port " + port + " (" + cause + "); check " + option + " and the address to bind";
    }
}
