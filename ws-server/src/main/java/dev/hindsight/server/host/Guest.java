package dev.hindsight.server.host;

import dev.hindsight.net.Link;

/** A person's link, which the server can also turn away with a reason. */
public interface Guest extends Link {

    void refuse(Refusal refusal);
}
