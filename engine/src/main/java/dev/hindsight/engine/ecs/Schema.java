package dev.hindsight.engine.ecs;

import dev.hindsight.engine.math.Hashes;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The components that frames hold, in order, with their fields. A set of them is a mask with one bit each. */
public final class Schema {
    public static final int MAX_COMPONENTS = 32;
    public static final int MAX_FIELDS = 30;
    /** For a world that is never packed. */
    public static final Schema EMPTY = new Schema(List.of(), Map.of());

    final Map<String, List<String>> catalogs;

    private final List<ComponentType<?>> types;
    private final Field[][] fields;
    private final int[][] defaults;
    /** For each of a mask's four bytes, the width of each set of components. Offsets are asked for thousands of times a tick. */
    private final short[] widths = new short[4 * 256];

    private int predictedMask;
    private int fixedMask;
    private int publicMask;
    private int ownerMask;

    /** The catalogs are the lists of names that {@link Fields#listed} refers to. */
    public Schema(List<ComponentType<?>> types, Map<String, List<String>> catalogs) {
        if (types.size() > MAX_COMPONENTS) {
            throw new IllegalArgumentException("A frame holds at most " + MAX_COMPONENTS + " kinds of component.");
        }
        this.types = List.copyOf(types);
        this.catalogs = catalogs;
        fields = new Field[types.size()][];
        defaults = new int[types.size()][MAX_FIELDS];
        for (int index = 0; index < types.size(); index++) {
            describe(index, new FieldList());
            for (int set = 0; set < 256; set++) {
                widths[index / 8 * 256 + set] += (short) (((set >> (index % 8)) & 1) * fields[index].length);
            }
        }
    }

    /** The fields that something names, outside any schema. */
    public static Field[] describe(Component component) {
        FieldList list = new FieldList();
        new Fields(Map.of(), list).pack(component, new int[MAX_FIELDS], 0);
        return list.fields.toArray(new Field[0]);
    }

    private void describe(int index, FieldList list) {
        new Fields(catalogs, list).pack(types.get(index).create(), defaults[index], 0);
        fields[index] = list.fields.toArray(new Field[0]);
        int bit = 1 << index;
        fixedMask |= types.get(index).fixed ? bit : 0;
        if (list.fields.isEmpty()) {
            // A marker says what an entity is, which everyone may know.
            publicMask |= bit;
            ownerMask |= bit;
        }
        for (Field field : list.fields) {
            predictedMask |= field.predicted ? bit : 0;
            publicMask |= field.isSentTo(false) ? bit : 0;
            ownerMask |= field.isSentTo(true) ? bit : 0;
        }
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

    /** The components with a predicted field. */
    public int predictedMask() {
        return predictedMask;
    }

    /** The components that never change once the tick that added them is over. */
    public int fixedMask() {
        return fixedMask;
    }

    /** The components of which an entity's owner, or else everyone, receives something. */
    public int sentMask(boolean owner) {
        return owner ? ownerMask : publicMask;
    }

    /** How many ints the components of a mask take. */
    public int width(int mask) {
        return widths[mask & 255]
                + widths[256 + ((mask >>> 8) & 255)]
                + widths[512 + ((mask >>> 16) & 255)]
                + widths[768 + (mask >>> 24)];
    }

    /** Where a component's fields start among those of a mask. */
    public int offset(int mask, int component) {
        return width(mask & ((1 << component) - 1));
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
