package dev.hindsight.game.match;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.kit.Roster;

/** The person or bot in a seat: their score and their choices. It shares an entity with their hero. */
public final class Player implements Component {
    public static final ComponentType<Player> TYPE = ComponentType.of("Player", Player::new);
    public static final int RESPAWN_TICKS = seconds(10);
    /** How soon a deathmatch player may cut the wait short. */
    public static final int EARLY_RESPAWN_TICKS = seconds(3);

    static final int MAX_COUNT = 9999;
    static final int MAX_POINTS = 1 << 24;

    public int kills;
    public int deaths;

    /** Only the player gets these live, since they tell that a hidden hero is fighting. Others get {@link Posted}. */
    public int assists;

    public int damage;
    public int healing;
    public int shots;
    public int hits;
    public int objectiveSeconds;

    /** Since the last whole second at the objective. */
    public int objectiveTicks;

    /** A blast that hurts several is one hit. */
    public int lastBlastHitTick;

    public int pingMs;

    public int respawnTick;
    public int earliestRespawnTick;
    public int wantedHero;
    /** A choice of hero takes effect at once, and not at the next spawn. */
    public boolean canChangeHero;
    /** False until a hero has been chosen. */
    public boolean ready;

    public boolean wantsRespawn;
    /** Until then, a player who has just spawned may still change hero. */
    public int graceEndTick;
    /** NONE unless a switch is due. */
    public int wantedSide = Team.NONE;

    @Override
    public void fields(Fields f) {
        f.evenWhenHidden();
        kills = f.whole("kills", kills, 0, MAX_COUNT);
        deaths = f.whole("deaths", deaths, 0, MAX_COUNT);
        pingMs = f.whole("pingMs", pingMs, 0, 9999);
        f.authoritative(Audience.OWNER);
        respawnTick = f.tick("respawnTick", respawnTick);
        earliestRespawnTick = f.tick("earliestRespawnTick", earliestRespawnTick);
        wantedHero = f.listed("wantedHero", wantedHero, Roster.HEROES);
        canChangeHero = f.flag("canChangeHero", canChangeHero);
        ready = f.flag("ready", ready);
        assists = f.whole("assists", assists, 0, MAX_COUNT);
        damage = f.whole("damage", damage, 0, MAX_POINTS);
        healing = f.whole("healing", healing, 0, MAX_POINTS);
        shots = f.whole("shots", shots, 0, MAX_POINTS);
        hits = f.whole("hits", hits, 0, MAX_POINTS);
        objectiveSeconds = f.whole("objectiveSeconds", objectiveSeconds, 0, MAX_COUNT);
        f.authoritative(Audience.NOBODY);
        wantsRespawn = f.flag("wantsRespawn", wantsRespawn);
        graceEndTick = f.tick("graceEndTick", graceEndTick);
        wantedSide = f.whole("wantedSide", wantedSide, Team.NONE, Team.DEFENDERS);
        objectiveTicks = f.whole("objectiveTicks", objectiveTicks, 0, 255);
        lastBlastHitTick = f.tick("lastBlastHitTick", lastBlastHitTick);
    }
}
