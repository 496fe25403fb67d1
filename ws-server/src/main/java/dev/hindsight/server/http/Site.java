package dev.hindsight.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The pages and the client, as the build left them on the class path. */
public final class Site {
    static final String FOLDER = "web";

    private final List<String> paths;

    private Site() throws IOException {
        paths = new String(read("files.txt"), UTF_8).lines().toList();
    }

    public static Site bundled() throws IOException {
        return new Site();
    }

    /** Relative, and sorted. */
    public List<String> paths() {
        return paths;
    }

    /** Assets are named by content, so their names tell one build of the client from another. */
    public String version() {
        return UUID.nameUUIDFromBytes(String.join("\n", paths).getBytes(UTF_8)).toString();
    }

    /** The Brotli and gzip copies that the build made of a file. A page has none here, since its owner may edit it. */
    public List<String> compressedCopiesOf(String path) {
        return Stream.of(path + ".br", path + ".gz")
                .filter(copy -> !path.endsWith(".html") && Site.class.getResource("/" + FOLDER + "/" + copy) != null)
                .toList();
    }

    public byte[] read(String path) throws IOException {
        try (InputStream in = Site.class.getResourceAsStream("/" + FOLDER + "/" + path)) {
            if (in == null) {
                throw new IOException("this build lacks " + path + "; build it again with mvn package");
            }
            return in.readAllBytes();
        }
    }
}
