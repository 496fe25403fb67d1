package dev.hindsight.game.match;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;

/** A player's figures as everybody is told them: at each death, and at the end. Older replay files have none. */
public final class Posted implements Component {
    public static final ComponentType<Posted> TYPE = ComponentType.of("Posted", Posted::new);

    public int assists;
    public int damage;
    public int healing;
    public int shots;
    public int hits;
    public int objectiveSeconds;

    @Override
    public void fields(Fields f) {
        f.evenWhenHidden();
        assists = f.whole("assists", assists, 0, Player.MAX_COUNT);
        damage = f.whole("damage", damage, 0, Player.MAX_POINTS);
        healing = f.whole("healing", healing, 0, Player.MAX_POINTS);
        shots = f.whole("shots", shots, 0, Player.MAX_POINTS);
        hits = f.whole("hits", hits, 0, Player.MAX_POINTS);
        objectiveSeconds = f.whole("objectiveSeconds", objectiveSeconds, 0, Player.MAX_COUNT);
    }
}
