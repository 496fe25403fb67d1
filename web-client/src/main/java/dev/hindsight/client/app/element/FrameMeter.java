package dev.hindsight.client.app.element;

/** Counts drawn frames, and their mean script time over the last whole second. */
public final class FrameMeter {
    private int frames;
    private double meanCpuMs;
    private double windowStartMs;
    private double windowCpuMs;
    private int windowFrames;

    public void record(double startMs, double endMs) {
        frames++;
        windowFrames++;
        windowCpuMs += endMs - startMs;
        if (endMs - windowStartMs >= 1000) {
            meanCpuMs = windowCpuMs / windowFrames;
            windowStartMs = endMs;
            windowCpuMs = 0;
            windowFrames = 0;
        }
    }

    public int frames() {
        return frames;
    }

    public double meanCpuMs() {
        return meanCpuMs;
    }
}
