package dev.hindsight.client.lab;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.net.client.NetStats;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.lab.Participant;
import dev.hindsight.lab.scene.Experiment;
import dev.hindsight.replay.KillCam;
import java.util.List;
import java.util.function.Consumer;

/** An experiment, seen from the shooter's client, the server and the target's client. It needs no browser. */
final class Triptych {
    final Experiment experiment;
    final Vantage shooter;
    final Vantage server;
    final Vantage target;
    final List<Vantage> all;
    boolean contactRules = true;

    private final Overlays overlays;

    Triptych(Experiment experiment, Overlays overlays) {
        this.experiment = experiment;
        this.overlays = overlays;
        shooter = new Vantage(experiment);
        server = new Vantage(experiment);
        target = new Vantage(experiment);
        all = List.of(shooter, server, target);
        watch(experiment.shooter, shooter);
        watch(experiment.target, target);
        experiment.onServerTick = picture -> {
            server.show(picture, false, contactRules);
            overlays.onServer(server, experiment, picture.world);
            server.note = "tick " + picture.world.tick();
        };
    }

    private void watch(Participant client, Vantage vantage) {
        Consumer<Picture> measure = client.onDraw;
        client.onDraw = picture -> {
            measure.accept(picture);
            KillCam cam = client.client.killCam();
            if (cam != null) {
                vantage.show(cam.draw(experiment.nowMs()), true, contactRules);
                vantage.note = "kill cam: tick " + Numbers.floor(cam.playback.playhead()) + " · live: "
                        + client.client.stats.tick;
            } else {
                vantage.show(picture, vantage == shooter && experiment.visitorShoots, contactRules);
                overlays.onClient(vantage, experiment, client, picture.world);
                vantage.note = describe(client.client.stats, picture);
            }
        };
    }

    /** How far this client's own hero, and the others, are from the server's present. */
    private String describe(NetStats stats, Picture picture) {
        int now = experiment.world().tick();
        boolean predicts = experiment.setting.switches.isOn(Mechanism.PREDICTION);
        double own = predicts ? stats.tick - now : picture.viewTick() - now;
        String others = stats.reckoning ? "guessed" : signedMs(picture.viewTick() - now);
        return "self " + signedMs(own) + " · others " + others;
    }

    /** To the nearest 50 ms, since a figure that flickers cannot be read. */
    private static String signedMs(double ticks) {
        int ms = Numbers.round(ticks * Ticks.MS / 50) * 50;
        return (ms > 0 ? "+" : ms < 0 ? "−" : "") + Math.abs(ms) + " ms";
    }
}
