package dev.hindsight.lab;

import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.game.input.Input;
import dev.hindsight.room.client.Controls;
import org.joml.Vector3d;

/** Works a client's controls as an input says. */
public final class Hands {
    private Hands() {}

    public static void apply(Input input, Controls controls) {
        controls.aim(input.yaw, input.pitch);
        controls.move(input.forward / (double) Input.AXIS, input.strafe / (double) Input.AXIS);
        for (int index = 0; index < controls.type.buttons; index++) {
            controls.setButton(1 << index, (input.held & (1 << index)) != 0);
        }
    }

    /** Presses and lets go within one frame. */
    public static void tap(Controls controls, int button) {
        controls.setButton(button, true);
        controls.setButton(button, false);
    }

    /** Aims from the picture's camera at a point. */
    public static void aimAt(Picture picture, Controls controls, double x, double y, double z) {
        Vector3d eye = picture.eye;
        controls.aim(Angles.yawOf(x - eye.x, z - eye.z), Angles.pitchOf(x - eye.x, y - eye.y, z - eye.z));
    }
}
