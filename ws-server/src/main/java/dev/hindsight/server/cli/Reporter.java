package dev.hindsight.server.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Prints a command's report, for a person or for a script. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class Reporter {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    /** Takes a record or a JSON object. */
    void print(Object report) {
        Gson gson = new GsonBuilder().serializeNulls().disableHtmlEscaping().create();
        PrintWriter out = command.commandLine().getOut();
        if (json) {
            out.println(gson.toJson(report));
        } else {
            gson.toJsonTree(report)
                    .getAsJsonObject()
                    .asMap()
                    .forEach((key, value) -> out.printf("%-20s %s%n", key, plain(value)));
        }
        out.flush();
    }

    boolean isJson() {
        return json;
    }

    private static String plain(JsonElement value) {
        if (value.isJsonObject()) {
            return String.join(
                    ", ",
                    value.getAsJsonObject().entrySet().stream()
                            .map(entry -> entry.getKey() + " " + plain(entry.getValue()))
                            .toList());
        }
        if (value.isJsonArray()) {
            return "["
                    + String.join(
                            ", ",
                            value.getAsJsonArray().asList().stream()
                                    .map(Reporter::plain)
                                    .toList()) + "]";
        }
        // A file's own text must not steer the terminal.
        return value.isJsonNull() ? "none" : value.getAsString().replaceAll("[\\p{Cc}\\p{Cf}]", "?");
    }
}
