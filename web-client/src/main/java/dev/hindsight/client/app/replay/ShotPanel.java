package dev.hindsight.client.app.replay;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.engine.replay.Playback;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.event.Shot;
import dev.hindsight.replay.ShotInspector;
import dev.hindsight.replay.ShotReport;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The shot inspector's panel: it steps from shot to shot, and says what became of each. */
final class ShotPanel {
    /** One click searches this far, so that a long quiet stretch cannot freeze the page. */
    private static final int SEARCH_TICKS = Ticks.seconds(60);

    private static final int WINDOW_TICKS = Ticks.seconds(3);

    private final HTMLElement root;
    private final Playback playback;
    private final ShotInspector inspector;
    private @Nullable ShotReport shown;

    /** Which of its tick's shots is shown. */
    private int placeInTick;

    ShotPanel(HTMLElement viewer, Playback playback) {
        this.playback = playback;
        root = Dom.find(viewer, ".inspector");
        inspector = new ShotInspector(Game.STANDARD.on(Stages.level(playback.world()), 0), playback.recording);
    }

    boolean isOpen() {
        return shown != null;
    }

    @Nullable
    ShotReport shown() {
        return shown;
    }

    void close() {
        shown = null;
        Dom.show(root, false);
    }

    /** Shows the next shot in a direction, which is 1 or -1, of those by or at a seat; NONE stands for all. */
    @Nullable
    ShotReport step(int direction, int subject, boolean hitsOnly) {
        int from = Numbers.floor(playback.playhead());
        Dom.show(root, true);
        for (int searched = 0; searched < SEARCH_TICKS; searched += WINDOW_TICKS) {
            int start = direction > 0 ? from + searched : from - searched - WINDOW_TICKS + 1;
            List<ShotReport> shots = inspector.between(start, start + WINDOW_TICKS - 1);
            for (int at = direction > 0 ? 0 : shots.size() - 1; at >= 0 && at < shots.size(); at += direction) {
                ShotReport shot = shots.get(at);
                int place = placeInTick(shots, at);
                boolean passed = isOpen() && shot.tick == from && (place - placeInTick) * direction <= 0;
                if (!passed && isWanted(shot, subject, hitsOnly)) {
                    shown = shot;
                    placeInTick = place;
                    Dom.setText(root, ".verdict", describe(shot));
                    return shot;
                }
            }
        }
        Dom.setText(root, ".verdict", "There is no such shot within a minute of here.");
        return null;
    }

    private static int placeInTick(List<ShotReport> shots, int at) {
        int place = 0;
        while (place < at && shots.get(at - place - 1).tick == shots.get(at).tick) {
            place++;
        }
        return place;
    }

    private static boolean isWanted(ShotReport shot, int subject, boolean hitsOnly) {
        return (!hitsOnly || hitAHero(shot))
                && (subject == Ids.NONE || shot.shooter == subject || shot.target == Ids.avatar(subject));
    }

    static boolean hitAHero(ShotReport shot) {
        return shot.surface == Shot.Surface.BODY || shot.surface == Shot.Surface.HEAD;
    }

    private String describe(ShotReport shot) {
        String target = playback.recording.nameAt(Ids.seatOf(shot.target), shot.tick);
        if (shot.kind == ShotReport.Kind.LEVEL) {
            return target + " was killed by the level: a fall, a hazard or a crush.";
        }
        String outcome = switch (shot.surface) {
            case HEAD -> "hit " + target + " in the head";
            case BODY ->
                shot.kind == ShotReport.Kind.BLAST
                        ? "caught " + target + ", " + Dom.fixed(shot.origin.distance(shot.end), 1)
                                + " m from its centre"
                        : "hit " + target;
            case THING -> "was stopped by something that moves";
            case LEVEL, NOTHING -> target.isEmpty() ? "missed" : "missed " + target;
        };
        // A file of the first release does not say how far a blast was rewound.
        if (shot.rewindMs == 0) {
            return playback.recording.nameAt(shot.shooter, shot.tick) + "'s " + shot.ability + " " + outcome + ".";
        }
        String rewind = " The server rewound " + Numbers.round(shot.rewindMs) + " ms";
        String gap = shot.seen == null || shot.actual == null
                ? "."
                : ", in which the target had moved " + Dom.fixed(Poses.distance(shot.seen, shot.actual), 2) + " m.";
        return playback.recording.nameAt(shot.shooter, shot.tick) + "'s " + shot.ability + " " + outcome + "." + rewind
                + gap;
    }
}
