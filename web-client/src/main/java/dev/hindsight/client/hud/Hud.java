package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.present.frame.Feedback;
import dev.hindsight.client.settings.Option;
import dev.hindsight.client.settings.Settings;
import dev.hindsight.client.sound.Tune;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.match.Match;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;

/** All of the HUD's views, in the order in which a frame updates them. */
public final class Hud {
    private static final double ANNOUNCEMENT_SECONDS = 2.5;

    public final NetGraph netGraph;
    public final PingsView pings;
    public final DamageNumbers damageNumbers;

    private final HTMLElement root;
    private final HTMLElement own;
    private final HTMLElement tint;
    private final HTMLElement announcement;
    private final HTMLElement caption;
    private final HTMLElement hint;
    private final HTMLElement ruling;
    private final HTMLElement warning;
    private final HTMLElement banner;
    private final Settings settings;
    private final Consumer<Tune> speaker;
    private final VitalsView vitals;
    private final ScopeView scope;
    private final StatusSigns signs;
    private final AimView aim;
    private final TagsView tags;
    private final ObjectiveView objective;
    private final KillFeed feed;
    private final Scoreboard scoreboard;

    public Hud(HTMLElement frame, Settings settings, Portraits portraits, Consumer<Tune> speaker) {
        this.settings = settings;
        this.speaker = speaker;
        pings = new PingsView(frame, speaker);
        damageNumbers = new DamageNumbers(frame);
        root = Dom.find(frame, ".hud");
        own = Dom.find(root, ".own");
        tint = Dom.find(root, ".tint");
        announcement = Dom.find(root, ".announcement");
        caption = Dom.find(root, ".caption");
        hint = Dom.find(root, ".hint");
        ruling = Dom.find(root, ".ruling");
        warning = Dom.find(frame, ".warning");
        banner = Dom.find(frame, ".banner");
        vitals = new VitalsView(root, settings, portraits, speaker);
        scope = new ScopeView(root);
        signs = new StatusSigns(root);
        aim = new AimView(root);
        tags = new TagsView(root);
        objective = new ObjectiveView(root);
        feed = new KillFeed(root);
        scoreboard = new Scoreboard(root);
        netGraph = new NetGraph(root);
    }

    public void applySettings() {
        HTMLElement crosshair = Dom.find(root, ".crosshair");
        Dom.setAttribute(crosshair, "data-shape", String.valueOf(settings.choice(Option.CROSSHAIR)));
        Dom.setAttribute(crosshair, "data-colour", String.valueOf(settings.choice(Option.CROSSHAIR_COLOUR)));
        vitals.forgetHero();
    }

    /** Updates what belongs to the picture on screen. A kill cam has bars across it, and no gauges. */
    public void showPicture(Sight sight, boolean killCam) {
        Kit kit = sight.world().find(sight.hero(), Kit.TYPE);
        Health health = sight.world().find(sight.hero(), Health.TYPE);
        Status status = sight.world().find(sight.hero(), Status.TYPE);
        String tintName = "";
        if (kit != null && health != null && status != null && !status.dead) {
            if (!killCam) {
                vitals.update(sight, kit, health);
            }
            signs.update(status, sight.picture().tickOf(sight.hero()));
            aim.update(sight);
            tintName = scope.update(sight, kit, isZoomed(sight)) ? "" : tintFor(sight, status, health);
            Dom.show(own, true);
        } else {
            Dom.show(own, false);
        }
        Dom.setClass(own, "borrowed", killCam);
        Dom.setAttribute(tint, "class", "tint " + (killCam ? "cinema" : tintName));
        tags.update(sight);
    }

    private static String tintFor(Sight sight, Status status, Health health) {
        int tick = (int) sight.picture().tickOf(sight.hero());
        if (!Statuses.canAct(status, tick)) {
            return tick < status.stunnedUntil ? "stunned" : "iced";
        } else if (isZoomed(sight)) {
            return "zoomed";
        }
        return VitalsView.isLow(health) ? "wounded" : "";
    }

    private static boolean isZoomed(Sight sight) {
        return sight.presentation().feedback().magnification > 1.2;
    }

    /** Updates what belongs to the match itself, which goes on behind a kill cam. */
    public void showMatch(Sight sight, boolean scores, boolean offersReplay, double nowMs) {
        Feedback feedback = sight.presentation().feedback();
        objective.update(sight.world(), sight.presentation().viewpoint.side, sight.ownSeat(), sight.hero() != Ids.NONE);
        Dom.setText(
                announcement,
                sight.secondsSince(feedback.announcedAt) < ANNOUNCEMENT_SECONDS ? feedback.announcement : "");
        if (feedback.music != null) {
            speaker.accept(feedback.music);
        }
        for (Feedback.Obituary death : feedback.deaths) {
            feed.add(sight, death, nowMs);
        }
        feed.expire(nowMs);
        Match match = sight.world().find(Ids.SINGLETONS, Match.TYPE);
        if (scores && match != null) {
            scoreboard.show(sight, match, offersReplay, nowMs);
        } else {
            scoreboard.hide();
        }
    }

    /** A plate at the foot of the screen. An empty heading hides it. */
    public void setCaption(String heading, String title, String detail) {
        Dom.show(caption, !heading.isEmpty());
        if (!heading.isEmpty()) {
            Dom.setText(caption, "small", heading);
            Dom.setText(caption, "b", title);
            Dom.setText(caption, "span", detail);
        }
    }

    /** One quiet line under the crosshair, on why a hit did not count. */
    public void clearKillFeed() {
        feed.clear();
    }

    public void setRuling(String text) {
        Dom.show(ruling, !text.isEmpty());
        Dom.setText(ruling, text);
    }

    public void setHint(String text) {
        Dom.show(hint, !text.isEmpty());
        Dom.setText(hint, text);
    }

    /** How the room stands: a pause, a countdown or a vote. Like a warning, it shows above the menus. */
    public void setBanner(String text) {
        Dom.show(banner, !text.isEmpty());
        Dom.setText(banner, text);
    }

    public void setWarning(String text) {
        Dom.show(warning, !text.isEmpty());
        Dom.setText(warning, text);
    }
}
