package dev.hindsight.client.app.play;

import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.hud.Marks;
import dev.hindsight.client.hud.Sight;
import dev.hindsight.client.settings.Action;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.match.Player;
import dev.hindsight.replay.KillCam;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.client.Ruling;
import org.jspecify.annotations.Nullable;

/** The words that explain what is on screen in a match, and what can be done about it. */
final class MatchCaptions {
    private static final double CONTROLS_SECONDS = 9;

    private static final double RULING_MS = 2500;

    private final GameElement element;
    private String ruling = "";
    private double ruledMs;
    private double draggingSince = Double.MAX_VALUE;

    MatchCaptions(GameElement element) {
        this.element = element;
    }

    void update(Sight sight, @Nullable KillCam cam, boolean over, int followed, int delayTicks) {
        World world = sight.picture().world;
        int hero = sight.ownSeat() == Ids.NONE ? Ids.NONE : Ids.avatar(sight.ownSeat());
        Player player = world.find(hero, Player.TYPE);
        boolean alive = Statuses.isAlive(world, hero);
        if (cam != null) {
            String killer = cam.kill.hasOtherKiller() ? cam.playback.nameOf(cam.kill.killer()) : "No killer";
            String wait = player == null || cam.playOfTheMatch ? "" : respawnIn(player, world) + " · ";
            element.hud.setCaption(
                    cam.playOfTheMatch ? "Play of the match" : "Kill cam", killer, wait + key(Action.JUMP) + " skips");
        } else if (over || alive) {
            element.hud.setCaption("", "", "");
        } else if (player == null) {
            element.hud.setCaption(
                    delayTicks == 0 ? "Watching" : "Watching, " + seconds(delayTicks) + " behind",
                    followed == Ids.NONE ? "Free camera" : sight.names().apply(followed),
                    key(Action.PRIMARY) + " next player · " + key(Action.SECONDARY) + " free camera");
        } else {
            String early =
                    player.earliestRespawnTick < player.respawnTick ? key(Action.JUMP) + " respawns sooner · " : "";
            String change = key(element.touch.isInUse() ? Action.MENU : Action.HEROES) + " changes hero";
            element.hud.setCaption("Down", respawnIn(player, world), early + change);
        }
        element.hud.setHint(
                element.panels.isOpen() || over || cam != null
                        ? ""
                        : hint(sight, alive ? player : null, world.find(hero, Kit.TYPE)));
    }

    void explainHits(RoomClient client, double nowMs) {
        Ruling newest = client.hits.takeRuling();
        if (newest != null) {
            ruling = newest.text;
            ruledMs = nowMs;
        }
        element.hud.setRuling(nowMs - ruledMs < RULING_MS ? ruling : "");
    }

    static String seconds(int ticks) {
        return Numbers.round(ticks * Ticks.SECONDS) + " s";
    }

    private String hint(Sight sight, @Nullable Player living, @Nullable Kit kit) {
        double seconds = sight.presentation().list.seconds;
        draggingSince = element.mouse.isDragToLook() ? Math.min(draggingSince, seconds) : Double.MAX_VALUE;
        if (element.needsClick()) {
            return "Click to take control";
        } else if (element.touch.isInUse() && !element.activated) {
            return "Tap to play";
        } else if (seconds >= Math.max(draggingSince, CONTROLS_SECONDS) && seconds < draggingSince + CONTROLS_SECONDS) {
            return "The browser would not lock the mouse. Drag to look";
        } else if (living == null || kit == null) {
            return "";
        } else if (seconds < CONTROLS_SECONDS) {
            return ControlsNote.of(element);
        } else if (living.wantedHero != kit.hero) {
            return "You will be " + Game.STANDARD.heroes.get(living.wantedHero).name + " when you next spawn";
        }
        return living.canChangeHero && !element.touch.isInUse() ? key(Action.HEROES) + " changes hero" : "";
    }

    private static String respawnIn(Player player, World world) {
        return "Back in " + Marks.secondsOf(player.respawnTick - world.tick());
    }

    private String key(Action action) {
        return element.touch.isInUse() ? action.label : element.settings.keyName(action);
    }
}
