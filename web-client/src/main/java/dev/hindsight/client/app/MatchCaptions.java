package dev.hindsight.client.app;

import dev.hindsight.client.hud.Marks;
import dev.hindsight.client.hud.Sight;
import dev.hindsight.client.line.Line;
import dev.hindsight.client.settings.Action;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.match.Player;
import dev.hindsight.replay.KillCam;
import dev.hindsight.room.client.RoomClient;
import org.jspecify.annotations.Nullable;

/** The words that explain what is on screen in a match, and what can be done about it. */
final class MatchCaptions {
    private static final double CONTROLS_SECONDS = 9;

    private final Shell shell;

    MatchCaptions(Shell shell) {
        this.shell = shell;
    }

    void update(Sight sight, @Nullable KillCam cam, boolean over, int followed) {
        World world = sight.picture().world;
        int hero = sight.ownSeat() == Ids.NONE ? Ids.NONE : Ids.avatar(sight.ownSeat());
        Player player = world.find(hero, Player.TYPE);
        boolean alive = Statuses.isAlive(world, hero);
        if (cam != null) {
            String killer = cam.kill.hasOtherKiller() ? cam.playback.nameOf(cam.kill.killer()) : "No killer";
            String wait = player == null || cam.playOfTheMatch ? "" : respawnIn(player, world) + " · ";
            shell.hud.setCaption(
                    cam.playOfTheMatch ? "Play of the match" : "Kill cam", killer, wait + key(Action.JUMP) + " skips");
        } else if (over || alive) {
            shell.hud.setCaption("", "", "");
        } else if (player == null) {
            shell.hud.setCaption(
                    "Watching",
                    followed == Ids.NONE ? "Free camera" : sight.names().apply(followed),
                    key(Action.PRIMARY) + " next player · " + key(Action.SECONDARY) + " free camera");
        } else {
            String early = player.earliestRespawnTick < player.respawnTick && !player.wantsRespawn
                    ? key(Action.JUMP) + " respawns sooner · "
                    : "";
            shell.hud.setCaption("Down", respawnIn(player, world), early + key(Action.HEROES) + " changes hero");
        }
        shell.hud.setHint(
                shell.panels.isOpen() || over || cam != null
                        ? ""
                        : hint(sight, alive ? player : null, world.find(hero, Kit.TYPE)));
    }

    void warn(Line line) {
        RoomClient client = line.client();
        int idleSeconds = client == null ? 0 : client.secondsToIdleRemoval();
        if (line.isReconnecting()) {
            shell.hud.setWarning("Connection lost. Returning to your seat…");
        } else {
            shell.hud.setWarning(
                    idleSeconds == 0
                            ? ""
                            : "You will be removed for being idle in " + idleSeconds + " s. Move to stay.");
        }
    }

    private String hint(Sight sight, @Nullable Player living, @Nullable Kit kit) {
        if (shell.needsClick()) {
            return "Click to take control";
        } else if (living == null || kit == null) {
            return "";
        } else if (sight.presentation().list.seconds < CONTROLS_SECONDS) {
            return ControlsNote.of(shell);
        } else if (living.wantedHero != kit.hero) {
            return "You will be " + Game.STANDARD.heroes.get(living.wantedHero).name + " when you next spawn";
        }
        return living.canChangeHero && !shell.touch.isInUse() ? key(Action.HEROES) + " changes hero" : "";
    }

    private static String respawnIn(Player player, World world) {
        return "Back in "
                + Marks.secondsOf(
                        (player.wantsRespawn ? player.earliestRespawnTick : player.respawnTick) - world.tick());
    }

    private String key(Action action) {
        return shell.touch.isInUse() ? action.label : shell.settings.keyName(action);
    }
}
