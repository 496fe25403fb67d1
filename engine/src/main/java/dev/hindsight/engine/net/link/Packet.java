package dev.hindsight.engine.net.link;

/** A message, and when it arrived on the receiver's clock. */
public final class Packet {
    public final byte[] bytes;
    public final double arrivedMs;

    public Packet(byte[] bytes, double arrivedMs) {
        this.bytes = bytes;
        this.arrivedMs = arrivedMs;
    }
}
