package dev.hindsight.client.connection;

import dev.hindsight.client.browser.Page;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.replay.Format;
import dev.hindsight.engine.replay.MemorySink;
import dev.hindsight.level.Level;
import dev.hindsight.range.PracticeRange;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.LocalRoom;
import dev.hindsight.room.RoomSetup;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Goodbye;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.RoomSettings;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The real room, with its authority and its bots, running in this page on a clock that can stop. */
public final class PageConnection implements RoomConnection {
    /** A longer gap is a stall of the page. The room's clock leaves it out, as if the game had been paused. */
    private static final double MAX_STEP_MS = 200;

    private final MemorySink replays = new MemorySink();
    private final LocalRoom room;
    private final RoomClient client;
    private final @Nullable PracticeRange range;
    private double clockMs;
    private double readAtMs = Page.nowMs();
    private boolean paused;

    public static PageConnection toMatch(Level level, RoomSettings settings, Hello hello, Conditions conditions) {
        return new PageConnection(level, settings, hello, conditions, false);
    }

    public static PageConnection toRange(Level level, Hello hello, Conditions conditions) {
        return new PageConnection(level, PracticeRange.SETTINGS, hello, conditions, true);
    }

    private PageConnection(Level level, RoomSettings settings, Hello hello, Conditions conditions, boolean isRange) {
        RoomSetup setup = new RoomSetup(List.of(LoadedMap.of(level)), settings.withRules(false, false, false));
        setup.seed = Page.randomInt();
        // The range never ends, so its replay would grow for ever.
        setup.replays = isRange ? null : replays;
        room = new LocalRoom(setup, this::nowMs);
        range = isRange ? new PracticeRange(room.room) : null;
        conditions.tcp = true;
        client = new RoomClient(room.connect(conditions), hello);
        client.offerLevel(level);
    }

    @Override
    public void update() {
        double pageMs = Page.nowMs();
        double untilMs = clockMs + (paused ? 0 : Math.min(pageMs - readAtMs, MAX_STEP_MS));
        readAtMs = pageMs;
        // Both halves advance together in short steps, so that a slow frame never makes an input late.
        while (clockMs < untilMs) {
            clockMs = Math.min(untilMs, clockMs + Ticks.MS / 4.0);
            client.update(clockMs);
            room.update();
            if (range != null) {
                range.update();
            }
        }
    }

    @Override
    public @Nullable PracticeRange range() {
        return range;
    }

    @Override
    public RoomClient client() {
        return client;
    }

    @Override
    public double nowMs() {
        return clockMs;
    }

    @Override
    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    @Override
    public String transport() {
        return "page";
    }

    @Override
    public boolean isInPage() {
        return true;
    }

    @Override
    public @Nullable Goodbye ending() {
        return client.goodbye();
    }

    @Override
    public String invite() {
        return "";
    }

    @Override
    public boolean hasReplay() {
        return replays.finished() != null;
    }

    @Override
    public void saveReplay(Consumer<String> onFailure) {
        Transfers.save("practice" + Format.EXTENSION, Objects.requireNonNull(replays.finished()));
    }

    @Override
    public void close() {
        paused = true;
    }
}
