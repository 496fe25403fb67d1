package dev.hindsight.bot;

import dev.hindsight.game.kit.Hero;
import java.util.List;

/** Picks a bot's hero: a healer if its team has none, then a tank, then whoever is played least. */
public final class LineUp {
    private static final String TANK = "Tank";

    private LineUp() {}

    /**
     * Picks the hero that the team lacks most.
     *
     * @param uses by hero, how many of the bot's team play it, the bot aside
     * @param liked the hero to take if no other is better
     */
    public static int pick(List<Hero> heroes, int[] uses, int liked, boolean hasSides) {
        boolean hasHealer = !hasSides;
        boolean hasTank = !hasSides;
        for (int hero = 0; hero < uses.length; hero++) {
            hasHealer |= uses[hero] > 0 && heroes.get(hero).healsAllies();
            hasTank |= uses[hero] > 0 && heroes.get(hero).role.equals(TANK);
        }
        int best = liked;
        int bestNeed = Integer.MIN_VALUE;
        for (int step = 0; step < uses.length; step++) {
            int index = (liked + step) % uses.length;
            Hero hero = heroes.get(index);
            int need = (!hasHealer && hero.healsAllies()) ? 2 : (!hasTank && hero.role.equals(TANK)) ? 1 : -uses[index];
            if (need > bestNeed) {
                best = index;
                bestNeed = need;
            }
        }
        return best;
    }
}
