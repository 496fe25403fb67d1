package dev.hindsight.server.cli;

import dev.hindsight.engine.replay.MemorySink;
import dev.hindsight.game.Game;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.lab.simulate.Simulation;
import dev.hindsight.lab.simulate.SimulationOptions;
import dev.hindsight.room.LoadedMap;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options are read as text and checked in the shared module, so that a page's simulate() takes exactly the same. */
@Command(
        name = "simulate",
        description = "Run a server and clients on a simulated link and clock, as fast as possible, and report.",
        modelTransformer = SimulateCommand.Options.class)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SimulateCommand implements Callable<Integer> {
    static final class Options implements CommandLine.IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            add(command, "--scenario", "NAME", "roam, range or match (roam).");
            add(command, "--map", "NAME|FILE", "A shipped map or a .map file (the mode's usual map).");
            add(
                    command,
                    "--mode",
                    "MODE",
                    Modes.STANDARD.inWords() + " (" + Modes.STANDARD.fallback().id() + ").");
            add(command, "--hero", "NAME", "One hero for all (dealt in turn).");
            add(command, "--clients", "N", "From 1 to 12 (12).");
            add(command, "--seconds", "S", "Simulated time (60).");
            add(command, "--seed", "N", "The same options give the same report (1).");
            add(command, "--rtt", "MS[,MS...]", "Round trips, dealt in turn (0).");
            add(command, "--jitter", "MS", "Each message is delayed by up to this much more (0).");
            add(command, "--loss", "PERCENT", "The share of messages that is lost (0).");
            add(command, "--bandwidth", "KBIT", "In each direction (unlimited).");
            add(command, "--link", "KIND", "datagram drops and reorders; tcp stalls (datagram).");
            add(command, "--outage", "START_S:LENGTH_MS", "Nothing gets through for this long.");
            add(command, "--max-rewind", "MS", "How far back a shot may be judged (288).");
            add(command, "--snapshot-every", "TICKS", "The server sends a snapshot once in 1 to 16 ticks (1).");
            add(command, "--interpolation", "MS", "A fixed delay for drawing others, up to 500 (auto).");
            add(
                    command,
                    "--off",
                    "LIST",
                    "Any of prediction, reconciliation, interpolation, rewind, bounds, redundancy, dilation, culling.");
            return command;
        }

        private static void add(CommandSpec command, String name, String label, String description) {
            command.addOption(OptionSpec.builder(name)
                    .type(String.class)
                    .paramLabel(label)
                    .description(description)
                    .build());
        }
    }

    @Spec
    private CommandSpec command;

    @Option(names = "--sync-test", description = "Roll back and resimulate on every tick, and fail on any difference.")
    private boolean syncTest;

    @Option(names = "--record", paramLabel = "FILE", description = "Write a replay.")
    private @Nullable Path record;

    @Option(names = "--trace", paramLabel = "FILE", description = "Write a CSV with a row for each client and tick.")
    private @Nullable Path trace;

    @Mixin
    private Reporter reporter;

    @Override
    public Integer call() throws Failure {
        MemorySink replay = new MemorySink();
        Simulation simulation;
        try {
            SimulationOptions options = new SimulationOptions(Game.STANDARD, this::textOf);
            simulation = new Simulation(
                    options, LoadedMap.of(MapArgument.load(options.map)), record == null ? null : replay);
        } catch (IllegalArgumentException e) {
            throw Usage.error(command, String.valueOf(e.getMessage()).replaceFirst("\\.$", ""));
        }
        // Writing nothing first finds a bad path before the run, and not after it.
        save(new byte[0]);
        Map<String, @Nullable Object> report = trace == null ? simulation.run() : runTraced(simulation, trace);
        save(Objects.requireNonNullElse(replay.finished(), new byte[0]));
        reporter.print(report);
        if (report.get("firstDesync") != null) {
            throw new Failure("the sync test found a difference: " + report.get("firstDesync"));
        }
        return 0;
    }

    private static Map<String, @Nullable Object> runTraced(Simulation simulation, Path file) throws Failure {
        try (Writer csv = Files.newBufferedWriter(file)) {
            StringBuilder lines = new StringBuilder();
            simulation.traceTo(line -> lines.append(line).append('\n'));
            for (boolean over = false; !over; lines.setLength(0)) {
                over = simulation.advance(1);
                csv.append(lines);
            }
        } catch (IOException e) {
            throw Failure.of("write the trace", file, e);
        }
        return simulation.report();
    }

    private @Nullable String textOf(String camelCaseName) {
        String flag = "--" + camelCaseName.replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT);
        return flag.equals("--sync-test")
                ? Boolean.toString(syncTest)
                : command.findOption(flag).getValue();
    }

    private void save(byte[] replay) throws Failure {
        if (record != null) {
            try {
                Files.write(record, replay);
            } catch (IOException e) {
                throw Failure.of("write the replay", record, e);
            }
        }
    }
}
