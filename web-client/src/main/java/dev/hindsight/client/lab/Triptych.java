package dev.hindsight.client.lab;

import dev.hindsight.client.present.contact.Contact;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.net.client.NetStats;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.lab.Participant;
import dev.hindsight.lab.scene.Experiment;
import dev.hindsight.replay.KillCam;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An experiment, seen from the shooter's client, the server and the target's client. It needs no browser. */
final class Triptych {
    final Experiment experiment;
    final Vantage shooter;
    final Vantage server;
    final Vantage target;
    final List<Vantage> all;

    Triptych(Experiment experiment) {
        this.experiment = experiment;
        shooter = new Vantage(experiment);
        server = new Vantage(experiment);
        target = new Vantage(experiment);
        all = List.of(shooter, server, target);
        watch(experiment.shooter, shooter);
        watch(experiment.target, target);
        experiment.onServerTick = picture -> server.show(picture, false);
    }

    private void watch(Participant client, Vantage vantage) {
        client.onDraw = client.onDraw.andThen(picture -> {
            KillCam cam = client.client.killCam();
            boolean ownEyes = vantage == shooter && (experiment.visitorShoots || experiment.scene.throughShootersEyes);
            vantage.show(cam != null ? cam.draw(experiment.nowMs()) : picture, cam != null || ownEyes);
        });
    }

    Moment capture() {
        int tick = experiment.world().tick();
        Moment.Still onServer = server.still(Overlays.onServer(experiment), "tick " + tick);
        return new Moment(
                experiment.nowMs(),
                tick,
                List.of(still(experiment.shooter, shooter), onServer, still(experiment.target, target)),
                figures());
    }

    private Moment.Still still(Participant client, Vantage vantage) {
        KillCam cam = client.client.killCam();
        Picture picture = client.picture();
        if (cam != null) {
            return vantage.still(
                    List.of(),
                    "kill cam: tick " + Numbers.floor(cam.playback.playhead()) + " · live: "
                            + client.client.stats.tick);
        }
        return picture == null
                ? vantage.still(List.of(), "not connected")
                : vantage.still(
                        Overlays.onClient(experiment, client, picture, vantage.firstPerson), describe(client, picture));
    }

    private Map<String, @Nullable Object> figures() {
        int contacts = 0;
        for (int count : shooter.fates) {
            contacts += count;
        }
        Map<String, @Nullable Object> figures = experiment.report();
        figures.put("contacts", contacts);
        figures.put(
                "contactEffects",
                shooter.fates[Contact.Fate.FULL.ordinal()] + shooter.fates[Contact.Fate.CHEAP.ordinal()]);
        figures.put("marks", shooter.presentation.marks());
        return figures;
    }

    /** How far this client's own hero, and the others, are from the server's present. */
    private String describe(Participant client, Picture picture) {
        NetStats stats = client.client.stats;
        int now = experiment.world().tick();
        double own = experiment.switches.isOn(Mechanism.PREDICTION) ? stats.tick - now : picture.viewTick() - now;
        String others = stats.reckoning ? "extrapolated" : signedMs(picture.viewTick() - now);
        boolean linksDiffer = experiment.shooter.conditions.tcp != experiment.target.conditions.tcp;
        return (!linksDiffer ? "" : client.conditions.tcp ? "TCP · " : "datagrams · ") + "self " + signedMs(own)
                + " · others " + others;
    }

    /** To the nearest 50 ms, since a figure that flickers cannot be read. */
    private static String signedMs(double ticks) {
        int ms = Numbers.round(ticks * Ticks.MS / 50) * 50;
        return (ms > 0 ? "+" : ms < 0 ? "−" : "") + Math.abs(ms) + " ms";
    }
}
