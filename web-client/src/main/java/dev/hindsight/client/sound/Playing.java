package dev.hindsight.client.sound;

import dev.hindsight.client.scene.Camera;

/** A sound to start now. Pan runs from -1 on the left to 1 on the right; muffle, from 0 to 1, is for far and behind. */
public record Playing(Sound sound, double gain, double pan, double muffle) {
    /** A sound of the interface, or of the player's own hero. */
    public static Playing close(Sound sound) {
        return new Playing(sound, 0.8, 0, 0);
    }

    public static Playing at(Sound sound, Camera listener, double x, double y, double z) {
        double distance = listener.distanceTo(x, y, z);
        double dx = (x - listener.eye.x) / (distance + 1);
        double dz = (z - listener.eye.z) / (distance + 1);
        double behind = Math.max(0, -listener.forward.dot(dx, 0, dz));
        double relative = distance / sound.reach;
        return new Playing(
                sound,
                0.8 / (1 + relative * Math.sqrt(relative)),
                0.9 * listener.right.dot(dx, 0, dz),
                Math.min(1, distance / 70 + behind * 0.45));
    }
}
