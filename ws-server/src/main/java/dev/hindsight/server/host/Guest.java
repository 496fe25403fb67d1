package dev.hindsight.server.host;

import dev.hindsight.engine.net.link.Link;

/** A person's link, which the server can also turn away with a reason. */
public interface Guest extends Link {

    void refuse(Refusal refusal);

    /** A link may hold back what it is given to send until this call, which follows each tick. */
    void flush();
}
