package dev.hindsight.client.app.element;

import dev.hindsight.client.model.HeroModel;
import dev.hindsight.client.model.Stance;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.scene.Pen;
import dev.hindsight.client.settings.Option;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.level.CartPath;
import dev.hindsight.level.Level;
import dev.hindsight.level.Spawn;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Behind the main menu, the chosen hero stands in the level. */
public final class Backdrop implements Activity {
    private static final double SHARE_OF_TRACK = 0.7;

    private final GameElement element;
    private final DrawList list = new DrawList();
    private final Stance stance = new Stance();
    private final Vector3d spot = new Vector3d();
    private @Nullable Level level;
    private double yaw;

    Backdrop(GameElement element) {
        this.element = element;
    }

    public void show(Level level) {
        this.level = level;
        CartPath path = level.cartPath();
        if (path != null) {
            path.positionAt(SHARE_OF_TRACK * path.length(), spot);
            Vector3d ahead = path.positionAt(SHARE_OF_TRACK * path.length() + 4, new Vector3d());
            yaw = Math.atan2(spot.x - ahead.x, spot.z - ahead.z);
        } else if (!level.spawns().isEmpty()) {
            Spawn spawn = level.spawns().get(0);
            spot.set(spawn.x(), spawn.y(), spawn.z());
            yaw = Angles.toRadians(spawn.yaw());
        }
    }

    @Override
    public String state() {
        return "menu";
    }

    @Override
    public void draw(double seconds) {
        if (level == null) {
            return;
        }
        list.clear();
        list.seconds += element.settings.isOn(Option.REDUCED_MOTION) ? 0 : seconds;
        list.camera.aspect = element.screen.aspect();
        list.camera.setFieldOfView(80);
        list.camera.place(spot.x, spot.y + 1.0, spot.z, yaw + 0.025 * Math.sin(list.seconds * 0.3), 0);
        stance.team = element.settings.friendColour();
        stance.seconds = list.seconds;
        stance.pitch = -0.12;
        Pen pen = list.pen
                .begin(Layer.SOLID, spot.x, spot.y, spot.z)
                .yaw(yaw)
                .move(0.45 * list.camera.aspect, 0, -2.7)
                .yaw(Math.PI - 0.85);
        HeroModel.of(element.pickedHero().name).body(pen, stance);
        element.screen.draw(level, list);
    }
}
