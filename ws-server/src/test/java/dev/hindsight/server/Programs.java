package dev.hindsight.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Other people's servers, which tests start on loopback. */
public final class Programs {
    private static final int FIRST_PORT = 20_000;
    private static final int PORTS = 10_000;

    /** Two test runs on one machine start far apart. */
    private static final AtomicInteger NEXT_PORT =
            new AtomicInteger(ThreadLocalRandom.current().nextInt(PORTS));

    private Programs() {}

    /** Without the program the test is skipped, and says so; with CI=true it fails. */
    public static String require(String name) {
        Optional<Path> found = Stream.concat(
                        Pattern.compile(File.pathSeparator).splitAsStream(System.getenv("PATH")),
                        Stream.of("/usr/sbin"))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        String missing = name + " is not on PATH, so the tests that need it did not run";
        if (found.isEmpty()) {
            System.err.println(missing);
            assertThat(System.getenv("CI")).as(missing).isNotEqualTo("true");
        }
        Assumptions.assumeTrue(found.isPresent(), missing);
        return found.get().toString();
    }

    /** The kernel gives out no port this low by itself, so no other test's socket takes it before its server starts. */
    public static int freePort() throws IOException {
        for (int attempt = 0; attempt < PORTS; attempt++) {
            int port = FIRST_PORT + NEXT_PORT.getAndIncrement() % PORTS;
            try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            } catch (BindException taken) {
                // The next one may be free.
            }
        }
        throw new IOException("no port is free");
    }

    public static Process startListening(int port, Path log, String... command) throws IOException {
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Waits.until(command[0] + " listens", () -> {
            assertThat(process.isAlive()).as(Files.readString(log)).isTrue();
            return listens(port);
        });
        return process;
    }

    static void awaitListening(int port) {
        Waits.until("port " + port + " is open", () -> listens(port));
    }

    private static boolean listens(int port) {
        try (Socket probe = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return probe.isConnected();
        } catch (IOException e) {
            return false;
        }
    }

    public static void stop(Process process) {
        process.destroy();
        process.onExit().orTimeout(30, TimeUnit.SECONDS).join();
    }
}
