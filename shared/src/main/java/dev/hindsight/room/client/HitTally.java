package dev.hindsight.room.client;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.client.NetStats;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.event.Blast;
import dev.hindsight.game.event.Death;
import dev.hindsight.game.event.Miss;
import dev.hindsight.game.event.Shot;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows each hit that a client predicted until the server has confirmed it, and finds the reason if it does not. */
public final class HitTally implements Probe {
    /** By then even a late press has been run or dropped. */
    private static final int PATIENCE_TICKS = seconds(1.2);

    /** Shots that were on their way when one's own kill landed need no excuse. */
    private static final int AFTER_KILL_TICKS = seconds(1);

    private record Pending(int tick, int inputTick, int ordinal, int starvedBefore, int mispredictedBefore) {}

    /** Own rays that hit a hero on this screen. */
    public int predicted;

    /** Those of them that hit a hero on the server too. */
    public int confirmed;

    private final NetStats stats;
    private final List<Pending> pending = new ArrayList<>();
    private int seat = Ids.NONE;
    private @Nullable Ruling ruling;
    private int ownKillTick = -AFTER_KILL_TICKS;
    private int ownVictim = Ids.NONE;

    /** Why the server last refused to let the hero act, and on which ticks. */
    private Ruling unableBecause = Ruling.YOU_WERE_DEAD;

    private int unableFrom = Frame.NO_TICK;
    private int unableUntil = Frame.NO_TICK;
    private boolean wasUnable;

    HitTally(NetStats stats) {
        this.stats = stats;
    }

    void start(int newSeat) {
        seat = newSeat;
        pending.clear();
    }

    /** The newest reason that has not been shown yet, or null. */
    public @Nullable Ruling takeRuling() {
        Ruling taken = ruling;
        ruling = null;
        return taken;
    }

    @Override
    public void predicted(World world, PackedInput input) {
        for (int id = world.next(Event.TYPE, Ids.avatar(seat));
                id != Ids.NONE && Ids.seatOf(id) == seat;
                id = world.next(Event.TYPE, id)) {
            Event event = world.get(id, Event.TYPE);
            if (event.tick == input.tick && !event.uncertain && hitsAHero(world, id)) {
                pending.add(new Pending(
                        event.tick, event.inputTick, event.ordinal, stats.starvedTicks, stats.mispredictions));
                predicted += world.has(id, Shot.TYPE) ? 1 : 0;
            }
        }
    }

    @Override
    public void confirmed(World world) {
        for (int id = world.first(Death.TYPE); id != Ids.NONE; id = world.next(Death.TYPE, id)) {
            if (world.get(id, Death.TYPE).killer == seat) {
                ownKillTick = world.tick();
                ownVictim = Ids.avatar(Ids.seatOf(id));
            }
        }
        for (int id = world.next(Event.TYPE, Ids.avatar(seat));
                id != Ids.NONE && Ids.seatOf(id) == seat;
                id = world.next(Event.TYPE, id)) {
            hear(world, id);
        }
        noteStatus(world);
        for (int index = pending.size() - 1; index >= 0; index--) {
            Pending hit = pending.get(index);
            if (hit.inputTick() > unableFrom && hit.inputTick() <= unableUntil) {
                ruling = unableBecause;
                pending.remove(index);
            } else if (world.tick() > hit.tick() + PATIENCE_TICKS) {
                ruling = stats.starvedTicks > hit.starvedBefore() ? Ruling.LATE : ruling;
                pending.remove(index);
            }
        }
    }

    private void hear(World world, int entity) {
        Event event = world.get(entity, Event.TYPE);
        Miss miss = world.find(entity, Miss.TYPE);
        if (miss != null && !(miss.target == ownVictim && world.tick() - ownKillTick < AFTER_KILL_TICKS)) {
            ruling = switch (miss.reason) {
                case BLINKED -> Ruling.THEY_BLINKED;
                case SHELTERED -> Ruling.THEY_SHELTERED;
                case PROTECTED -> Ruling.THEY_HAD_JUST_SPAWNED;
                case DEAD -> Ruling.THEY_WERE_DEAD;
            };
        }
        for (int index = 0; index < pending.size(); index++) {
            Pending hit = pending.get(index);
            if (hit.inputTick() == event.inputTick && hit.ordinal() == event.ordinal) {
                pending.remove(index);
                if (hitsAHero(world, entity)) {
                    confirmed += world.has(entity, Shot.TYPE) ? 1 : 0;
                } else if (stats.starvedTicks > hit.starvedBefore()) {
                    ruling = Ruling.LATE;
                } else if (stats.mispredictions > hit.mispredictedBefore()) {
                    ruling = Ruling.YOU_HAD_MOVED;
                }
                return;
            }
        }
    }

    private void noteStatus(World world) {
        Status status = seat == Ids.NONE ? null : world.find(Ids.avatar(seat), Status.TYPE);
        boolean unable = status != null && !Statuses.canAct(status, world.tick());
        if (status != null && unable) {
            unableFrom = wasUnable ? unableFrom : world.tick();
            unableUntil = world.tick();
            unableBecause = status.dead ? Ruling.YOU_WERE_DEAD : Ruling.YOU_WERE_FROZEN;
        }
        wasUnable = unable;
    }

    private static boolean hitsAHero(World world, int event) {
        Shot shot = world.find(event, Shot.TYPE);
        Blast blast = world.find(event, Blast.TYPE);
        return shot != null
                ? shot.surface == Shot.Surface.BODY || shot.surface == Shot.Surface.HEAD
                : blast != null && Ids.isAvatar(blast.target);
    }
}
