package dev.hindsight.server.http;

import java.util.List;
import java.util.function.BooleanSupplier;

/** A way to the network past Jetty's queues, for when nothing waits in them. */
interface Shortcut {
    Shortcut NONE = (messages, isOpen) -> false;

    /**
     * Sends them as binary messages, after all that was written before. False, with none sent, if it cannot just now. It
     * asks {@code isOpen} while nobody else can write, so that nothing follows a close frame.
     */
    boolean send(List<byte[]> messages, BooleanSupplier isOpen);
}
