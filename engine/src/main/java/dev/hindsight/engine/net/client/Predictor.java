package dev.hindsight.engine.net.client;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.ecs.Difference;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.FrameRing;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.rewind.History;
import dev.hindsight.engine.rewind.Rewind;
import org.jspecify.annotations.Nullable;

/**
 * Runs a seat's own entities ahead of the server. It keeps what it predicted for each tick. When the snapshot of a tick
 * says otherwise, it starts again from that snapshot and resimulates the inputs since.
 */
final class Predictor {
    /** With no word from the server for this long, the avatar stops, before the rings run over. */
    private static final int MAX_LEAD_TICKS = InputRing.CAPACITY - 32;

    final World world;

    private final int seat;
    private final GameDefinition game;
    private final History history;
    private final InputRing inputs;
    private final CueQueue cues;
    private final Switches switches;
    private final Probe probe;
    private final FrameRing predictions;
    private final Frame beforeResimulation;
    private final PackedInput idle;
    private Frame snapshot;

    Predictor(
            GameDefinition game,
            World world,
            int seat,
            InputRing inputs,
            CueQueue cues,
            Switches switches,
            Probe probe) {
        this.world = world;
        this.seat = seat;
        this.inputs = inputs;
        this.cues = cues;
        this.switches = switches;
        this.probe = probe;
        this.game = game;
        history = Rewind.history(world);
        idle = new PackedInput(game.input());
        predictions = new FrameRing(game.schema(), InputRing.CAPACITY);
        beforeResimulation = new Frame(game.schema());
        snapshot = new Frame(game.schema());
    }

    /** Predicts up to the newest input. */
    void advance(PackedInput input) {
        if (snapshot.tick() == Frame.NO_TICK || input.tick <= world.tick()) {
            return;
        }
        stepToNewestInput();
        if (world.tick() == input.tick) {
            probe.predicted(world, input);
            if (switches.syncTest) {
                resimulateAndCompare();
            }
        }
    }

    /** Where a snapshot differs from what was predicted for its tick; null if they agree, or if nothing was. */
    @Nullable
    Difference compare(Frame frame) {
        Frame predicted = predictions.at(frame.tick());
        return predicted == null ? null : Difference.inPrediction(predicted, frame, seat);
    }

    /** Takes in a snapshot. Returns whether it rolled back. */
    boolean reconcile(Frame frame, boolean differs) {
        snapshot = frame;
        boolean comparable = predictions.at(frame.tick()) != null && world.tick() >= frame.tick();
        boolean needed = differs || !comparable;
        if (!needed && !switches.syncTest) {
            Frames.restoreUnpredicted(world, frame, seat);
            return false;
        }
        int tickBefore = world.tick();
        rollBack();
        if (switches.isOn(Mechanism.RECONCILIATION)) {
            stepToNewestInput();
        } else {
            Frames.setTick(world, Math.max(tickBefore, frame.tick()));
            history.recordPredicted(world, seat);
        }
        return needed;
    }

    /** The seat's entities as they are now, with all that the server has said of them. */
    void packOwn(Frame frame) {
        Frames.pack(world, frame, Ids.avatar(seat), Ids.predictedEnd(seat));
    }

    /** No predicted system reads an old event, so they are left out. */
    private void rollBack() {
        Frames.setTick(world, snapshot.tick());
        Frames.restoreAllButEvents(world, snapshot, Ids.NONE);
        Frames.erase(world, Ids.predictedEnd(seat), Ids.avatar(seat + 1));
    }

    private void stepToNewestInput() {
        while (world.tick() < Math.min(inputs.newestTick(), snapshot.tick() + MAX_LEAD_TICKS)) {
            step();
        }
    }

    private void step() {
        PackedInput input = inputs.at(world.tick() + 1);
        (input != null ? input : idle).giveTo(world, Ids.avatar(seat));
        if (input == null) {
            game.keepAim(world, Ids.avatar(seat));
        }
        game.schedule().predict(world);
        packOwn(predictions.slotFor(world.tick()));
        history.recordPredicted(world, seat);
        if (switches.isOn(Mechanism.PREDICTION)) {
            cues.offerPredicted(world);
        }
    }

    /** The same snapshot and inputs must give the same frames again. They do not if state hides outside frames. */
    private void resimulateAndCompare() {
        int lastTick = world.tick();
        rollBack();
        boolean reported = !switches.isOn(Mechanism.RECONCILIATION);
        while (world.tick() < lastTick) {
            beforeResimulation.copyFrom(predictions.slotFor(world.tick() + 1));
            step();
            Difference difference =
                    Difference.inPrediction(beforeResimulation, predictions.slotFor(world.tick()), seat);
            if (difference != null && !reported) {
                probe.desynced(difference);
                reported = true;
            }
        }
    }
}
