package dev.hindsight.game.kit;

/** The numbers of what an ability does. The system that carries it out finds it by its class. */
public interface Effect {
    /** Whether its system reports each use with events of its own, so that no {@code Use} is needed. */
    default boolean reportsItself() {
        return false;
    }

    /** How fast it travels, in m/s, so that a bot can lead its target; 0 if it arrives at once. */
    default double travelSpeed() {
        return 0;
    }

    /** How fast what it launches falls, in m/s², so that a bot can aim high. */
    default double gravity() {
        return 0;
    }

    /** How it can move its own hero, so that culling sends whoever might be seen from there. */
    default Mobility mobility() {
        return Mobility.NONE;
    }
}
