package dev.hindsight.server.cli;

import java.net.URI;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Checks options as the parser cannot. A miss is bad usage, with exit code 2. */
final class Usage {
    private static final int DAY_SECONDS = 86_400;

    private Usage() {}

    static int inRange(CommandSpec command, String option, int value, int lowest, int highest) {
        if (value < lowest || value > highest) {
            throw error(command, option + " must be from " + lowest + " to " + highest + ", but is " + value);
        }
        return value;
    }

    static int seconds(CommandSpec command, String option, int value, int lowest) {
        return inRange(command, option, value, lowest, DAY_SECONDS);
    }

    /** Gives it with a trailing slash, so that routes resolve under its path. */
    static URI baseUrl(CommandSpec command, String option, String text) {
        try {
            URI url = URI.create(text.endsWith("/") ? text : text + "/");
            if (List.of("http", "https").contains(String.valueOf(url.getScheme()))
                    && url.getHost() != null
                    && url.getQuery() == null
                    && url.getFragment() == null) {
                return url;
            }
        } catch (IllegalArgumentException e) {
            // It gets the same answer as any other text that is no base URL.
        }
        throw error(command, option + " must be a URL such as https://example.org/play/");
    }

    static ParameterException error(CommandSpec command, String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
