package dev.hindsight.server;

import java.io.IOException;
import java.nio.file.Path;

/** A real redis-server with a password, which keeps nothing across a restart. */
public final class RedisProcess implements AutoCloseable {
    public static final String PASSWORD = "open-sesame";

    private final String program = Programs.require("redis-server");
    private final int port = Programs.freePort();
    private final Path folder;
    private Process process;

    public RedisProcess(Path folder) throws IOException {
        this.folder = folder;
        start();
    }

    public void start() throws IOException {
        process = Programs.startListening(
                port,
                folder.resolve("redis.log"),
                program,
                "--bind",
                "127.0.0.1",
                "--port",
                "" + port,
                "--save",
                "",
                "--dir",
                folder.toString(),
                "--requirepass",
                PASSWORD);
    }

    public String url() {
        return "redis://:" + PASSWORD + "@127.0.0.1:" + port;
    }

    @Override
    public void close() {
        Programs.stop(process);
    }
}
