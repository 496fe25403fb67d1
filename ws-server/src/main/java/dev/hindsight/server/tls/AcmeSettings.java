package dev.hindsight.server.tls;

import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * What to ask for, and whom.
 *
 * @param domain in lower-case ASCII
 * @param email the account's contact, or null for none
 */
public record AcmeSettings(
        String domain, URI directory, @Nullable String email) {}
