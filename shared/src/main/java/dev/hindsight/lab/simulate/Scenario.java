package dev.hindsight.lab.simulate;

import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.game.body.Team;
import dev.hindsight.lab.BotDriver;
import dev.hindsight.lab.Driver;
import dev.hindsight.lab.OptionReader;
import dev.hindsight.lab.Ranger;
import dev.hindsight.lab.Roamer;
import java.util.ArrayList;
import java.util.List;

/** What the clients of a {@link Simulation} do. The first is the default. */
enum Scenario {
    /** They move in every way that there is, and touch nobody. */
    ROAM("roam"),
    /** Half of them shoot at the other half, who take no damage. */
    RANGE("range"),
    /** Bots play the full game. */
    MATCH("match");

    /** As the option spells it. */
    final String id;

    Scenario(String id) {
        this.id = id;
    }

    static Scenario read(OptionReader options) {
        List<String> ids = new ArrayList<>();
        for (Scenario scenario : values()) {
            ids.add(scenario.id);
        }
        return values()[ids.indexOf(options.choice("scenario", ids))];
    }

    Driver driverFor(int client, WalkGraph graph, int seed) {
        return switch (this) {
            case ROAM -> new Roamer(graph, seed);
            case RANGE -> new Ranger(Ranger.Role.of(client), graph, seed);
            case MATCH -> new BotDriver(graph, seed);
        };
    }

    /** Outside a match all are on one side, so that nothing touches another. Only the range's targets are on a second. */
    int sideOf(int client) {
        return this == RANGE && Ranger.Role.of(client) == Ranger.Role.TARGET ? Team.FIRST_LONE : Team.DEFENDERS;
    }
}
