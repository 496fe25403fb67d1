package dev.hindsight.engine.replay;

import dev.hindsight.engine.ecs.ComponentSet;
import dev.hindsight.engine.ecs.Field;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.math.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Matches a recording's fields to this build's by name. A field that only the recording has is skipped, and one that
 * only this build has takes its default. Scales are converted, and choices are matched by name.
 */
final class Translation {
    private record Pair(int storedAt, int liveIndex, double factor, List<Integer> choices) {}

    private final Schema schema;
    /** By stored component: the live one, or -1. */
    private final int[] liveOf;
    /** By live component. */
    private final Pair[][] pairs;

    private final ComponentSet components;

    Translation(StoredSchema stored, Schema schema) {
        this.schema = schema;
        components = schema.newSet();
        liveOf = new int[stored.components.size()];

        pairs = new Pair[schema.size()][0];
        Arrays.fill(liveOf, -1);

        for (int live = 0; live < schema.size(); live++) {
            for (int index = 0; index < liveOf.length; index++) {
                if (stored.components.get(index).name().equals(schema.type(live).name())) {
                    liveOf[index] = live;

                    pairs[live] = pair(stored.components.get(index), schema.fields(live), schema.defaults(live));
                    break;
                }
            }
        }
    }

    private static Pair[] pair(StoredSchema.StoredComponent stored, Field[] fields, int[] defaults) {
        List<Pair> pairs = new ArrayList<>();
        for (int live = 0; live < fields.length; live++) {
            for (int index = 0; index < stored.fields().size(); index++) {
                StoredSchema.StoredField field = stored.fields().get(index);
                if (field.name().equals(fields[live].name)) {
                    List<Integer> choices = new ArrayList<>();
                    for (String choice : field.choices()) {
                        int match = fields[live].choices.indexOf(choice);
                        choices.add(match < 0 ? defaults[live] : match);
                    }
                    pairs.add(new Pair(
                            stored.offset() + index,
                            live,
                            fields[live].scale * field.scaleDown() / field.scaleUp(),
                            choices));
                }
            }
        }
        return pairs.toArray(new Pair[0]);
    }

    void load(StoredState state, int tick, Frame frame) {
        frame.clear(tick);
        for (int entity = state.present.from(0); entity != Ids.NONE; entity = state.present.from(entity + 1)) {
            ComponentSet stored = state.components(entity);
            components.clear();
            for (int index = stored.first(); index != ComponentSet.END; index = stored.next(index)) {
                if (liveOf[index] >= 0) {
                    components.add(liveOf[index]);
                }
            }
            int at = frame.addRow(entity, components);
            for (int live = components.first(); live != ComponentSet.END; live = components.next(live)) {
                loadComponent(live, state.values(entity), frame.data(), at);
                at += schema.fields(live).length;
            }
        }
    }

    private void loadComponent(int live, int[] stored, int[] data, int at) {
        Field[] fields = schema.fields(live);
        System.arraycopy(schema.defaults(live), 0, data, at, fields.length);
        for (Pair pair : pairs[live]) {
            int value = stored[pair.storedAt()];
            if (!pair.choices().isEmpty()) {
                value = pair.choices()
                        .get(Numbers.clamp(value, 0, pair.choices().size() - 1));
            } else if (pair.factor() != 1) {
                value = Numbers.round(value * pair.factor());
            }
            data[at + pair.liveIndex()] =
                    Numbers.clamp(value, fields[pair.liveIndex()].min, fields[pair.liveIndex()].max);
        }
    }
}
