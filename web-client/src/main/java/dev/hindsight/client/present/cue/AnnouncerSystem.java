package dev.hindsight.client.present.cue;

import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.Feedback;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.client.sound.Tune;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.ModeHud;
import org.jspecify.annotations.Nullable;

/** Announces the match's phases, its checkpoints and its last seconds. */
public final class AnnouncerSystem {
    public static final GameSystem SYSTEM = DrawnSystems.each(Match.TYPE, AnnouncerSystem::update);

    private static final int COUNTDOWN_SECONDS = 5;

    private AnnouncerSystem() {}

    private static void update(World show, FrameContext context, int entity, Match match) {
        Announced announced = show.single(Announced.TYPE);
        show.single(Feedback.TYPE).music = musicFor(announced.phase, match, context.viewpoint.side);
        int checkpoints = Matches.mode(context.seen).rules().stage(context.seen);
        int holder = Matches.mode(context.seen).hud().holder(context.seen);
        int secondsLeft = Numbers.ceil((match.phaseEndTick - context.seen.tick()) * Ticks.SECONDS);
        if (announced.phase != null && announced.phase != match.phase) {
            announcePhase(show, context, match);
        } else if (announced.phase != null && checkpoints > announced.checkpoints) {
            ModeHud.Objective objective = Matches.objective(context.seen);
            boolean ours = objective != null && objective.side() == context.viewpoint.side;
            announce(show, context, "Checkpoint reached", ours ? Sound.OBJECTIVE : Sound.ALARM);
        } else if (announced.phase != null && holder != announced.holder && holder != Team.NONE) {
            boolean ours = holder == context.viewpoint.side;
            announce(show, context, ours ? "Point captured" : "Point lost", ours ? Sound.OBJECTIVE : Sound.ALARM);
        } else if (secondsLeft < announced.secondsLeft
                && secondsLeft > 0
                && secondsLeft <= COUNTDOWN_SECONDS
                && match.phase != Match.Phase.RESULT) {
            Effects.soundInEar(show, Sound.TICK);
        }
        announced.phase = match.phase;
        announced.checkpoints = checkpoints;
        announced.holder = holder;
        announced.secondsLeft = secondsLeft;
    }

    private static @Nullable Tune musicFor(Match.@Nullable Phase before, Match match, int side) {
        if (before == null || before == match.phase) {
            return null;
        }
        return switch (match.phase) {
            case PLAYING -> before.isLive() ? null : Tune.START;
            case OVERTIME -> Tune.OVERTIME;
            case RESULT -> match.winner == side ? Tune.VICTORY : Tune.DEFEAT;
            default -> null;
        };
    }

    private static void announcePhase(World show, FrameContext context, Match match) {
        int side = context.viewpoint.side;
        switch (match.phase) {
            case WAITING, RESULT -> {}
            case SETUP -> announce(show, context, "Get ready", Sound.OBJECTIVE);
            case PLAYING ->
                announce(show, context, Matches.mode(context.seen).hud().startCall(side), Sound.OBJECTIVE);
            case OVERTIME -> announce(show, context, "Overtime", Sound.ALARM);
            case BREAK -> Effects.soundInEar(show, Sound.OBJECTIVE);
            case INTERMISSION -> {
                int winner = Matches.mode(context.seen).hud().lastRoundWinner(context.seen);
                String text = winner == Team.NONE ? "Round drawn" : winner == side ? "Round won" : "Round lost";
                announce(show, context, text, winner == side ? Sound.OBJECTIVE : Sound.ALARM);
            }
        }
    }

    private static void announce(World show, FrameContext context, String text, Sound sound) {
        Feedback feedback = show.single(Feedback.TYPE);
        feedback.announcement = text;
        feedback.announcedAt = context.list.seconds;
        Effects.soundInEar(show, sound);
    }
}
