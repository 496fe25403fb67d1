package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.scene.Camera;
import dev.hindsight.client.sound.Tune;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.room.protocol.TeamPing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.teavm.jso.dom.html.HTMLElement;

/** The team's pings: one for each player, which stays where it was put. One that is out of view waits at the edge. */
public final class PingsView {
    private static final double PLACE_MS = 6000;

    /** An enemy has soon moved on. */
    private static final double ENEMY_MS = 3500;

    /** The marker must not hide the enemy whom it marks. */
    private static final double OVER_ENEMY_METRES = 1.2;

    private static final double EDGE_X = 0.86;
    private static final double EDGE_Y = 0.66;

    private record Marker(int playerId, HTMLElement element, Vector3d position, double untilMs) {}

    private final HTMLElement root;
    private final Consumer<Tune> speaker;
    private final List<Marker> markers = new ArrayList<>();
    private final Vector3d onScreen = new Vector3d();

    PingsView(HTMLElement frame, Consumer<Tune> speaker) {
        root = Dom.find(frame, ".pings");
        this.speaker = speaker;
    }

    public void add(int playerId, String name, TeamPing ping, double nowMs) {
        remove(marker -> marker.playerId == playerId);
        HTMLElement element = Dom.addRow(root);
        Marks.side(element, !ping.enemy());
        Dom.setText(element, "b", name);
        Vector3d position = ping.position(new Vector3d());
        position.y += ping.enemy() ? OVER_ENEMY_METRES : 0;
        markers.add(new Marker(playerId, element, position, nowMs + (ping.enemy() ? ENEMY_MS : PLACE_MS)));
        speaker.accept(ping.enemy() ? Tune.ENEMY_PING : Tune.PING);
    }

    public void update(Camera camera, boolean shown, double nowMs) {
        if (markers.isEmpty()) {
            return;
        }
        remove(marker -> nowMs > marker.untilMs);
        Dom.show(root, shown);
        for (Marker marker : markers) {
            Vector3d at = marker.position;
            camera.project(at.x, at.y, at.z, onScreen);
            boolean behind = onScreen.z <= 0;
            // The projection mirrors what is behind the eye, so its sign is turned back.
            double x = behind ? (onScreen.x > 0 ? -1 : 1) : onScreen.x;
            Marks.place(
                    marker.element,
                    Numbers.clamp(x, -EDGE_X, EDGE_X),
                    behind ? 0 : Numbers.clamp(onScreen.y, -EDGE_Y, EDGE_Y));
            Dom.setText(marker.element, "span", Numbers.round(camera.distanceTo(at.x, at.y, at.z)) + " m");
        }
    }

    public void clear() {
        remove(marker -> true);
    }

    private void remove(Predicate<Marker> isDone) {
        for (int index = markers.size() - 1; index >= 0; index--) {
            if (isDone.test(markers.get(index))) {
                Dom.remove(markers.remove(index).element);
            }
        }
    }
}
