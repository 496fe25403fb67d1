package dev.hindsight.server.host;

import dev.hindsight.engine.net.link.Link;

/** A person's link, which the server can also turn away with a reason. */
public interface PlayerLink extends Link {
    void refuse(Refusal refusal);
}
