package dev.hindsight.engine.ecs;

import dev.hindsight.engine.math.Hashes;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The components that frames hold, in order, with their fields. */
public final class Schema {
    public static final int MAX_COMPONENTS = 256;
    public static final int MAX_FIELDS = 30;

    /** For a world that is never packed. */
    public static final Schema EMPTY = new Schema(List.of(), Map.of());

    final Map<String, List<String>> catalogs;

    /** How many ints a set of components takes in a frame. */
    final int setWords;

    private final List<ComponentType<?>> types;
    private final Field[][] fields;
    private final int[][] defaults;

    /** For each byte of a set, the width of each of its values. Offsets are asked for thousands of times a tick. */
    private final short[] widths;

    private final ComponentSet predicted;
    private final ComponentSet showsWhenHidden;

    /** The catalogs are the lists of names that {@link Fields#listed} refers to. */
    public Schema(List<ComponentType<?>> types, Map<String, List<String>> catalogs) {
        if (types.size() > MAX_COMPONENTS) {
            throw new IllegalArgumentException("A frame holds at most " + MAX_COMPONENTS + " kinds of component.");
        }
        this.types = List.copyOf(types);
        this.catalogs = catalogs;
        setWords = ComponentSet.wordsFor(types.size());
        fields = new Field[types.size()][];
        defaults = new int[types.size()][MAX_FIELDS];
        widths = new short[setWords * 4 * 256];
        predicted = new ComponentSet(types.size());
        showsWhenHidden = new ComponentSet(types.size());

        for (int index = 0; index < types.size(); index++) {
            fields[index] = describe(types.get(index).create(), catalogs, defaults[index]);
            for (Field field : fields[index]) {
                if (field.predicted) {
                    predicted.add(index);
                }
                if (field.evenWhenHidden) {
                    showsWhenHidden.add(index);
                }
            }
            for (int set = 0; set < 256; set++) {
                widths[index / 8 * 256 + set] += (short) (((set >> (index % 8)) & 1) * fields[index].length);
            }
        }
    }

    /** The fields that something names, outside any schema. */
    public static Field[] describe(Component component) {
        return describe(component, Map.of(), new int[MAX_FIELDS]);
    }

    private static Field[] describe(Component component, Map<String, List<String>> catalogs, int[] values) {
        FieldList list = new FieldList();
        new Fields(catalogs, list).pack(component, values, 0);
        return list.fields.toArray(new Field[0]);
    }

    public List<String> catalog(String name) {
        return Objects.requireNonNull(catalogs.get(name), name);
    }

    public int size() {
        return types.size();
    }

    public ComponentType<?> type(int index) {
        return types.get(index);
    }

    /** The type's place in the order, or -1 if it stays out of frames. */
    public int indexOf(ComponentType<?> type) {
        return types.indexOf(type);
    }

    /** Shared, not copied: read it only. */
    public Field[] fields(int index) {
        return fields[index];
    }

    /** The packed values of a new component. Shared, not copied: read it only. */
    public int[] defaults(int index) {
        return defaults[index];
    }

    /** An empty one. */
    public ComponentSet newSet() {
        return new ComponentSet(types.size());
    }

    public boolean showsWhenHidden(int index) {
        return showsWhenHidden.has(index);
    }

    boolean hasPredictedField(int index) {
        return predicted.has(index);
    }

    /** How many ints the components before this one take, of a set that lies in an array. */
    int offset(int[] data, int at, int component) {
        int offset = 0;
        for (int word = 0; word << 5 < component; word++) {
            int set = component >> 5 > word ? data[at + word] : data[at + word] & ((1 << component) - 1);
            int table = word << 10;
            offset += widths[table + (set & 255)]
                    + widths[table + 256 + ((set >>> 8) & 255)]
                    + widths[table + 512 + ((set >>> 16) & 255)]
                    + widths[table + 768 + (set >>> 24)];
        }
        return offset;
    }

    /** Differs between builds whose frames differ. */
    public int fingerprint() {
        int hash = 0;
        for (int index = 0; index < size(); index++) {
            hash = Hashes.mix(hash, types.get(index).hash);
            for (Field field : fields[index]) {
                hash = Hashes.mix(Hashes.mix(hash, field.name.hashCode()), field.min);
                hash = Hashes.mix(Hashes.mix(hash, field.max), field.audience.ordinal());
            }
        }
        return hash;
    }
}
