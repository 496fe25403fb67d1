package dev.hindsight.engine.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.game.Game;
import dev.hindsight.level.Level;
import dev.hindsight.level.MapText;
import dev.hindsight.replay.Replays;
import dev.hindsight.room.LoadedMap;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A replay shows its map as it was played, though the same text now gives another. */
class ReplayMapTest {
    /** The hashes are those that the first release's check-map prints. */
    @ParameterizedTest
    @CsvSource({"quake2-water, e802fcf7", "single-player-wall, a38edf07", "train-with-a-loop, e029254a"})
    void aFileOfTheFirstReleaseKeepsItsWallsAndTrainsAndANewOneHasTodays(String name, String releasedHash) {
        Level today = MapText.fixture(name);
        List<byte[]> pieces = new ArrayList<>();
        LoadedMap.of(today).replayChunk().writeTo(pieces::add);

        assertThat(Replays.levelOf(recordingWith(pieces)).geometryHash())
                .isEqualTo(today.geometryHash())
                .isNotEqualTo(releasedHash);
        // That release wrote no chunk of rules.
        pieces.removeIf(piece -> piece.length > Format.CHECKSUM_BYTES && piece[0] == Format.MAP_RULES);
        assertThat(Replays.levelOf(recordingWith(pieces)).geometryHash()).isEqualTo(releasedHash);
    }

    @Test
    void aMapOfLaterRulesIsRefused() {
        List<byte[]> pieces = new ArrayList<>();
        new MapChunk("later", MapText.fixture("quake2-water").source(), Level.RULES + 1).writeTo(pieces::add);

        assertThatThrownBy(() -> Replays.levelOf(recordingWith(pieces))).hasMessageContaining("newer Hindsight");
    }

    private static Recording recordingWith(List<byte[]> map) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Recorder recorder = new Recorder(Game.STANDARD.schema, file::writeBytes);
        map.forEach(file::writeBytes);
        Frame frame = new Frame(Game.STANDARD.schema);
        frame.clear(0);
        recorder.record(frame);
        return Recording.ofFile(file.toByteArray());
    }
}
