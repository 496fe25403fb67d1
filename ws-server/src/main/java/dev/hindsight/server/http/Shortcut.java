package dev.hindsight.server.http;

import java.util.List;

/** A way to the network past Jetty's queues, for when nothing waits in them. */
interface Shortcut {
    Shortcut NONE = messages -> false;

    /** Sends them as binary messages, after all that was written before. False, with none sent, if it cannot just now. */
    boolean send(List<byte[]> messages);
}
