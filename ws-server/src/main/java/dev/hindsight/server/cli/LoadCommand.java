package dev.hindsight.server.cli;

import dev.hindsight.game.mode.Modes;
import dev.hindsight.server.load.LoadRun;
import java.io.IOException;
import java.net.URI;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "load", description = "Fill new rooms with 12 real clients each, who run, aim and shoot.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class LoadCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Option(names = "--url", required = true, paramLabel = "URL", description = "The server's base URL.")
    private String url;

    @Option(names = "--rooms", paramLabel = "N", description = "How many rooms (1).")
    private int rooms = 1;

    @Option(names = "--seconds", paramLabel = "S", description = "How long to count, once all have joined (10).")
    private int seconds = 10;

    @Option(
            names = "--mode",
            paramLabel = "MODE",
            description = "${COMPLETION-CANDIDATES} (${DEFAULT-VALUE}).",
            completionCandidates = ModeIds.class)
    private String mode = Modes.STANDARD.fallback().id();

    @Option(names = "--map", paramLabel = "NAME", description = "One of the server's maps.")
    private @Nullable String map;

    @Option(names = "--churn", paramLabel = "S", description = "Replace one client in each room this often (never).")
    private int churnSeconds = 0;

    @Option(names = "--transport", paramLabel = "NAME", description = "websocket or datagram (websocket).")
    private String transport = "websocket";

    @Mixin
    private Reporter reporter;

    @Override
    public Integer call() throws Failure, InterruptedException {
        URI server = Usage.baseUrl(command, "--url", url.replaceFirst("^ws", "http"));
        Usage.inRange(command, "--rooms", rooms, 1, 500);
        Usage.seconds(command, "--seconds", seconds, 1);
        Usage.seconds(command, "--churn", churnSeconds, 0);
        if (Modes.STANDARD.byId(mode) == null) {
            throw Usage.error(command, "--mode must be " + Modes.STANDARD.inWords());
        }
        if (!List.of("websocket", "datagram").contains(transport)) {
            throw Usage.error(command, "--transport must be websocket or datagram");
        }
        try (LoadRun run = new LoadRun(server, rooms, mode, map, transport.equals("datagram"))) {
            LoadRun.Report report = run.measure(seconds, churnSeconds);
            reporter.print(report);
            if (report.dropped() > 0) {
                throw new Failure(
                        report.dropped() + " clients were dropped, the first with: " + report.firstDropReason());
            }
            return 0;
        } catch (IOException e) {
            throw new Failure(String.valueOf(e.getMessage()));
        }
    }

    /** Lists the modes in the help. */
    static final class ModeIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Modes.STANDARD.ids().iterator();
        }
    }
}
