package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.ComponentSet;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.event.Events;

/**
 * The events of a snapshot. They never change, so they are no part of the delta: each is sent whole, with the few
 * snapshots that carry its tick.
 *
 * <pre>
 *   for each event: 1, the gap to its seat, its components, and their fields
 *   0
 * </pre>
 */
final class EventCodes {
    private final Layout own;
    private final Layout others;
    private final FieldCodes ownCodes;
    private final FieldCodes othersCodes;
    private final ComponentSet components;
    private final int eventComponent;

    EventCodes(Layout own, Layout others) {
        this.own = own;
        this.others = others;
        Baseline nothing = new Baseline(own.schema);
        ownCodes = new FieldCodes(own, nothing);
        othersCodes = new FieldCodes(others, nothing);
        components = own.schema.newSet();
        eventComponent = own.schema.indexOf(Event.TYPE);
    }

    /** Bit n of {@code ticks} asks for the events of n ticks before the frame's. */
    void write(BitWriter out, Frame frame, int ticks, int ownSeat) {
        int lastSeat = 0;
        for (int row = frame.firstRowFrom(Ids.FIRST_SEATED); row < frame.rows() && eventComponent >= 0; row++) {
            int age = frame.has(row, eventComponent) ? frame.tick() - Events.tickOf(frame, row, eventComponent) : -1;
            if (age >= 0 && age < Integer.SIZE && (ticks & (1 << age)) != 0) {
                int seat = Ids.seatOf(frame.entity(row));
                out.flag(true);
                out.golomb(seat - lastSeat, 1);
                lastSeat = seat;
                Layout layout = seat == ownSeat ? own : others;
                frame.components(row, components);
                components.retain(layout.components);
                components.remove(eventComponent);
                FieldCodes.components(out, layout, components);
                components.add(eventComponent);
                fields(out, seat == ownSeat ? ownCodes : othersCodes, frame, row);
            }
        }
        out.flag(false);
    }

    /** Adds them to an empty frame, each with the next id of its seat. */
    void read(BitReader in, Frame events, int ownSeat) {
        int seat = 0;
        int entity = Ids.NONE;
        while (in.flag(false)) {
            seat += in.count(0, 1, eventComponent < 0 ? -1 : Ids.SEATS - 1 - seat);
            entity = Bits.checked(Math.max(entity + 1, Ids.predictedEnd(seat)), 0, Ids.avatar(seat + 1) - 1);
            components.clear();
            FieldCodes.components(in, seat == ownSeat ? own : others, components);
            components.add(eventComponent);
            events.addRow(entity, components);
            fields(in, seat == ownSeat ? ownCodes : othersCodes, events, events.rows() - 1);
        }
    }

    private void fields(Bits bits, FieldCodes codes, Frame frame, int row) {
        codes.selectRow(frame, row, Frame.NO_ROW);
        for (int component = components.first();
                component != ComponentSet.END;
                component = components.next(component)) {
            if (bits.isReading()) {
                codes.fillExpected(component);
            } else {
                codes.expect(component);
            }
            codes.whole(bits, component);
        }
    }
}
