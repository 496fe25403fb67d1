package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.score.Standings;
import dev.hindsight.client.score.Stat;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.match.Player;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Everybody's score and ping. At the end of a match it is the result screen. */
final class Scoreboard {
    /** Often enough for its countdown, and far less often than frames come. */
    private static final double REFRESH_MS = 200;

    private final HTMLElement root;
    private final HTMLElement table;
    private final AwardCards awards;
    private final HTMLElement[] rows = new HTMLElement[Ids.SEATS];
    private double dueMs;
    private Match.@Nullable Phase shownPhase;

    Scoreboard(HTMLElement hud) {
        root = Dom.find(hud, ".scoreboard");
        table = Dom.find(root, ".table");
        awards = new AwardCards(root);
        for (int row = 0; row < Ids.SEATS; row++) {
            rows[row] = Dom.addRow(Dom.find(root, ".rows"));
        }
    }

    void hide() {
        Dom.show(root, false);
        shownPhase = null;
    }

    void show(Sight sight, Match match, boolean offersReplay, double nowMs) {
        if (match.phase == shownPhase && nowMs < dueMs) {
            return;
        }
        shownPhase = match.phase;
        dueMs = nowMs + REFRESH_MS;
        World world = sight.world();
        Standings standings = Standings.of(world, sight.ownSeat());
        boolean over = match.phase == Match.Phase.RESULT;
        Mode mode = Matches.mode(world);
        String place = mode.rules().hasSides() ? "" : standings.placeInWords(sight.ownSeat());
        Dom.show(root, true);
        Dom.setClass(root, "result", over);
        Dom.setClass(root, "drawn", over && Matches.winnerName(world, match, sight.names()) == null);
        Marks.side(root, !over || match.winner == sight.presentation().viewpoint.side);
        Dom.setText(root, "h2", over && !place.isEmpty() ? place : heading(sight, match, mode));
        Dom.setText(
                root,
                ".summary",
                !place.isEmpty()
                        ? placeSummary(sight, match, place)
                        : over || match.phase == Match.Phase.BREAK ? mode.hud().summary(world) : "");
        Dom.setText(
                root,
                ".note",
                over
                        ? "Next match in " + Marks.secondsOf(match.phaseEndTick - world.tick())
                                + (offersReplay ? " · save the replay from the pause menu" : "")
                        : (match.leg == 0 ? "Round " : "Match ") + match.round);
        Dom.show(Dom.find(root, ".save-replay"), over && offersReplay);
        awards.show(sight, standings, over);
        listPlayers(sight, standings, mode.rules().hasSides());
    }

    /** Where everyone plays for themselves, the result's heading is one's place, and this line says who won. */
    private static String placeSummary(Sight sight, Match match, String place) {
        String winner = Matches.winnerName(sight.world(), match, sight.names());
        if (match.phase != Match.Phase.RESULT) {
            return "You are " + place;
        }
        return winner == null
                ? "Draw"
                : match.winner == sight.presentation().viewpoint.side ? "Victory" : winner + " wins";
    }

    private static String heading(Sight sight, Match match, Mode mode) {
        String winner = Matches.winnerName(sight.world(), match, sight.names());
        if (match.phase == Match.Phase.BREAK) {
            return "Sides swap";
        } else if (match.phase != Match.Phase.RESULT) {
            return mode.id() + " · " + Stages.level(sight.world()).name();
        } else if (winner == null) {
            return "Draw";
        } else if (sight.ownSeat() != Ids.NONE) {
            return match.winner == sight.presentation().viewpoint.side ? "Victory" : "Defeat";
        }
        // After a swap a side's name fits both teams, so the summary and the stars say who won.
        return match.leg == 2 ? "Result" : winner + (mode.rules().hasSides() ? " win" : " wins");
    }

    private void listPlayers(Sight sight, Standings standings, boolean hasSides) {
        Dom.setClass(root, "sides", hasSides);
        List<Standings.Entry> entries = new ArrayList<>(standings.entries);
        if (hasSides) {
            entries.sort((a, b) -> (sight.isFriend(b.seat()) ? 1 : 0) - (sight.isFriend(a.seat()) ? 1 : 0));
        }
        for (int row = 0; row < rows.length; row++) {
            Dom.show(rows[row], row < entries.size());
            if (row < entries.size()) {
                fill(rows[row], sight, entries.get(row));
                Dom.setText(
                        rows[row],
                        ".place",
                        hasSides ? "" : standings.placeOf(entries.get(row).seat()));
            }
        }
        for (Stat stat : Stat.values()) {
            Dom.showAll(table, "." + stat.key, hasColumn(sight, standings, stat));
        }
    }

    /** To somebody who only watches, a column of zeros may be a figure that an older replay file lacks. */
    private static boolean hasColumn(Sight sight, Standings standings, Stat stat) {
        if (stat == Stat.KILLS || stat == Stat.DEATHS || standings.hasAny(stat)) {
            return true;
        }
        return sight.ownSeat() != Ids.NONE && (stat != Stat.OBJECTIVE || Matches.objective(sight.world()) != null);
    }

    private static void fill(HTMLElement row, Sight sight, Standings.Entry entry) {
        World world = sight.world();
        int hero = Ids.avatar(entry.seat());
        int pingMs = world.get(hero, Player.TYPE).pingMs;
        Kit kit = world.find(hero, Kit.TYPE);
        Marks.side(row, sight.isFriend(entry.seat()));
        Dom.setClass(row, "mine", entry.seat() == sight.ownSeat());
        Dom.setClass(row, "winner", world.single(Match.TYPE).winner == Teams.sideOf(world, hero));
        Dom.setClass(row, "down", !Statuses.isAlive(world, hero));
        Dom.setText(row, "b", sight.names().apply(entry.seat()));
        Dom.setText(row, ".hero", kit == null ? "" : Kits.hero(world, kit).name);
        for (Stat stat : Stat.values()) {
            Dom.setText(row, "." + stat.key, stat.inWords(entry.score()));
        }
        Dom.setText(row, ".ping", pingMs == 0 ? "–" : String.valueOf(pingMs));
    }
}
