package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.client.NetStats;
import dev.hindsight.room.client.RoomClient;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The netcode's own numbers, over a strip chart of round trip, input buffer and rollbacks. */
public final class NetGraph {
    private static final List<String> LABELS = List.of(
            "Transport",
            "Round trip",
            "Input buffer",
            "Tick length",
            "Interpolation",
            "Rollbacks",
            "Starved ticks",
            "Bytes a tick",
            "Hits confirmed",
            "Frame");
    private static final double SAMPLE_MS = 100;
    private static final double RATE_MS = 1000;

    private final HTMLElement root;
    private final List<HTMLElement> values = new ArrayList<>();
    private boolean shown;
    private double sampledMs;
    private int sampledRollbacks;
    private double ratedMs;
    private double ratedDown;
    private double ratedUp;
    private String bytes = "";

    NetGraph(HTMLElement hud) {
        root = Dom.find(hud, ".net-graph");
        for (String label : LABELS) {
            HTMLElement row = Dom.addRow(Dom.find(root, "dl"));
            Dom.setText(row, "dt", label);
            values.add(Dom.find(row, "dd"));
        }
    }

    public void toggle() {
        shown = !shown;
        Dom.show(root, shown);
    }

    public void update(RoomClient client, String transport, double frameCpuMs, int drawCalls, double nowMs) {
        NetStats stats = client.stats;
        if (!shown || nowMs - sampledMs < SAMPLE_MS) {
            return;
        }
        if (nowMs - ratedMs > RATE_MS) {
            double ticks = (nowMs - ratedMs) / Ticks.MS;
            bytes = Numbers.round((stats.bytesDown - ratedDown) / ticks) + " down, "
                    + Numbers.round((stats.bytesUp - ratedUp) / ticks) + " up";
            ratedMs = nowMs;
            ratedDown = stats.bytesDown;
            ratedUp = stats.bytesUp;
        }
        List<String> texts = List.of(
                transport,
                Numbers.round(stats.rttMs) + " ms",
                Dom.fixed(stats.bufferTicks, 1) + " ticks",
                Dom.fixed(stats.tickMs, 1) + " ms",
                stats.reckoning ? "dead reckoning" : Numbers.round(stats.interpolationMs) + " ms",
                stats.rollbacks + ", last " + stats.lastRollbackTicks + " ticks",
                String.valueOf(stats.starvedTicks),
                bytes,
                client.hits.confirmed + " of " + client.hits.predicted + " predicted",
                Dom.fixed(frameCpuMs, 1) + " ms, " + drawCalls + " calls");
        for (int i = 0; i < texts.size(); i++) {
            Dom.setText(values.get(i), texts.get(i));
        }
        addColumn(
                Dom.find(root, "canvas"),
                stats.rttMs / 400,
                (stats.bufferTicks + 1) / 10,
                stats.rollbacks != sampledRollbacks);
        sampledMs = nowMs;
        sampledRollbacks = stats.rollbacks;
    }

    @JSBody(
            params = {"canvas", "rtt", "buffer", "rolledBack"},
            script = """
            var pen = canvas.getContext('2d'), x = canvas.width - 2, height = canvas.height;
            pen.drawImage(canvas, -2, 0);
            pen.fillStyle = rolledBack ? '#ff7a6b' : '#0a101c';
            pen.fillRect(x, 0, 2, height);
            pen.fillStyle = '#2fb8ff';
            pen.fillRect(x, (height - 2) * (1 - Math.min(rtt, 1)), 2, 2);
            pen.fillStyle = '#7dff9c';
            pen.fillRect(x, (height - 2) * (1 - Math.min(buffer, 1)), 2, 2);
            """)
    private static native void addColumn(HTMLElement canvas, double rtt, double buffer, boolean rolledBack);
}
