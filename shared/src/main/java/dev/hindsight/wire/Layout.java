package dev.hindsight.wire;

import dev.hindsight.ecs.Field;
import dev.hindsight.ecs.Schema;
import java.util.Arrays;
import java.util.function.Predicate;

/** Which components and fields of a schema a reader gets, in the order in which they are coded. */
public final class Layout {
    final Schema schema;
    final int mask;
    /** By component: the fields that move on most ticks. */
    final int[][] moving;
    /** By component: the others. */
    final int[][] steady;

    private Layout(Schema schema, int mask, Predicate<Field> included) {
        this.schema = schema;
        this.mask = mask;
        moving = new int[schema.size()][];
        steady = new int[schema.size()][];
        for (int component = 0; component < schema.size(); component++) {
            moving[component] = indices(schema.fields(component), field -> included.test(field) && moves(field));
            steady[component] = indices(schema.fields(component), field -> included.test(field) && !moves(field));
        }
    }

    /** What an entity's owner, or else everyone, is sent. */
    public static Layout sentTo(Schema schema, boolean owner) {
        return new Layout(schema, schema.sentMask(owner), field -> field.isSentTo(owner));
    }

    private static boolean moves(Field field) {
        return field.kind == Field.Kind.SMOOTH || field.kind == Field.Kind.ANGLE;
    }

    private static int[] indices(Field[] fields, Predicate<Field> included) {
        int[] indices = new int[fields.length];
        int count = 0;
        for (int index = 0; index < fields.length; index++) {
            if (included.test(fields[index])) {
                indices[count++] = index;
            }
        }
        return Arrays.copyOf(indices, count);
    }
}
