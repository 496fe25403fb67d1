package dev.hindsight.engine.replay;

import dev.hindsight.engine.ecs.Field;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.math.Numbers;
import java.util.ArrayList;
import java.util.List;

/** The components and fields that a recording holds, by name. */
final class StoredSchema {
    /** The stored int is the value times {@code scaleUp / scaleDown}. */
    record StoredField(String name, int scaleUp, int scaleDown, List<String> choices) {}

    /** {@code offset} is where its fields start among an entity's values. */
    record StoredComponent(String name, int offset, List<StoredField> fields) {}

    final List<StoredComponent> components = new ArrayList<>();
    int width;

    /** The recorded fields of a live schema, in its order. */
    static StoredSchema of(Schema schema) {
        StoredSchema stored = new StoredSchema();
        for (int index = 0; index < schema.size(); index++) {
            List<StoredField> fields = new ArrayList<>();
            for (Field field : schema.fields(index)) {
                if (field.recorded) {
                    fields.add(new StoredField(
                            field.name, Numbers.ceil(field.scale), Numbers.ceil(1 / field.scale), field.choices));
                }
            }
            if (holds(schema.fields(index))) {
                stored.add(schema.type(index).name(), fields);
            }
        }
        return stored;
    }

    /** Whether a recording holds a component: a marker, or one with a recorded field. */
    static boolean holds(Field[] fields) {
        for (Field field : fields) {
            if (field.recorded) {
                return true;
            }
        }
        return fields.length == 0;
    }

    static StoredSchema read(ByteSource in) {
        StoredSchema stored = new StoredSchema();
        for (int components = in.upTo(Format.MAX_COMPONENTS); components > 0; components--) {
            String name = in.text();
            List<StoredField> fields = new ArrayList<>();
            for (int left = in.upTo(Format.MAX_FIELDS); left > 0; left--) {
                StoredField field = new StoredField(in.text(), in.upTo(1 << 24), in.upTo(1 << 24), new ArrayList<>());
                if (field.scaleUp() == 0 || field.scaleDown() == 0) {
                    throw ReplayException.damaged("a field has no scale");
                }
                for (int choices = in.upTo(Format.MAX_CHOICES); choices > 0; choices--) {
                    field.choices().add(in.text());
                }
                fields.add(field);
            }
            stored.add(name, fields);
        }
        return stored;
    }

    void write(ByteSink out) {
        out.unsigned(components.size());
        for (StoredComponent component : components) {
            out.text(component.name());
            out.unsigned(component.fields().size());
            for (StoredField field : component.fields()) {
                out.text(field.name());
                out.unsigned(field.scaleUp());
                out.unsigned(field.scaleDown());
                out.unsigned(field.choices().size());
                field.choices().forEach(out::text);
            }
        }
    }

    private void add(String name, List<StoredField> fields) {
        components.add(new StoredComponent(name, width, fields));
        width += fields.size();
    }
}
