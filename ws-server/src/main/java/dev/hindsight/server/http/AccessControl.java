package dev.hindsight.server.http;

import dev.hindsight.server.host.Destination;
import dev.hindsight.server.host.Matchmaker;
import dev.hindsight.server.host.Metrics;
import dev.hindsight.server.host.Refusal;
import org.eclipse.jetty.server.Request;

/** The checks that the API and the socket share. */
record AccessControl(Addresses addresses, Origins origins, Quotas quotas, Matchmaker matchmaker, Metrics metrics) {
    void checkOrigin(Request request) throws Refusal {
        if (!origins.allow(request)) {
            throw new Refusal(
                    403, "This server does not allow pages from that origin. Its host can add it with --allow-origin.");
        }
    }

    /** Looks up a code, and counts a wrong one against the address. */
    Destination find(String code, String address) throws Refusal {
        quotas.checkCodeAttempt(address);
        try {
            return matchmaker.find(code);
        } catch (Refusal refusal) {
            quotas.countWrongCode(address);
            throw refusal;
        }
    }
}
