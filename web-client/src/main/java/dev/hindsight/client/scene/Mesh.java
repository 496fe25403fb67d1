package dev.hindsight.client.scene;

/** The few shapes from which every model is built. */
public enum Mesh {
    BOX,
    CYLINDER,
    BALL
}
