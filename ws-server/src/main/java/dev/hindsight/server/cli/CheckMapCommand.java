package dev.hindsight.server.cli;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.level.Level;
import dev.hindsight.level.check.Warning;
import dev.hindsight.level.geometry.Bounds;
import dev.hindsight.level.geometry.Face;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check-map", description = "Load a map, and report what it holds and what is wrong.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CheckMapCommand implements Callable<Integer> {
    private record Extent(List<Double> min, List<Double> max) {}

    private record Report(
            int brushes,
            int solids,
            int triangles,
            int spawns,
            int movers,
            Extent bounds,
            int walkableSquareMetres,
            boolean payload,
            boolean control,
            String geometryHash,
            List<Warning> warnings) {}

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "A Quake .map file, or the name of a shipped map.")
    private String file;

    @Mixin
    private Reporter reporter;

    @Override
    public Integer call() throws Failure {
        Level level = MapArgument.load(file);
        Bounds box = level.bounds();
        JsonObject report = new Gson()
                .toJsonTree(new Report(
                        level.brushCount(),
                        level.solidCount(),
                        triangles(level),
                        level.spawns().size(),
                        level.movers().size(),
                        new Extent(
                                List.of(box.minX(), box.minY(), box.minZ()),
                                List.of(box.maxX(), box.maxY(), box.maxZ())),
                        WalkGraph.of(level).nodeCount(),
                        level.cartPath() != null,
                        level.controlPoint() != null,
                        level.geometryHash(),
                        level.warnings()))
                .getAsJsonObject();
        if (!reporter.isJson()) {
            report.addProperty("warnings", level.warnings().size());
            level.warnings()
                    .forEach(warning -> command.commandLine()
                            .getOut()
                            .println("line " + warning.line() + ": " + warning.message()));
        }
        reporter.print(report);
        return 0;
    }

    private static int triangles(Level level) {
        List<Face> faces = new ArrayList<>(level.geometry().faces());
        faces.addAll(level.decor());
        level.movers().forEach(mover -> faces.addAll(mover.geometry().faces()));
        level.gates().forEach(gate -> faces.addAll(gate.geometry().faces()));
        return faces.stream().mapToInt(Face::triangleCount).sum();
    }
}
