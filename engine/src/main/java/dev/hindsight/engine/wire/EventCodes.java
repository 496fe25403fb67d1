package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.ComponentSet;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.interest.Disclosure;

/**
 * The events of a snapshot. They never change, so they are no part of the delta: each is sent whole, with the few
 * snapshots that carry its tick.
 *
 * <pre>
 *   for each event: 1, its seat, its components, and their fields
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

    /** Bit n of {@code ticks} asks for the events of n ticks before this one. */
    void write(BitWriter out, int tick, Disclosure disclosure, int ticks, int ownSeat) {
        for (int rest = ticks; rest != 0; rest &= rest - 1) {
            Frame news = disclosure.newsOf(tick - Integer.numberOfTrailingZeros(rest));
            for (int row = 0; news != null && row < news.rows(); row++) {
                out.flag(true);
                int seat = out.ranged(Ids.seatOf(news.entity(row)), 0, Ids.SEATS - 1);
                Layout layout = seat == ownSeat ? own : others;
                news.components(row, components);
                components.retain(layout.components);
                components.remove(eventComponent);
                FieldCodes.components(out, layout, components);
                components.add(eventComponent);
                fields(out, seat == ownSeat ? ownCodes : othersCodes, news, row, tick);
            }
        }
        out.flag(false);
    }

    /** Adds them to an empty frame in no order, each under the first event id of its seat. */
    void read(BitReader in, Frame events, int ownSeat) {
        while (in.flag(false)) {
            int seat = in.ranged(0, 0, Ids.SEATS - 1);
            components.clear();
            FieldCodes.components(in, seat == ownSeat ? own : others, components);
            components.add(Bits.checked(eventComponent, 0, Schema.MAX_COMPONENTS));
            events.addRow(Ids.predictedEnd(seat), components);
            fields(in, seat == ownSeat ? ownCodes : othersCodes, events, events.rows() - 1, events.tick());
        }
    }

    private void fields(Bits bits, FieldCodes codes, Frame frame, int row, int tick) {
        codes.selectRow(frame, row, Frame.NO_ROW, tick);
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
