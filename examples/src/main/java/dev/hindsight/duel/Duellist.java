package dev.hindsight.duel;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;

/** A player's state, apart from their pose. */
public final class Duellist implements Component {
    public static final ComponentType<Duellist> TYPE = ComponentType.of("Duellist", Duellist::new);

    public int score;
    public int dashEndTick;
    public int dashReadyTick;
    public int fireReadyTick;

    @Override
    public void fields(Fields f) {
        score = f.whole("score", score, 0, 9999);
        f.predicted(Audience.OWNER);
        dashEndTick = f.tick("dashEndTick", dashEndTick);
        dashReadyTick = f.tick("dashReadyTick", dashReadyTick);
        fireReadyTick = f.tick("fireReadyTick", fireReadyTick);
    }
}
