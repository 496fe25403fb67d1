package dev.hindsight.webapp;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.encoder.Encoder;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Gathers pages, loader, compiled client, shaders and maps into the one folder that the server serves and that
 * {@code export} copies. Everything under {@code assets/} is named by its content, so it can be cached for ever.
 */
public final class SiteBuilder {
    private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

    private final Map<String, byte[]> files = new TreeMap<>();
    private final List<Asset> assets = new ArrayList<>();

    private SiteBuilder() {}

    /** Takes the project's root, the folder to fill, the zip and the npm package to write, and the version. */
    public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
        Brotli4jLoader.ensureAvailability();
        Path project = Path.of(arguments[0]);
        Path sources = project.resolve("webapp/src/main");
        var site = new SiteBuilder();
        site.addAssets(project.resolve("web-client/target/client"));
        site.addAssets(project.resolve("shared/src/main/resources/maps"));
        site.addPageAssets(sources.resolve("assets"));
        site.addLinkedSources(project, sources.resolve("views/lab-1-course.html"));
        site.addBundles(
                filesUnder(sources.resolve("views")), filesUnder(project.resolve("web-client/src/main/shaders")));
        site.addPages(sources.resolve("pages"));
        site.addLoader(sources.resolve("loader"));

        site.writeFolder(Path.of(arguments[1]), Sources.trimmed(sources.resolve("loader/add-slash.js")));
        site.writeZip(Path.of(arguments[1]), Path.of(arguments[2]));
        NpmPackage.write(project, site.assets, arguments[4], Path.of(arguments[3]));
    }

    private void addAssets(Path folder) throws IOException, NoSuchAlgorithmException {
        for (Path file : filesUnder(folder)) {
            String name = folder.relativize(file).toString().replace('\\', '/');
            if (name.endsWith(".js.map") || name.contains("/")) {
                // A source map and its sources, which only scripts/dev builds, refer to each other by plain names.
                files.put("assets/" + name, Files.readAllBytes(file));
            } else {
                addAsset(name, Files.readAllBytes(file));
            }
        }
    }

    private void addPageAssets(Path folder) throws IOException, NoSuchAlgorithmException {
        for (Path file : filesUnder(folder)) {
            String name = file.getFileName().toString();
            boolean isCode = name.endsWith(".js") || name.endsWith(".css");
            addAsset(name, isCode ? bytes(Sources.trimmed(file)) : Files.readAllBytes(file));
        }
    }

    private void addAsset(String name, byte[] content) throws NoSuchAlgorithmException {
        String hash =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content), 0, 6);
        int dot = name.lastIndexOf('.');
        String path = "assets/" + name.substring(0, dot) + "." + hash + name.substring(dot);
        files.put(path, content);
        assets.add(new Asset(name, path, content));
    }

    /** Each scene of the lab links to the class that does its work. As text, a browser shows it and does not save it. */
    private void addLinkedSources(Path project, Path course) throws IOException, NoSuchAlgorithmException {
        Pattern link = Pattern.compile("data-source=\"([^\"]+)\"");
        for (String source : link.matcher(Files.readString(course))
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList()) {
            Path file = project.resolve(source);
            addAsset(file.getFileName().toString().replace(".java", ".txt"), bytes(Sources.textOf(file)));
        }
    }

    private void addPages(Path folder) throws IOException {
        for (Path page : filesUnder(folder)) {
            String html = Files.readString(page);
            for (Asset asset : assets) {
                html = html.replace("\"assets/" + asset.name() + "\"", '"' + asset.path() + '"');
            }
            files.put(page.getFileName().toString(), bytes(html));
        }
    }

    private void addLoader(Path folder) throws IOException {
        files.put("hindsight.js", bytes(Loader.forSite(folder, assets)));
        files.put("hindsight.d.ts", Files.readAllBytes(folder.resolve("hindsight.d.ts")));
    }

    /** The replay viewer's markup is apart, since it comes only with the program that has the viewer. */
    private void addBundles(List<Path> views, List<Path> shaders) throws IOException, NoSuchAlgorithmException {
        List<Path> replay = named("game-in-replay", views);
        addBundle("replay.json", replay);
        for (String element : List.of("game", "lab")) {
            List<Path> parts = new ArrayList<>(named(element, views));
            parts.removeAll(replay);
            parts.addAll(shaders);
            addBundle(element + ".json", parts);
        }
    }

    private static List<Path> named(String prefix, List<Path> files) {
        return files.stream()
                .filter(file -> file.getFileName().toString().startsWith(prefix))
                .toList();
    }

    /** One JSON object of file names and texts, so that markup, styles and shaders cost a single request. */
    private void addBundle(String name, List<Path> parts) throws IOException, NoSuchAlgorithmException {
        Map<String, String> texts = new TreeMap<>();
        for (Path file : parts) {
            texts.put(file.getFileName().toString(), Sources.trimmed(file));
        }
        addAsset(name, bytes(JSON.toJson(texts)));
    }

    /** The files with their compressed copies. A page goes without, since its owner may edit it. */
    private List<String> exportedFrom(Path folder) {
        return files.keySet().stream()
                .flatMap(file -> file.endsWith(".html") ? Stream.of(file) : Stream.of(file, file + ".br", file + ".gz"))
                .filter(name -> Files.exists(folder.resolve(name)))
                .toList();
    }

    private void writeZip(Path folder, Path zip) throws IOException {
        try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (String name : exportedFrom(folder)) {
                out.putNextEntry(new ZipEntry(name));
                Files.copy(folder.resolve(name), out);
            }
        }
    }

    private void writeFolder(Path folder, String inlineScript) throws IOException {
        for (Path stale : filesUnder(folder)) {
            Files.delete(stale);
        }
        for (var file : files.entrySet()) {
            writeWithCompressedCopies(folder.resolve(file.getKey()), file.getValue());
        }
        Files.write(folder.resolve("files.txt"), files.keySet());
        Files.write(folder.resolve("exported.txt"), exportedFrom(folder));

        // An exported front page runs its room by itself. The server serves this one in its place.
        String frontPage = Files.readString(folder.resolve("index.html"))
                .replace("<title>", "<script>" + inlineScript + "</script>\n  <title>");
        writeWithCompressedCopies(
                folder.resolve("index-with-server.html"),
                bytes(frontPage.replace("<hindsight-game", "<hindsight-game server=\"./\"")));
    }

    /** Brotli is smaller, but browsers ask for it only over HTTPS. A picture gains too little, and gets neither. */
    private static void writeWithCompressedCopies(Path target, byte[] content) throws IOException {
        Files.createDirectories(target.getParent());
        Files.write(target, content);
        var gzipped = new ByteArrayOutputStream();
        try (var out = new SmallestGzip(gzipped)) {
            out.write(content);
        }
        if (gzipped.size() < content.length * 0.95) {
            Files.write(Path.of(target + ".gz"), gzipped.toByteArray());
            Files.write(Path.of(target + ".br"), Encoder.compress(content, new Encoder.Parameters().setQuality(11)));
        }
    }

    private static final class SmallestGzip extends GZIPOutputStream {
        SmallestGzip(OutputStream out) throws IOException {
            super(out);
            def.setLevel(Deflater.BEST_COMPRESSION);
        }
    }

    private static List<Path> filesUnder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
