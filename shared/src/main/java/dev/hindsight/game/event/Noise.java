package dev.hindsight.game.event;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.pose.Pose;
import java.util.List;

/** Sent in place of something that a player can hear and not see. It says roughly where, and not who. */
public final class Noise implements Component {
    public static final ComponentType<Noise> TYPE = ComponentType.of("Noise", Noise::new);

    public static final int CELL_METRES = 2;

    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final int LIMIT = Pose.LIMIT_METRES / CELL_METRES;

    /** The last three are of the event's ability. */
    public enum Kind {
        STEP(24),
        HEAVY_STEP(32),
        JUMP(20),
        LAND(28),
        RELOAD(24),
        SHOT(60),
        USE(45),
        BLAST(60);

        public final int earshotMetres;

        Kind(int earshotMetres) {
            this.earshotMetres = earshotMetres;
        }
    }

    public Kind kind = Kind.STEP;

    /** In cells. */
    public int x;

    public int y;
    public int z;

    @Override
    public void fields(Fields f) {
        kind = f.choice("kind", kind, KINDS);
        x = f.whole("x", x, -LIMIT, LIMIT);
        y = f.whole("y", y, -LIMIT, LIMIT);
        z = f.whole("z", z, -LIMIT, LIMIT);
    }
}
