package dev.hindsight.engine.replay;

/** A moment worth finding again, such as a kill: who did it, or NONE; to whom; and flags that are the game's own. */
public record Marker(int tick, int bySeat, int toSeat, int flags) {
    void write(ByteSink out) {
        out.unsigned(tick);
        out.unsigned(bySeat + 1);
        out.unsigned(toSeat);
        out.unsigned(flags);
    }

    static Marker read(ByteSource in) {
        return new Marker(
                in.upTo(Integer.MAX_VALUE), in.upTo(Format.SEATS) - 1, in.upTo(Format.SEATS - 1), in.unsigned());
    }
}
