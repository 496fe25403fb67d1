package dev.hindsight.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.hindsight.room.protocol.Goodbye;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DrainIT {
    @Test
    void anEmptyServerExitsWithoutWaiting() throws IOException {
        try (RunningJar jar = new RunningJar("--drain", "3600")) {
            jar.createRoom("{}");

            Programs.stop(jar.process);

            assertThat(jar.process.exitValue()).isZero();
        }
    }

    @Test
    void aDrainTellsThePlayersTakesNoRoomsAndEndsWhenTheyLeave() throws IOException {
        try (RunningJar jar = new RunningJar("--drain", "3600")) {
            TestClient visitor = new TestClient(jar.url, "").playing();

            jar.process.destroy();

            visitor.until(
                    "it is told",
                    () -> Optional.ofNullable(visitor.client.chat.poll())
                            .filter(line -> line.text().contains("shuts down"))
                            .isPresent());
            assertThat(jar.get("readyz").statusCode()).isEqualTo(503);
            assertThat(jar.get("healthz").statusCode()).isEqualTo(200);
            assertThat(jar.post("{}").statusCode()).isEqualTo(503);
            assertThat(new TestClient(jar.url, "").awaitClose()).isEqualTo(4503);
            visitor.playing().close();
            Waits.until("it exits", () -> !jar.process.isAlive());
        }
    }

    @Test
    void atTheDeadlinePlayersAreSentAwayAndTheReplayIsClosed(@TempDir Path replays) throws IOException {
        try (RunningJar jar = new RunningJar("--drain", "1", "--replays", replays.toString())) {
            TestClient visitor = new TestClient(jar.url, "?mode=deathmatch").playing();
            Waits.until("the file is begun", () -> replays.toFile().list().length == 1);
            String name = replays.toFile().list()[0];
            assertThat(jar.get("replays/" + name).statusCode()).isEqualTo(200);
            assertThat(jar.get("replays/").statusCode()).isEqualTo(404);
            assertThat(name + jar.log()).doesNotContain(visitor.room());

            Programs.stop(jar.process);

            visitor.awaitClose();
            assertThat(visitor.client.goodbye().reason()).isEqualTo(Goodbye.Reason.ROOM_CLOSED);
            JsonObject report = RunningJar.run("replay", replays.resolve(name).toString(), "--json")
                    .json();
            assertThat(report.get("complete").getAsBoolean()).isTrue();
            assertThat(report.get("players").toString()).contains("Visitor");
        }
    }
}
