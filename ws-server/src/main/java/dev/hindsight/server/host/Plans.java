package dev.hindsight.server.host;

import dev.hindsight.bot.Skill;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.room.protocol.EventSettings;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.server.directory.RoomPlan;
import dev.hindsight.server.maps.MapLibrary;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Translates between the words of the HTTP interface and a room's settings. In each list the first is the default. */
final class Plans {
    static final List<String> SKILLS = List.of(Skill.NORMAL.id, Skill.EASY.id, Skill.HARD.id);
    static final List<String> TEAMS = List.of("balanced", "together");

    private Plans() {}

    /** A plan from another node or from the data folder may name something that this server does not have. */
    static RoomSettings settingsOf(RoomPlan plan, MapLibrary maps) {
        Mode wanted = Objects.requireNonNullElse(Modes.STANDARD.byId(plan.mode()), Modes.STANDARD.fallback());
        String map = maps.names().contains(plan.map()) ? plan.map() : wanted.usualMap();
        Mode mode = wanted.canPlayOn(maps.level(map))
                ? wanted
                : Modes.STANDARD.playableOn(maps.level(map)).first();
        RoomSettings settings = RoomSettings.of(map, mode)
                .withBots(
                        plan.bots(),
                        Objects.requireNonNullElse(Skill.byId(plan.skill()), Skill.NORMAL),
                        plan.teams().equals(TEAMS.get(1)));
        RoomPlan.Event event = plan.event();

        return settings.withRules(plan.waits(), event.idleKick(), event.locked())
                .withEvent(new EventSettings(
                        event.name(),
                        event.scoreLimit(),
                        event.timeLimit(),
                        event.rotation().stream().filter(maps.names()::contains).toList(),
                        event.spectatorDelay()));
    }

    static RoomPlan planOf(RoomSettings settings, boolean isPrivate, boolean hosted, RoomPlan.@Nullable Voting voting) {
        EventSettings event = settings.event();
        return new RoomPlan(
                settings.map(),
                settings.mode().id(),
                settings.bots(),
                settings.skill().id,
                TEAMS.get(settings.friendsAgainstBots() ? 1 : 0),
                settings.waitForHost(),
                isPrivate,
                hosted,
                new RoomPlan.Event(
                        event.name(),
                        event.scoreLimit(),
                        event.timeLimitSeconds(),
                        event.rotation(),
                        event.spectatorDelaySeconds(),
                        settings.idleKick(),
                        settings.locked()),
                voting);
    }
}
