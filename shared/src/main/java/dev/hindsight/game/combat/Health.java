package dev.hindsight.game.combat;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;

/** How much damage an entity can still take. */
public final class Health implements Component {
    public static final ComponentType<Health> TYPE = ComponentType.of("Health", Health::new);

    public int points;
    public int maxPoints;
    public int regenerationPerSecond;
    public int lastHurtTick;

    @Override
    public void fields(Fields f) {
        points = f.whole("points", points, 0, 1023);
        maxPoints = f.whole("maxPoints", maxPoints, 0, 1023);
        f.authoritative(Audience.NOBODY);
        regenerationPerSecond = f.whole("regenerationPerSecond", regenerationPerSecond, 0, 1023);
        lastHurtTick = f.tick("lastHurtTick", lastHurtTick);
    }
}
