package dev.hindsight.engine.harness;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Hashes;
import dev.hindsight.engine.net.MatchClient;
import dev.hindsight.engine.net.MatchServer;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.SimulatedLink;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs a server and any number of clients, a millisecond at a time. */
public class Stepper {
    /** Called after each of the server's ticks. */
    public Consumer<Frame> onTick = frame -> {};

    private final MatchServer server;
    private final int seed;
    private final List<SimulatedClient<?>> clients = new ArrayList<>();
    private int nowMs;

    public Stepper(MatchServer server, int seed) {
        this.server = server;
        this.seed = seed;
    }

    /** Connects a client, which is made from its end of the link. */
    public final <C extends MatchClient> SimulatedClient<C> join(Conditions conditions, Function<Link, C> client) {
        SimulatedClient<C> joined = new SimulatedClient<>(connect(conditions), conditions, 1, client);
        add(joined);
        return joined;
    }

    protected final void add(SimulatedClient<?> client) {
        clients.add(client);
    }

    /** A link that the server has accepted, with nobody at the other end yet. */
    public final SimulatedLink connect(Conditions conditions) {
        SimulatedLink link = new SimulatedLink(conditions, Hashes.mix(seed, clients.size()), this::nowMs);
        server.accept(link.serverEnd);
        return link;
    }

    public final void stepMs() {
        nowMs++;
        if (nowMs % Ticks.MS == 0) {
            onTick.accept(server.tick(nowMs));
        }
        for (int index = 0; index < clients.size(); index++) {
            clients.get(index).step(nowMs);
        }
    }

    public final void runMs(int ms) {
        for (int step = 0; step < ms; step++) {
            stepMs();
        }
    }

    public final double nowMs() {
        return nowMs;
    }
}
