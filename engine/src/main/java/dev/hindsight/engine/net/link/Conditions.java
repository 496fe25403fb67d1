package dev.hindsight.engine.net.link;

/** How bad a simulated link is. The fields may change while it runs. */
public final class Conditions {
    public double roundTripMs;
    /** Each message is delayed by a further 0 to this. */
    public double jitterMs;

    public double lossPercent;
    /** Each way; 0 for no limit. */
    public double kilobitsPerSecond;
    /**
     * A lost message comes over a round trip later and holds back all behind it. Otherwise it is gone, and order is not
     * kept.
     */
    public boolean tcp;

    public double outageFromMs;
    public double outageUntilMs;
}
