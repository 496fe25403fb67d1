package dev.hindsight.engine.ecs;

import org.jspecify.annotations.Nullable;

/** Where two frames first disagree. */
public final class Difference {
    public final int tick;
    public final int entity;
    /** Such as {@code Motion.x}, or a component's name if only one frame has it. */
    public final String field;

    private Difference(int tick, int entity, String field) {
        this.tick = tick;
        this.entity = entity;
        this.field = field;
    }

    /** Compares the predicted fields of what a seat predicts. There is no tolerance: frames are already rounded. */
    public static @Nullable Difference inPrediction(Frame a, Frame b, int seat) {
        Schema schema = a.schema;
        for (int entity = Ids.avatar(seat); entity < Ids.predictedEnd(seat); entity++) {
            int rowA = a.rowOf(entity);
            int rowB = b.rowOf(entity);
            for (int component = 0;
                    component < schema.size() && (rowA != Frame.NO_ROW || rowB != Frame.NO_ROW);
                    component++) {
                if (!schema.hasPredictedField(component) || !(a.has(rowA, component) || b.has(rowB, component))) {
                    continue;
                }
                String field =
                        differingField(a, a.offsetOf(rowA, component), b, b.offsetOf(rowB, component), component);
                if (field != null) {
                    return new Difference(a.tick(), entity, field);
                }
            }
        }
        return null;
    }

    private static @Nullable String differingField(Frame a, int atA, Frame b, int atB, int component) {
        String name = a.schema.type(component).name();
        if (atA < 0 || atB < 0) {
            return name;
        }
        Field[] fields = a.schema.fields(component);
        for (int index = 0; index < fields.length; index++) {
            if (fields[index].predicted && a.data()[atA + index] != b.data()[atB + index]) {
                return name + "." + fields[index].name;
            }
        }
        return null;
    }

    public String describe() {
        return "tick " + tick + ", entity " + entity + ", field " + field;
    }
}
