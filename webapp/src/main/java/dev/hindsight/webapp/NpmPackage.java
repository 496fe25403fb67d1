package dev.hindsight.webapp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Writes the loader, its types and its assets as the tarball that {@code npm install} takes. It needs no Node. */
final class NpmPackage {
    /** Only the site's own pages use these. */
    private static final List<String> PAGE_ASSETS = List.of("icon.svg", "page.css", "page.js");

    /** One date for every file, so that the same sources give the same bytes. */
    private static final Instant FILE_DATE = Instant.parse("2000-01-01T00:00:00Z");

    private NpmPackage() {}

    static void write(Path project, List<Asset> siteAssets, String version, Path tarball) throws IOException {
        Path loader = project.resolve("webapp/src/main/loader");
        Path npm = project.resolve("webapp/src/main/npm");
        Path notices = project.resolve("ws-server/src/main/resources/META-INF");
        List<Asset> assets = siteAssets.stream()
                .filter(asset -> !PAGE_ASSETS.contains(asset.name()))
                .map(NpmPackage::unlikeASourceMap)
                .toList();

        Map<String, byte[]> files = new TreeMap<>();
        assets.forEach(asset -> files.put(asset.path(), asset.content()));
        files.put("hindsight.js", Loader.forBundlers(loader, assets).getBytes(UTF_8));
        String manifest = Sources.textOf(npm.resolve("package.json")).replace("${version}", version);
        files.put("package.json", manifest.getBytes(UTF_8));
        for (Path file : List.of(
                loader.resolve("hindsight.d.ts"),
                npm.resolve("react.d.ts"),
                npm.resolve("README.md"),
                npm.resolve("THIRD-PARTY.txt"),
                notices.resolve("licenses/Apache-2.0.txt"),
                project.resolve("LICENSE"))) {
            files.put(file.getFileName().toString(), Sources.textOf(file).getBytes(UTF_8));
        }
        writeTarball(files, tarball);
    }

    /** Many deployments delete or hide every {@code *.map}, to keep their source maps private. */
    private static Asset unlikeASourceMap(Asset asset) {
        return asset.name().endsWith(".map") ? new Asset(asset.name(), asset.path() + ".txt", asset.content()) : asset;
    }

    private static void writeTarball(Map<String, byte[]> files, Path tarball) throws IOException {
        try (var out = new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(tarball)))) {
            for (var file : files.entrySet()) {
                var entry = new TarArchiveEntry("package/" + file.getKey());
                entry.setSize(file.getValue().length);
                entry.setModTime(FILE_DATE.toEpochMilli());
                out.putArchiveEntry(entry);
                out.write(file.getValue());
                out.closeArchiveEntry();
            }
        }
    }
}
