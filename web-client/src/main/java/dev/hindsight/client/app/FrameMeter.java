package dev.hindsight.client.app;

/** Counts drawn frames, and their mean script time over the last whole second. */
final class FrameMeter {
    private int frames;
    private double meanCpuMs;
    private double windowStartMs;
    private double windowCpuMs;
    private int windowFrames;

    void record(double startMs, double endMs) {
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

    int frames() {
        return frames;
    }

    double meanCpuMs() {
        return meanCpuMs;
    }
}
