package dev.hindsight.client.present;

import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.Carts;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Mode;

/** Calls out the turns of the match: its phases, its checkpoints and its last seconds. */
final class AnnouncerSystem {
    static final GameSystem SYSTEM = Watch.each(Match.TYPE, AnnouncerSystem::update);

    private static final int COUNTDOWN_SECONDS = 5;

    private AnnouncerSystem() {}

    private static void update(World show, Subject subject, int entity, Match match) {
        Heard heard = show.single(Heard.TYPE);
        int checkpoints = Carts.checkpointsPassed(subject.seen);
        int secondsLeft = Numbers.ceil((match.phaseEndTick - subject.seen.tick()) * Ticks.SECONDS);
        if (heard.phase != null && heard.phase != match.phase) {
            announcePhase(show, subject, match);
        } else if (heard.phase != null && checkpoints > heard.checkpoints) {
            announce(
                    show,
                    subject,
                    "Checkpoint reached",
                    subject.viewpoint.side == Team.ATTACKERS ? Sound.OBJECTIVE : Sound.ALARM);
        } else if (secondsLeft < heard.secondsLeft
                && secondsLeft > 0
                && secondsLeft <= COUNTDOWN_SECONDS
                && match.phase != Match.Phase.RESULT) {
            Stagehand.soundInEar(show, Sound.TICK);
        }
        heard.phase = match.phase;
        heard.checkpoints = checkpoints;
        heard.secondsLeft = secondsLeft;
    }

    private static void announcePhase(World show, Subject subject, Match match) {
        int side = subject.viewpoint.side;
        switch (match.phase) {
            case WAITING -> {}
            case SETUP -> announce(show, subject, "Get ready", Sound.OBJECTIVE);
            case PLAYING ->
                announce(
                        show,
                        subject,
                        match.mode == Mode.DEATHMATCH
                                ? "Fight"
                                : side == Team.ATTACKERS ? "Push the cart" : "Stop the cart",
                        Sound.OBJECTIVE);
            case OVERTIME -> announce(show, subject, "Overtime", Sound.ALARM);
            case RESULT -> Stagehand.soundInEar(show, match.winner == side ? Sound.VICTORY : Sound.DEFEAT);
        }
    }

    private static void announce(World show, Subject subject, String text, Sound sound) {
        Feedback feedback = show.single(Feedback.TYPE);
        feedback.announcement = text;
        feedback.announcedAt = subject.list.seconds;
        Stagehand.soundInEar(show, sound);
    }
}
