package dev.hindsight.server.host;

import dev.hindsight.bot.Skill;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.server.directory.RoomPlan;
import java.util.List;
import java.util.Objects;

/** Translates between the words of the HTTP interface and a room's settings. In each list the first is the default. */
final class Plans {
    static final List<String> SKILLS = List.of(Skill.NORMAL.id, Skill.EASY.id, Skill.HARD.id);
    static final List<String> TEAMS = List.of("balanced", "together");

    private Plans() {}

    /** A node of another version may have ordered something that this one does not know. */
    static RoomSettings settingsOf(RoomPlan plan) {
        return RoomSettings.of(
                        plan.map(),
                        Objects.requireNonNullElse(Modes.STANDARD.byId(plan.mode()), Modes.STANDARD.fallback()))
                .withBots(
                        plan.bots(),
                        Objects.requireNonNullElse(Skill.byId(plan.skill()), Skill.NORMAL),
                        plan.teams().equals(TEAMS.get(1)))
                .withRules(plan.waits(), true, false);
    }

    static RoomPlan planOf(RoomSettings settings, boolean isPrivate, boolean hosted) {
        return new RoomPlan(
                settings.map(),
                settings.mode().id(),
                settings.bots(),
                settings.skill().id,
                TEAMS.get(settings.friendsAgainstBots() ? 1 : 0),
                settings.waitForHost(),
                isPrivate,
                hosted);
    }
}
