package dev.hindsight.engine.jetty;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A page's scheme, host and port, in a form that can be compared. */
public record Origin(String text) {
    /** Takes an Origin header, or any URL. */
    public static Origin of(String url) {
        return new Origin(url.trim()
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^(\\w+://[^/]*).*", "$1")
                .replaceFirst("^(http://.*):80$", "$1")
                .replaceFirst("^(https://.*):443$", "$1"));
    }

    /** Either scheme will do, since behind a TLS proxy a server cannot know its own. */
    public boolean isOn(@Nullable String hostHeader) {
        return hostHeader != null && (equals(of("http://" + hostHeader)) || equals(of("https://" + hostHeader)));
    }
}
