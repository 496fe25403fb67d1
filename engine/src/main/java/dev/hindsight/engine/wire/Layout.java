package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.ComponentSet;
import dev.hindsight.engine.ecs.Field;
import dev.hindsight.engine.ecs.Schema;

/** Which components and fields of a schema a reader gets. A set of fields is a mask, coded from its lowest bit up. */
final class Layout {
    final Schema schema;
    final ComponentSet components;

    /** By component: the fields that move on most ticks. */
    final int[] moving;

    /** By component: the others. */
    final int[] steady;

    Layout(Schema schema, Detail detail) {
        this.schema = schema;
        components = schema.newSet();
        moving = new int[schema.size()];
        steady = new int[schema.size()];
        for (int component = 0; component < schema.size(); component++) {

            Field[] fields = schema.fields(component);
            for (int index = 0; index < fields.length; index++) {
                Field field = fields[index];
                int[] set = field.kind == Field.Kind.SMOOTH || field.kind == Field.Kind.ANGLE ? moving : steady;
                set[component] |= detail.includes(field) ? 1 << index : 0;
            }
            // A component with no fields says what an entity is, which everyone may know.
            if (fields.length == 0 || (moving[component] | steady[component]) != 0) {
                components.add(component);
            }
        }
    }
}
