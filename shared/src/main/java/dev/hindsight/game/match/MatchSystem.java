package dev.hindsight.game.match;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.combat.HealthQueue;

/** Takes the match through its phases, round after round. */
public final class MatchSystem {
    public static final GameSystem SYSTEM = MatchSystem::update;

    private static final int SETUP_TICKS = seconds(15);
    private static final int PAYLOAD_TICKS = seconds(180);
    private static final int DEATHMATCH_TICKS = seconds(480);
    /** Overtime ends this long after the last attacker leaves the cart. */
    private static final int OVERTIME_TICKS = seconds(3);
    /** Time for the play of the match, and then the scores. */
    private static final int RESULT_TICKS = seconds(18);

    private MatchSystem() {}

    private static void update(World world) {
        Match match = world.single(Match.TYPE);
        MatchControl control = world.single(MatchControl.TYPE);
        boolean timeIsUp = match.phaseEndTick != Match.OPEN_ENDED && world.tick() >= match.phaseEndTick;
        if (control.restart || (match.phase == Match.Phase.RESULT && timeIsUp)) {
            beginRound(world, match, !control.restart);
            control.restart = false;
        } else if (match.phase == Match.Phase.SETUP && timeIsUp) {
            enter(world, match, Match.Phase.PLAYING, PAYLOAD_TICKS);
        } else if (match.phase.isLive() && !control.endless) {
            judge(world, match, timeIsUp);
        }
        if (match.phase == Match.Phase.WAITING && !control.holdStart) {
            start(world, match, control);
        }
        world.single(HealthQueue.TYPE).truce = control.harmless || !match.phase.isLive();
    }

    private static void beginRound(World world, Match match, boolean swapSides) {
        match.round++;
        match.winner = Team.NONE;
        match.phase = Match.Phase.WAITING;
        match.phaseEndTick = Match.OPEN_ENDED;
        LevelEntities.place(world, match.mode);
        LevelEntities.openGatesAt(world, Integer.MAX_VALUE);
        for (int hero = world.first(Player.TYPE); hero != Ids.NONE; hero = world.next(Player.TYPE, hero)) {
            Player player = world.get(hero, Player.TYPE);
            player.kills = 0;
            player.deaths = 0;
            Team team = world.get(hero, Team.TYPE);
            if (swapSides && match.mode == Mode.PAYLOAD) {
                team.side = Team.ATTACKERS + Team.DEFENDERS - team.side;
            }
            Players.retire(world, hero, world.tick(), world.tick());
            Players.destroySpawned(world, hero);
        }
    }

    private static void start(World world, Match match, MatchControl control) {
        if (control.endless) {
            match.phase = Match.Phase.PLAYING;
        } else if (match.mode == Mode.PAYLOAD) {
            enter(world, match, Match.Phase.SETUP, SETUP_TICKS);
        } else {
            enter(world, match, Match.Phase.PLAYING, DEATHMATCH_TICKS);
        }
        LevelEntities.openGatesAt(world, match.phaseEndTick);
    }

    private static void judge(World world, Match match, boolean timeIsUp) {
        if (match.mode == Mode.DEATHMATCH) {
            judgeDeathmatch(world, match, timeIsUp);
        } else if (Carts.progress(world) >= 1) {
            finish(world, match, Team.ATTACKERS);
        } else if (world.get(world.first(Cart.TYPE), Cart.TYPE).attackersNear > 0
                && (timeIsUp || match.phase == Match.Phase.OVERTIME)) {
            enter(world, match, Match.Phase.OVERTIME, OVERTIME_TICKS);
        } else if (timeIsUp) {
            finish(world, match, Team.DEFENDERS);
        }
    }

    private static void judgeDeathmatch(World world, Match match, boolean timeIsUp) {
        int leader = Team.NONE;
        int best = 0;
        for (int hero = world.first(Player.TYPE); hero != Ids.NONE; hero = world.next(Player.TYPE, hero)) {
            int kills = world.get(hero, Player.TYPE).kills;
            leader = kills > best ? Teams.sideOf(world, hero) : kills == best ? Team.NONE : leader;
            best = Math.max(best, kills);
        }
        if (timeIsUp || best >= Match.SCORE_LIMIT) {
            finish(world, match, leader);
        }
    }

    private static void finish(World world, Match match, int winner) {
        match.winner = winner;
        enter(world, match, Match.Phase.RESULT, RESULT_TICKS);
    }

    private static void enter(World world, Match match, Match.Phase phase, int ticks) {
        match.phase = phase;
        match.phaseEndTick = world.tick() + ticks;
    }
}
