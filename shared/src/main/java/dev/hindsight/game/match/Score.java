package dev.hindsight.game.match;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;

/**
 * A copy of all that a player has scored in a match, which can outlast their seat.
 *
 * @param assists deaths of enemies whom the player had just hurt, but did not kill
 * @param damage health taken from enemy heroes
 * @param healing health that the player's abilities gave back to heroes
 * @param shots rays and projectiles that could do harm
 * @param hits those of them that reached an enemy, or something of theirs
 */
public record Score(
        int kills, int deaths, int assists, int damage, int healing, int shots, int hits, int objectiveSeconds) {
    public static final Score ZERO = new Score(0, 0, 0, 0, 0, 0, 0, 0);

    public static Score of(Player player) {
        return new Score(
                player.kills,
                player.deaths,
                player.assists,
                player.damage,
                player.healing,
                player.shots,
                player.hits,
                player.objectiveSeconds);
    }

    /** What a client knows: its own score live, and another's as last posted. The viewer is NONE for a spectator. */
    public static Score shownTo(World world, int hero, int viewerSeat) {
        Player player = world.get(hero, Player.TYPE);
        Posted posted = world.find(hero, Posted.TYPE);
        if (posted == null || Ids.seatOf(hero) == viewerSeat) {
            return of(player);
        }
        return new Score(
                player.kills,
                player.deaths,
                posted.assists,
                posted.damage,
                posted.healing,
                posted.shots,
                posted.hits,
                posted.objectiveSeconds);
    }

    /** From 0 to 1. */
    public double accuracy() {
        return Math.min(hits, shots) / (double) Math.max(shots, 1);
    }

    public void giveTo(Player player) {
        player.kills = kills;
        player.deaths = deaths;
        player.assists = assists;
        player.damage = damage;
        player.healing = healing;
        player.shots = shots;
        player.hits = hits;
        player.objectiveSeconds = objectiveSeconds;
    }
}
