package dev.hindsight.client.career;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.client.score.Stat;
import dev.hindsight.game.match.Score;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class CareerTest {
    private static final class Memory implements Storage {
        final Map<String, String> texts = new TreeMap<>();
        boolean blocked;
        Runnable beforeNextWrite = () -> {};

        @Override
        public String read(String key) {
            return texts.getOrDefault(key, "");
        }

        @Override
        public boolean write(String key, String text) {
            Runnable interruption = beforeNextWrite;
            beforeNextWrite = () -> {};
            interruption.run();
            if (!blocked) {
                texts.put(key, text);
            }
            return !blocked;
        }

        @Override
        public void remove(String key) {
            texts.remove(key);
        }

        @Override
        public List<String> keys() {
            return List.copyOf(texts.keySet());
        }
    }

    private final Memory local = new Memory();
    private final Memory session = new Memory();
    private final CareerStore store = new CareerStore(local);

    private static Score score(int kills, int healing) {
        return new Score(kills, 0, 0, 100 * kills, healing, 0, 0, 0);
    }

    /** What a tab has after a reload. */
    private MatchTracker load() {
        return new MatchTracker(session, new CareerStore(local));
    }

    private void playInANewTab(String id, int kills) {
        MatchTracker tracker = new MatchTracker(new Memory(), store);
        tracker.play(id, "flint", Score.ZERO);
        tracker.finish(id, score(kills, 0), true);
    }

    private Tally tallyOf(String hero) {
        return store.load().career().of(hero);
    }

    @Test
    void eachHeroGetsWhatWasDoneAsThatHeroEvenAcrossAReload() {
        MatchTracker tracker = load();
        tracker.play("a", "flint", Score.ZERO);
        tracker.play("a", "rime", score(3, 0));
        tracker.play("a", "solder", score(3, 0));
        tracker = load();
        tracker.play("a", "solder", score(3, 200));
        tracker.play("a", "flint", score(4, 500));
        tracker.finish("a", score(6, 500), true);

        assertThat(tallyOf("flint").total()).isEqualTo(score(5, 0));
        assertThat(tallyOf("solder").total()).isEqualTo(score(1, 500));
        assertThat(tallyOf("rime").matches()).as("only tried on").isZero();
        assertThat(tallyOf(Career.ALL_HEROES).matches()).isEqualTo(1);
        assertThat(tallyOf(Career.ALL_HEROES).best(Stat.KILLS)).isEqualTo(6);
    }

    @Test
    void aReloadOnTheResultDoesNotCountTwiceAndArrivingThereDoesNotCount() {
        load().play("a", "flint", Score.ZERO);
        load().finish("a", score(2, 0), false);
        load().finish("a", score(2, 0), false);
        load().finish("b", Score.ZERO, true);

        assertThat(tallyOf("flint").matches()).isEqualTo(1);
        assertThat(tallyOf(Career.ALL_HEROES).wins()).isZero();
    }

    @Test
    void twoTabsThatFinishAtOnceLoseNothingAndStorageStaysBounded() {
        for (int pair = 1; pair <= 100; pair++) {
            int kills = pair;
            local.beforeNextWrite = () -> playInANewTab("other" + kills, 1);
            playInANewTab("one" + kills, kills);
            assertThat(tallyOf("flint").matches()).isEqualTo(2 * pair);
        }

        assertThat(tallyOf("flint").total().kills()).isEqualTo(5050 + 100);
        assertThat(tallyOf("flint").best(Stat.KILLS)).isEqualTo(100);
        assertThat(local.texts.size()).isLessThan(2 * CareerStore.MATCHES_KEPT_APART + 5);
    }

    @Test
    void damagedAndNewerEntriesAreLeftAsTheyAre() {
        Map<String, String> foreign = Map.of(
                "hindsight.career.sum.0", "career,2,7\n*,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1\n",
                "hindsight.career.match.cut", "career,1,1\n*,1,0,4",
                "hindsight.career.match.huge", "career,1,99999999999\n*,1\n",
                "hindsight.career.match.json", "{\"kills\": 3}");
        local.texts.putAll(foreign);

        for (int match = 0; match < 50; match++) {
            playInANewTab("m" + match, 1);
        }

        assertThat(local.texts).containsAllEntriesOf(foreign).hasSizeLessThan(40);
        assertThat(store.load().unreadable()).isEqualTo(4);
        assertThat(tallyOf("flint").matches()).isEqualTo(50);
    }

    @Test
    void theStoredFormIsTheDocumentedOne() {
        local.texts.put(
                "hindsight.career.match.x", "career,1,12\nquill,1,1,9,4,3,2100,0,40,22,35,9,4,3,2100,0,55,35\n");

        assertThat(tallyOf("quill").total()).isEqualTo(new Score(9, 4, 3, 2100, 0, 40, 22, 35));
        assertThat(tallyOf("quill").best(Stat.ACCURACY)).isEqualTo(55);
    }

    @Test
    void blockedStorageIsNoticedAndBreaksNothing() {
        local.blocked = true;

        playInANewTab("a", 1);

        assertThat(store.wasRefused()).isTrue();
        assertThat(tallyOf("flint").matches()).isZero();
    }
}
