package dev.hindsight.client.scene;

/** When and how a rigid part is drawn. */
public enum Layer {
    SOLID(700),
    /** Solid, with an outline in the rim colour. */
    OUTLINED(700),
    /** Barriers, ice and ghosts. */
    TRANSLUCENT(700),
    /** The first-person weapon, which never sinks into a wall. */
    HELD(100);

    final int capacity;

    Layer(int capacity) {
        this.capacity = capacity;
    }
}
