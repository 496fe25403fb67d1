package dev.hindsight.engine.ecs;

import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a component's {@code fields} method talks to. Each call takes the field's value and returns the one to keep:
 * rounded to its wire precision when packing, and the frame's when unpacking. Until a section says otherwise, a field
 * goes to all and is not predicted.
 */
public final class Fields {
    private final Map<String, List<String>> catalogs;
    private final @Nullable FieldList described;
    private int[] data = new int[0];
    private int cursor;
    private int changedBits;
    private boolean packing;
    private boolean keepPredicted;
    private boolean inPredictedSection;

    /** For what is packed outside a schema, and so has no catalogs. */
    public Fields() {
        this(Map.of(), null);
    }

    Fields(Map<String, List<String>> catalogs, @Nullable FieldList described) {
        this.catalogs = catalogs;
        this.described = described;
    }

    /** Returns whether that changed what the array held. */
    public boolean pack(Component component, int[] into, int offset) {
        changedBits = 0;
        visit(component, into, offset, true, false);
        return changedBits != 0;
    }

    public void unpack(Component component, int[] from) {
        unpack(component, from, 0, false);
    }

    void unpack(Component component, int[] from, int offset, boolean keepPredicted) {
        visit(component, from, offset, false, keepPredicted);
    }

    private void visit(Component component, int[] data, int offset, boolean packing, boolean keepPredicted) {
        // Storing a reference costs a garbage collector's barrier, and a whole frame shares one array.
        if (this.data != data) {
            this.data = data;
        }
        this.cursor = offset;
        this.packing = packing;
        this.keepPredicted = keepPredicted;
        inPredictedSection = false;
        component.fields(this);
    }

    /** The fields that follow are predicted by their owner, and a difference causes a rollback. */
    public Fields predicted(Audience audience) {
        return section(audience, true);
    }

    /** The fields that follow are for the server alone to decide. */
    public Fields authoritative(Audience audience) {
        return section(audience, false);
    }

    /** Keeps this section in reels and replay files, which otherwise hold only what all receive. */
    public void recorded() {
        if (described != null) {
            described.recorded = true;
        }
    }

    /** Sends this section even to those from whom the entity is hidden, as a score or a side must be. */
    public void evenWhenHidden() {
        if (described != null) {
            described.evenWhenHidden = true;
        }
    }

    public int whole(String name, int value, int min, int max) {
        return number(name, Field.Kind.STEADY, value, min, max, 1);
    }

    public boolean flag(String name, boolean value) {
        return whole(name, value ? 1 : 0, 0, 1) == 1;
    }

    public int tick(String name, int value) {
        return number(name, Field.Kind.TICK, value, 0, Integer.MAX_VALUE, 1);
    }

    /** An entity's id, or {@link Ids#NONE}. */
    public int entity(String name, int value) {
        return whole(name, value, Ids.NONE, Ids.FIRST_LOCAL - 2);
    }

    /** A seat, or {@link Ids#NONE}. */
    public int seat(String name, int value) {
        return whole(name, value, Ids.NONE, Ids.SEATS - 1);
    }

    /** A value from -limit to limit, in steps of 1 / scale. */
    public double real(String name, double value, int scale, int limit) {
        return scaled(name, Field.Kind.STEADY, value, scale, limit);
    }

    /** A real that moves on most ticks. */
    public double smooth(String name, double value, int scale, int limit) {
        return scaled(name, Field.Kind.SMOOTH, value, scale, limit);
    }

    /** An angle in the units of {@link Angles}, kept to this many bits a turn. */
    public int angle(String name, int value, int bits) {
        int step = Angles.TURN >> bits;
        int half = 1 << (bits - 1);
        int steps = Angles.wrap(value + step / 2) >> (16 - bits);
        return number(name, Field.Kind.ANGLE, steps, -half, half - 1, 1.0 / step) * step;
    }

    /** An angle that stops at plus or minus the limit, such as a pitch, kept to a multiple of the step. */
    public int tilt(String name, int value, int step, int limit) {
        return number(name, Field.Kind.SMOOTH, value / step, -limit / step, limit / step, 1.0 / step) * step;
    }

    public <E extends Enum<E>> E choice(String name, E value, List<E> values) {
        if (described != null) {
            List<String> names = new ArrayList<>();
            values.forEach(choice -> names.add(choice.name()));
            described.addChoice(name, names);
        }
        return values.get(exchange(value.ordinal()));
    }

    /** An index into one of the schema's lists of names. */
    public int listed(String name, int index, String catalog) {
        if (described != null) {
            described.addChoice(name, catalog(catalog));
        }
        return exchange(index);
    }

    /** One of the schema's lists of names. */
    public List<String> catalog(String name) {
        return Objects.requireNonNull(catalogs.get(name), name);
    }

    private Fields section(Audience audience, boolean predicted) {
        inPredictedSection = predicted;
        if (described != null) {
            described.startSection(audience, predicted);
        }
        return this;
    }

    private double scaled(String name, Field.Kind kind, double value, int scale, int limit) {
        return number(name, kind, Numbers.round(value * scale), -limit * scale, limit * scale, scale) / (double) scale;
    }

    private int number(String name, Field.Kind kind, int value, int min, int max, double scale) {
        if (described != null) {
            described.addNumber(name, kind, min, max, scale);
        }
        return exchange(Numbers.clamp(value, min, max));
    }

    private int exchange(int value) {
        int at = cursor++;
        if (packing) {
            changedBits |= data[at] ^ value;
            data[at] = value;
            return value;
        }
        return keepPredicted && inPredictedSection ? value : data[at];
    }
}
