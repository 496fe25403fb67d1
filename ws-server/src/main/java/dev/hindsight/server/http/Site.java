package dev.hindsight.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;

/** The pages and the client, as the build left them on the class path. */
public final class Site {
    private final Map<String, byte[]> files = new TreeMap<>();

    private Site(String folder) throws IOException {
        for (String path : new String(read(folder + "/files.txt"), UTF_8)
                .lines()
                .filter(line -> !line.isBlank())
                .toList()) {
            files.put(path, read(folder + "/" + path));
        }
    }

    public static Site bundled() throws IOException {
        return new Site("web");
    }

    /** By relative path. */
    public Map<String, byte[]> files() {
        return Collections.unmodifiableMap(files);
    }

    /** Assets are named by content, so their names tell one build of the client from another. */
    public String version() {
        return digest(String.join("\n", files.keySet()).getBytes(UTF_8));
    }

    static String digest(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content), 0, 8);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static byte[] read(String resource) throws IOException {
        try (InputStream in = Site.class.getResourceAsStream("/" + resource)) {
            if (in == null) {
                throw new IOException("this build lacks " + resource + "; build it again with mvn package");
            }
            return in.readAllBytes();
        }
    }
}
