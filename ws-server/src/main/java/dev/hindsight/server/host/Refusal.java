package dev.hindsight.server.host;

/** A request that is turned down, with an HTTP status and a sentence for the player. */
public final class Refusal extends Exception {
    public static final int BAD_REQUEST = 400;
    public static final int NOT_FOUND = 404;
    public static final int TOO_MANY = 429;
    public static final int UNAVAILABLE = 503;
    private static final long serialVersionUID = 1;

    private final int status;
    private final String sentence;

    public Refusal(int status, String sentence) {
        super(sentence, null, false, false);
        this.status = status;
        this.sentence = sentence;
    }

    public int status() {
        return status;
    }

    public String sentence() {
        return sentence;
    }
}
