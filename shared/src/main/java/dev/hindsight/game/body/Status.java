package dev.hindsight.game.body;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;

/** What limits or protects a hero. Spells are deadlines, not countdowns, so they cost no bytes while they last. */
public final class Status implements Component {
    public static final ComponentType<Status> TYPE = ComponentType.of("Status", Status::new);
    public static final int FREEZING_CHILL = 100;

    public boolean dead = true;
    public int frozenUntil;
    /** Until then the hero is invulnerable, and can do nothing. */
    public int shelteredUntil;

    public int stunnedUntil;

    /** Until then, or until they use an ability, no player can hurt a hero who has just spawned. */
    public int protectedUntil;

    public int hastedUntil;
    public int slowedUntil;
    /** An ability that is held on this tick slows the hero. */
    public boolean burdened;

    public int spawnTick;
    /** A shot at how the hero was before this tick does nothing. */
    public int escapeTick;

    public int chill;
    public int chilledUntil;

    @Override
    public void fields(Fields f) {
        f.predicted(Audience.ALL).evenWhenHidden();
        dead = f.flag("dead", dead);
        f.predicted(Audience.ALL);
        frozenUntil = f.tick("frozenUntil", frozenUntil);
        shelteredUntil = f.tick("shelteredUntil", shelteredUntil);
        stunnedUntil = f.tick("stunnedUntil", stunnedUntil);
        protectedUntil = f.tick("protectedUntil", protectedUntil);
        hastedUntil = f.tick("hastedUntil", hastedUntil);
        f.predicted(Audience.OWNER);
        slowedUntil = f.tick("slowedUntil", slowedUntil);
        burdened = f.flag("burdened", burdened);
        spawnTick = f.tick("spawnTick", spawnTick);
        escapeTick = f.tick("escapeTick", escapeTick);
        f.authoritative(Audience.ALL);
        chill = f.whole("chill", chill, 0, FREEZING_CHILL);
        f.authoritative(Audience.NOBODY);
        chilledUntil = f.tick("chilledUntil", chilledUntil);
    }
}
