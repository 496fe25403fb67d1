package dev.hindsight.client.settings;

/** The choices of {@link Option#QUALITY}, in their stored order. */
public enum Quality {
    AUTOMATIC,
    PLAIN,
    FINE
}
