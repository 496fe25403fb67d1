package dev.hindsight.client.app.play;

import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.present.frame.Viewpoint;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.net.client.NetClient;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.kit.Ultimates;
import dev.hindsight.game.match.Player;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Welcome;

/** The part of the element's {@code stats} that comes from a room. */
final class MatchStats {
    private MatchStats() {}

    static void add(JsRecord stats, RoomClient client, Viewpoint view) {
        Welcome welcome = client.welcome();
        NetClient net = client.net();
        if (welcome == null || net == null) {
            return;
        }
        stats.put("room", welcome.roomCode)
                .put("playerId", welcome.playerId)
                .put("humans", client.lobby().humans());
        stats.put("tick", client.stats.tick)
                .put("tickMs", client.stats.tickMs)
                .put("rttMs", client.stats.rttMs)
                .put("starvedTicks", client.stats.starvedTicks)
                .put("mispredictions", client.stats.mispredictions);
        stats.put("hitsPredicted", client.hits.predicted).put("hitsConfirmed", client.hits.confirmed);
        stats.put("worlds", client.killCam() == null ? 1 : 2).put("idleWarning", client.secondsToIdleRemoval() > 0);

        int hero = welcome.seat == Ids.NONE ? Ids.NONE : Ids.avatar(welcome.seat);
        Player player = net.confirmedWorld().find(hero, Player.TYPE);
        stats.put("host", client.lobby().isHost(welcome.playerId))
                .put("kills", player == null ? 0 : player.kills)
                .put("deaths", player == null ? 0 : player.deaths)
                .put("ultimate", player == null ? 0 : Ultimates.share(net.predictedWorld(), hero));
        Pose pose = net.predictedWorld().find(hero, Pose.TYPE);
        Health health = net.confirmedWorld().find(hero, Health.TYPE);
        if (pose != null && health != null) {
            stats.put("position", pose.x, pose.y, pose.z).put("health", health.points);
            stats.put("yaw", Angles.toRadians(client.controls.yaw()))
                    .put("pitch", Angles.toRadians(client.controls.pitch()));
        } else {
            stats.put("position", view.eye.x, view.eye.y, view.eye.z)
                    .put("yaw", view.yaw)
                    .put("pitch", view.pitch);
        }
    }
}
