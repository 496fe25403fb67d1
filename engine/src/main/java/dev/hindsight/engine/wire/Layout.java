package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.Field;
import dev.hindsight.engine.ecs.Schema;

/** Which components and fields of a schema a reader gets. Each set is a mask, and is coded from its lowest bit up. */
final class Layout {
    final Schema schema;
    final int components;

    /** The components with a field that moves on most ticks. */
    final int movers;

    /** By component: the fields that move on most ticks. */
    final int[] moving;

    /** By component: the others. */
    final int[] steady;

    /** What an entity's owner, or else everyone, is sent. */
    Layout(Schema schema, boolean owner) {
        this.schema = schema;
        components = schema.sentMask(owner);
        moving = new int[schema.size()];
        steady = new int[schema.size()];
        int anyMoving = 0;
        for (int component = 0; component < schema.size(); component++) {
            Field[] fields = schema.fields(component);
            for (int index = 0; index < fields.length; index++) {
                Field field = fields[index];
                int[] set = field.kind == Field.Kind.SMOOTH || field.kind == Field.Kind.ANGLE ? moving : steady;
                set[component] |= field.isSentTo(owner) ? 1 << index : 0;
            }
            anyMoving |= moving[component] == 0 ? 0 : 1 << component;
        }
        movers = anyMoving;
    }
}
