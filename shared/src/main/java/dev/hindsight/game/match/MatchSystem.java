package dev.hindsight.game.match;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.HealthQueue;

/** Takes the match through its phases, round after round. */
public final class MatchSystem {
    public static final GameSystem SYSTEM = MatchSystem::update;

    private MatchSystem() {}

    private static void update(World world) {
        Match match = world.single(Match.TYPE);
        MatchControl control = world.single(MatchControl.TYPE);
        ModeRules rules = Matches.mode(world).rules();
        boolean timeIsUp = match.phaseEndTick != Match.OPEN_ENDED && world.tick() >= match.phaseEndTick;
        if (control.restart || (match.phase == Match.Phase.RESULT && timeIsUp)) {
            beginRound(world, match, rules, !control.restart && rules.swapsSidesEachRound());
            control.restart = false;
        } else if (match.phase == Match.Phase.SETUP && timeIsUp) {
            Matches.enter(world, match, Match.Phase.PLAYING, rules.playTicks());
        } else if (match.phase.isLive() && !control.endless) {
            rules.judge(world, match, timeIsUp);
        }
        if (match.phase == Match.Phase.WAITING && !control.holdStart) {
            start(world, match, rules, control);
        }
        world.single(HealthQueue.TYPE).truce = control.harmless || !match.phase.isLive();
    }

    private static void beginRound(World world, Match match, ModeRules rules, boolean swapSides) {
        match.round++;
        match.winner = Team.NONE;
        match.phase = Match.Phase.WAITING;
        match.phaseEndTick = Match.OPEN_ENDED;
        LevelEntities.place(world, rules.setupTicks() > 0);
        rules.beginRound(world);
        LevelEntities.openGatesAt(world, Integer.MAX_VALUE);
        for (int hero = world.first(Player.TYPE); hero != Ids.NONE; hero = world.next(Player.TYPE, hero)) {
            Player player = world.get(hero, Player.TYPE);
            player.kills = 0;
            player.deaths = 0;
            Team team = world.get(hero, Team.TYPE);
            if (swapSides) {
                team.side = Team.ATTACKERS + Team.DEFENDERS - team.side;
            }
            Players.retire(world, hero, world.tick(), world.tick());
            Players.destroySpawned(world, hero);
        }
    }

    private static void start(World world, Match match, ModeRules rules, MatchControl control) {
        if (control.endless) {
            match.phase = Match.Phase.PLAYING;
        } else if (rules.setupTicks() > 0) {
            Matches.enter(world, match, Match.Phase.SETUP, rules.setupTicks());
        } else {
            Matches.enter(world, match, Match.Phase.PLAYING, rules.playTicks());
        }
        LevelEntities.openGatesAt(world, match.phaseEndTick);
    }
}
