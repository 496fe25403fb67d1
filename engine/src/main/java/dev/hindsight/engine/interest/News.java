package dev.hindsight.engine.interest;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentSet;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.event.Event;

/** The events of one tick that one client is told of. Its rows are in no order, and their ids give only the seat. */
public final class News {
    final Frame rows;

    private final Fields fields = new Fields();
    private final ComponentSet components;
    private Frame source;

    News(Schema schema) {
        rows = new Frame(schema);
        source = rows;
        components = schema.newSet();
    }

    void start(Frame frame) {
        source = frame;
        rows.clear(frame.tick());
    }

    /** Passes on one of the world's events as it is. */
    public void pass(int event) {
        rows.copyRow(source, source.rowOf(event));
    }

    /** Tells of an event that the world does not have. The two components are copied. */
    public <T extends Component> void add(int seat, Event event, ComponentType<T> type, T detail) {
        int eventIndex = rows.schema.indexOf(Event.TYPE);
        int detailIndex = rows.schema.indexOf(type);
        components.clear();
        components.add(eventIndex);
        components.add(detailIndex);
        rows.addRow(Ids.predictedEnd(seat), components);
        fields.pack(event, rows.data(), rows.offsetOf(rows.rows() - 1, eventIndex));
        fields.pack(detail, rows.data(), rows.offsetOf(rows.rows() - 1, detailIndex));
    }
}
