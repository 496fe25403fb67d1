package dev.hindsight.bot;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Angles;
import org.jspecify.annotations.Nullable;

/** How well a bot reacts and aims. */
public enum Skill {
    EASY("easy", 0.65, 6, 200),
    NORMAL("normal", 0.38, 3, 380),
    HARD("hard", 0.2, 1.2, 700);

    public final String id;
    final int reactionTicks;
    final int aimError;
    final int turnPerTick;

    Skill(String id, double reactionSeconds, double aimErrorDegrees, double turnDegreesPerSecond) {
        this.id = id;
        reactionTicks = seconds(reactionSeconds);
        aimError = Angles.fromDegrees(aimErrorDegrees);
        turnPerTick = Angles.fromDegrees(turnDegreesPerSecond * Ticks.SECONDS);
    }

    public static @Nullable Skill byId(String id) {
        for (Skill skill : values()) {
            if (skill.id.equals(id)) {
                return skill;
            }
        }
        return null;
    }
}
