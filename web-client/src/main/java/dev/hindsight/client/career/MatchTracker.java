package dev.hindsight.client.career;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Hashes;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.match.Score;
import dev.hindsight.room.protocol.Welcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Follows one's own score through a match, credits each hero with what was scored while they were in play, and records the
 * match at its result. The score at each change of hero is kept in the tab's storage, so a reload loses nothing.
 */
public final class MatchTracker {
    private static final String KEY = "hindsight.career.playing";
    private static final int[] NOTHING = Tally.figuresOf(Score.ZERO);

    private final Storage tab;
    private final CareerStore store;

    /** The match's id, and then each hero in turn, with the score at which they came into play. */
    private List<Line> stints;

    private String recordedId = "";
    private int lastTick = -1;

    public MatchTracker(Storage tab, CareerStore store) {
        this.tab = tab;
        this.store = store;
        stints = Line.parseAll(tab.read(KEY));
    }

    /** Takes the newest world that the server has confirmed. */
    public void follow(World world, Welcome welcome) {
        if (welcome.seat == Ids.NONE || world.tick() == lastTick) {
            return;
        }
        lastTick = world.tick();
        int entity = Ids.avatar(welcome.seat);
        Match match = world.find(Ids.SINGLETONS, Match.TYPE);
        Player player = world.find(entity, Player.TYPE);
        Kit kit = world.find(entity, Kit.TYPE);
        if (match == null || player == null) {
            return;
        }
        String id = welcome.roomCode + "-" + Hashes.hex(welcome.seed) + "-" + match.round + "-" + welcome.playerId;
        if (match.phase == Match.Phase.RESULT) {
            finish(id, Score.of(player), match.winner == Teams.sideOf(world, entity));
        } else if (match.phase.isLive() && kit != null) {
            play(id, Kits.hero(world, kit).name, Score.of(player));
        }
    }

    void play(String id, String hero, Score score) {
        if (!isFollowing(id)) {
            stints = new ArrayList<>(List.of(new Line(id, 0)));
        } else if (stints.get(stints.size() - 1).name.equals(hero)) {
            return;
        }
        // A score that was brought from a closed tab goes to the first hero who is seen.
        stints.add(new Line(hero, stints.size() == 1 ? NOTHING : Tally.figuresOf(score)));
        StringBuilder text = new StringBuilder();
        stints.forEach(stint -> text.append(stint.toText()));
        tab.write(KEY, text.toString());
    }

    /** Somebody who arrives at the result has not played the match. */
    void finish(String id, Score score, boolean won) {
        if (id.equals(recordedId) || !isFollowing(id)) {
            return;
        }
        recordedId = id;
        Career match = new Career();
        match.add(Career.ALL_HEROES, Tally.ofMatch(score, won));
        String last = stints.get(stints.size() - 1).name;
        scoresByHero(score).forEach((hero, figures) -> {
            if (hero.equals(last) || !Arrays.equals(figures, NOTHING)) {
                match.add(hero, Tally.ofMatch(Tally.scoreOf(figures, 0), won));
            }
        });
        store.record(id, match);
    }

    private Map<String, int[]> scoresByHero(Score last) {
        Map<String, int[]> byHero = new LinkedHashMap<>();
        for (int index = 1; index < stints.size(); index++) {
            Line stint = stints.get(index);
            int[] end = index + 1 < stints.size() ? stints.get(index + 1).numbers : Tally.figuresOf(last);
            int[] sum = byHero.computeIfAbsent(stint.name, hero -> NOTHING.clone());
            for (int figure = 0; figure < Math.min(sum.length, Math.min(end.length, stint.numbers.length)); figure++) {
                sum[figure] += Math.max(end[figure] - stint.numbers[figure], 0);
            }
        }
        return byHero;
    }

    private boolean isFollowing(String id) {
        return stints.size() > 1 && stints.get(0).name.equals(id);
    }
}
