package dev.hindsight.game.match;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.HealthQueue;
import dev.hindsight.game.kit.Ultimates;

/** Takes the match through its phases, and then begins the next. */
public final class MatchSystem {
    public static final GameSystem SYSTEM = MatchSystem::update;

    private MatchSystem() {}

    private static void update(World world) {
        Match match = world.single(Match.TYPE);
        MatchControl control = world.single(MatchControl.TYPE);
        ModeRules rules = Matches.mode(world).rules();
        applyLimits(world, match, rules, control);
        boolean timeIsUp = match.phaseEndTick != Match.OPEN_ENDED && world.tick() >= match.phaseEndTick;
        if (control.restart || (match.phase == Match.Phase.RESULT && timeIsUp)) {
            control.restart = false;
            match.round++;
            beginMatch(world, match, rules);
            if (!control.holdStart) {
                start(world, match, rules, control);
            }
        } else if (match.phase == Match.Phase.WAITING && !control.holdStart) {
            beginMatch(world, match, rules);
            start(world, match, rules, control);
        } else if (match.phase == Match.Phase.BREAK && timeIsUp) {
            beginLeg(world, match, rules, 2);
            start(world, match, rules, control);
        } else if (match.phase == Match.Phase.INTERMISSION && timeIsUp) {
            beginLeg(world, match, rules, match.leg);
            start(world, match, rules, control);
        } else if (match.phase == Match.Phase.SETUP && timeIsUp) {
            Matches.enter(world, match, Match.Phase.PLAYING, Matches.playTicks(match, rules));
        } else if (match.phase.isLive() && !control.endless) {
            rules.judge(world, match, timeIsUp);
        }
        world.single(HealthQueue.TYPE).truce =
                control.harmless || !(match.phase.isLive() || match.phase == Match.Phase.WAITING);
    }

    private static void applyLimits(World world, Match match, ModeRules rules, MatchControl control) {
        int ticksBefore = Matches.playTicks(match, rules);
        match.scoreLimit = control.scoreLimit;
        match.timeLimitTicks = control.timeLimitTicks;
        int addedTicks = Matches.playTicks(match, rules) - ticksBefore;
        if (addedTicks != 0 && match.phase == Match.Phase.PLAYING && match.phaseEndTick != Match.OPEN_ENDED) {
            match.phaseEndTick = Math.max(match.phaseEndTick + addedTicks, world.tick());
        }
    }

    private static void beginMatch(World world, Match match, ModeRules rules) {
        for (int hero = world.first(Player.TYPE); hero != Ids.NONE; hero = world.next(Player.TYPE, hero)) {
            Score.ZERO.giveTo(world.get(hero, Player.TYPE));
        }
        rules.beginMatch(world);
        beginLeg(world, match, rules, 1);
    }

    /** Puts the level and the heroes back, with the gates open for a warm-up. */
    private static void beginLeg(World world, Match match, ModeRules rules, int leg) {
        boolean swapSides = (match.leg == 2) != (leg == 2);
        match.leg = leg;
        match.winner = Team.NONE;
        match.phase = Match.Phase.WAITING;
        match.phaseEndTick = Match.OPEN_ENDED;
        LevelEntities.place(world, rules.setupTicks() > 0);
        rules.beginRound(world);
        for (int hero = world.first(Player.TYPE); hero != Ids.NONE; hero = world.next(Player.TYPE, hero)) {
            Player player = world.get(hero, Player.TYPE);
            if (swapSides) {
                Team team = world.get(hero, Team.TYPE);
                team.side = Matches.opposite(team.side);
                player.wantedSide = Matches.opposite(player.wantedSide);
            }
            Players.retire(world, hero, world.tick(), world.tick());
            Players.destroySpawned(world, hero);
            Ultimates.empty(world, hero);
        }
    }

    private static void start(World world, Match match, ModeRules rules, MatchControl control) {
        if (control.endless) {
            match.phase = Match.Phase.PLAYING;
        } else if (rules.setupTicks() > 0) {
            Matches.enter(world, match, Match.Phase.SETUP, rules.setupTicks());
        } else {
            Matches.enter(world, match, Match.Phase.PLAYING, Matches.playTicks(match, rules));
        }
        LevelEntities.openGatesAt(world, match.phaseEndTick);
    }
}
