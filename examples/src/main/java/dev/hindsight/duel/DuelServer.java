package dev.hindsight.duel;

import dev.hindsight.engine.jetty.SimpleWebServer;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.session.SimpleServer;
import java.io.IOException;

/** Serves the page and runs the match. */
public final class DuelServer {
    private DuelServer() {}

    public static void main(String[] arguments) throws IOException {
        int port = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 8090;
        SimpleServer match = new SimpleServer(new Duel(), Duel::spawn, new Switches());
        SimpleWebServer web = SimpleWebServer.start("127.0.0.1", port, "web", match::accept, match::tick);
        System.out.println("Open http://127.0.0.1:" + web.port() + "/ in two tabs.");
    }
}
