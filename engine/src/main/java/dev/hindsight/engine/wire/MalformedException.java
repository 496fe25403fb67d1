package dev.hindsight.engine.wire;

/** Bytes that no honest sender wrote. The message names the cause. */
public final class MalformedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public MalformedException(String cause) {
        super(cause);
    }
}
