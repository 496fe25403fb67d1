package dev.hindsight.server.cli;

import dev.hindsight.server.data.DiskFiles;
import dev.hindsight.server.http.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write the pages, the loader and the game, for static hosting.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ExportCommand implements Callable<Integer> {
    private record Report(String folder, int files, long bytes) {}

    @Parameters(
            paramLabel = "DIR",
            description = "The folder to write to. Files of the same name are replaced, and others are kept.")
    private Path folder;

    @Mixin
    private Reporter reporter;

    @Override
    public Integer call() throws Failure {
        try {
            Site site = Site.bundled();
            List<String> names = site.exportedPaths();
            long bytes = 0;
            for (String name : names) {
                Path path = folder.toAbsolutePath().resolve(name);
                DiskFiles.ensureFolder(Objects.requireNonNull(path.getParent()));
                bytes += Files.size(Files.write(path, site.read(name)));
            }
            reporter.print(new Report(folder.toString(), names.size(), bytes));
            return 0;
        } catch (IOException e) {
            throw Failure.of("export to", folder, e);
        }
    }
}
