package dev.hindsight.engine.replay;

/** A file that cannot be played. The message is one sentence that names the cause. */
public final class ReplayException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public ReplayException(String message) {
        super(message);
    }

    public static ReplayException damaged(String how) {
        return new ReplayException("The replay is damaged: " + how + ".");
    }

    static ReplayException notAReplay() {
        return new ReplayException("This is not a Hindsight replay. Choose a " + Format.EXTENSION + " file.");
    }
}
