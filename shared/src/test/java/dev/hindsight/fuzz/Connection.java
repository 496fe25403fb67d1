package dev.hindsight.fuzz;

import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.net.link.DualLink;
import dev.hindsight.engine.net.link.SimulatedLink;
import java.util.function.DoubleSupplier;

/** A WebSocket and a datagram path with no delay. The fuzzer writes to one end, and the code under test holds the other. */
final class Connection {
    final DualLink link;
    private final SimulatedLink socket;
    private final SimulatedLink path;

    Connection(DoubleSupplier clockMs) {
        Conditions reliable = new Conditions();
        reliable.tcp = true;
        socket = new SimulatedLink(reliable, 1, clockMs);
        path = new SimulatedLink(new Conditions(), 1, clockMs);
        link = new DualLink(socket.serverEnd, clockMs);
        link.attach(path.serverEnd);
    }

    void send(Messages.Message message) {
        (message.has(Messages.DATAGRAM) ? path : socket).clientEnd.send(message.bytes(), message.bytes().length, true);
    }
}
