package dev.hindsight.client.app.play;

import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.connection.RoomConnection;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Lobby;
import dev.hindsight.room.protocol.Welcome;
import org.jspecify.annotations.Nullable;

/** What must be seen even through a menu: trouble with the connection, the idle warning, a pause, a countdown, a vote. */
final class MatchAlerts {
    private final GameElement element;
    private final RoomConnection connection;

    MatchAlerts(GameElement element, RoomConnection connection) {
        this.element = element;
        this.connection = connection;
    }

    void update(boolean hasPicture) {
        RoomClient client = connection.client();
        String waiting = whyWaiting(client, hasPicture);
        if (element.notice.isBusy()) {
            element.notice.setMessage(waiting);
        }
        String warning = warning(client);
        element.hud.setWarning(warning.isEmpty() && !element.panels.isOpen() ? waiting : warning);
        element.hud.setBanner(client == null || element.notice.isBusy() ? "" : banner(client));
    }

    void clear() {
        element.hud.setWarning("");
        element.hud.setBanner("");
    }

    private String whyWaiting(@Nullable RoomClient client, boolean hasPicture) {
        Welcome welcome = client == null ? null : client.welcome();
        if (connection.trouble() == RoomConnection.Trouble.SERVER_BUSY) {
            return "The server is busy. Trying again…";
        }
        // A spectator has nothing to draw until the match is as old as the delay.
        return hasPicture || welcome == null || welcome.delayTicks == 0
                ? ""
                : "Spectators see the match " + MatchCaptions.seconds(welcome.delayTicks)
                        + " late. It will show in a moment.";
    }

    private String warning(@Nullable RoomClient client) {
        int idleSeconds = client == null ? 0 : client.secondsToIdleRemoval();
        if (connection.trouble() == RoomConnection.Trouble.RECONNECTING) {
            return "Connection lost. Returning to your seat…";
        } else if (client != null && client.isFetchingMap()) {
            return "Loading the map…";
        } else if (connection.trouble() == RoomConnection.Trouble.STALLED) {
            return "The connection has stalled. Waiting for the server…";
        }
        return idleSeconds == 0
                ? ""
                : "You will be removed for being idle in " + idleSeconds + " s. "
                        + (element.panels.isOpen() ? "Click" : "Move") + " to stay.";
    }

    private String banner(RoomClient client) {
        Lobby lobby = client.lobby();
        int seconds = client.countdownSeconds(connection.nowMs());
        return switch (lobby.state) {
            case STARTING -> "The match starts in " + seconds;
            case RESUMING -> "The match resumes in " + seconds;
            case PAUSED -> "The host has paused the match";
            case RUNNING, WAITING -> client.ownLobby().mayVote() ? callToVote(lobby) : "";
        };
    }

    private static String callToVote(Lobby lobby) {
        for (Lobby.Entry entry : lobby.entries) {
            if (entry.playerId() == lobby.vote.playerId()) {
                return "Kick " + entry.name() + "? Vote under Players in the menu";
            }
        }
        return "";
    }
}
