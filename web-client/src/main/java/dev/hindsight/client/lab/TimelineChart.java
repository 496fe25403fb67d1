package dev.hindsight.client.lab;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.lab.scene.Experiment;
import dev.hindsight.lab.scene.Trail;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/** Command frames against time: a lane for each client, the server's between them, and the messages that cross. */
final class TimelineChart {
    private static final double PIXELS_PER_MS = 0.8;
    private static final double LANE = 14;
    private static final double EDGE = 20;
    private static final double BUFFER_STEP = 3.5;

    private static final String TICK = "#55688c";
    private static final String FAST = "#ffc23d";
    private static final String SLOW = "#b48cff";
    private static final String BAD = "#ff4d5e";
    private static final String BUFFER = "#6dffb0";
    private static final String TEXT = "#e6ecf5";

    private final HTMLCanvasElement canvas;
    private final CanvasRenderingContext2D pen;
    private double nowMs;
    private double nowX;
    private double middle;

    TimelineChart(HTMLElement canvas) {
        this.canvas = (HTMLCanvasElement) canvas;
        pen = (CanvasRenderingContext2D) this.canvas.getContext("2d");
    }

    void draw(Experiment experiment) {
        double width = canvas.getClientWidth();
        double height = canvas.getClientHeight();
        double ratio = Math.min(Window.current().getDevicePixelRatio(), 2);
        canvas.setWidth(Numbers.round(width * ratio));
        canvas.setHeight(Numbers.round(height * ratio));
        pen.scale(ratio, ratio);
        pen.setFont("600 11px system-ui, sans-serif");
        pen.setTextBaseline("middle");
        nowMs = experiment.nowMs();
        nowX = width - Numbers.clamp(width * 0.2, 78, 110);
        middle = height / 2;

        drawClient(experiment.shooterTrail, EDGE + LANE / 2, -1, "#2fb8ff");
        drawClient(experiment.targetTrail, height - EDGE - LANE / 2, 1, "#ff8a7a");
        pen.setFillStyle(TEXT);
        for (Trail.Served served : experiment.shooterTrail.served) {
            if (served.tick() % 10 == 0 && x(served.atMs()) < nowX - 24) {
                pen.fillText(Integer.toString(served.tick()), x(served.atMs()), middle);
            }
        }
        pen.fillRect(nowX, 0, 1, height);
        pen.fillText("now", nowX + 5, 8);
        pen.fillText("shooter", nowX + 18, EDGE + LANE / 2);
        pen.fillText("server", nowX + 18, middle);
        pen.fillText("target", nowX + 18, height - EDGE - LANE / 2);
    }

    /** {@code side} is -1 for the lane above the server's, and 1 for the one below. */
    private void drawClient(Trail trail, double laneY, int side, String colour) {
        for (Trail.Message message : trail.messages) {
            drawMessage(
                    message,
                    laneY - side * LANE / 2,
                    middle + side * LANE / 2,
                    message.toServer() ? colour : "#8794ad");
        }
        for (Trail.Made made : trail.made) {
            pen.setFillStyle(made.lengthMs() < Ticks.MS ? FAST : made.lengthMs() > Ticks.MS ? SLOW : TICK);
            pen.fillRect(x(made.atMs()), laneY - LANE / 2, made.lengthMs() * PIXELS_PER_MS - 1.5, LANE);
            if (made.tick() % 10 == 0 && x(made.atMs()) < nowX - 24) {
                pen.setFillStyle("#a9b6cc");
                pen.fillText(Integer.toString(made.tick()), x(made.atMs()), laneY + side * (LANE + 1));
            }
        }
        for (Trail.Served served : trail.served) {
            drawServed(served, side);
        }
        for (Trail.Rollback rollback : trail.rollbacks) {
            drawRollback(rollback, laneY, side);
        }
    }

    private void drawMessage(Trail.Message message, double clientY, double serverY, String colour) {
        double flightMs = Math.max(message.arrivesMs() - message.sentMs(), 0.01);
        double limit = message.lost() ? 0.5 : 1;
        double share = Math.min((nowMs - message.sentMs()) / flightMs, limit);
        double fromY = message.toServer() ? clientY : serverY;
        double endX = x(message.sentMs() + flightMs * share);
        double endY = Numbers.lerp(fromY, message.toServer() ? serverY : clientY, share);
        if (endX < 0) {
            return;
        }
        boolean gone = message.lost() && share == limit;
        pen.setStrokeStyle(gone ? BAD : colour);
        pen.setGlobalAlpha(gone ? 0.8 : share < limit ? 0.9 : message.toServer() ? 0.5 : 0.25);
        pen.beginPath();
        pen.moveTo(x(message.sentMs()), fromY);
        pen.lineTo(endX, endY);
        pen.stroke();
        pen.setGlobalAlpha(1);
        pen.setFillStyle(gone ? BAD : colour);
        if (gone) {
            pen.fillText("×", endX - 3, endY);
        } else if (share < limit) {
            pen.fillRect(endX - 2, endY - 2, 4, 4);
        }
    }

    private void drawServed(Trail.Served served, int side) {
        double left = x(served.atMs());
        double width = Ticks.MS * PIXELS_PER_MS - 1.5;
        pen.setFillStyle(served.guessed() ? BAD : TICK);
        pen.fillRect(left, side < 0 ? middle - LANE / 2 : middle, width, LANE / 2);
        pen.setFillStyle(BUFFER);
        for (int waiting = 1; waiting <= Math.min(served.buffered(), 9); waiting++) {
            pen.fillRect(left, middle + side * (LANE / 2 + waiting * BUFFER_STEP) - 1, width, 2);
        }
    }

    private void drawRollback(Trail.Rollback rollback, double laneY, int side) {
        int ticks = rollback.toTick() - rollback.fromTick();
        double width = ticks * Ticks.MS * PIXELS_PER_MS;
        double left = x(rollback.atMs()) - width;
        pen.setStrokeStyle(TEXT);
        pen.setFillStyle("#ff2d9590");
        pen.fillRect(left, laneY - LANE / 2 - 2, width, LANE + 4);
        pen.strokeRect(left, laneY - LANE / 2 - 2, width, LANE + 4);
        pen.setFillStyle(TEXT);
        pen.fillText(width > 110 ? "replayed " + ticks + " ticks" : "↺ " + ticks, left + 4, laneY + 0.5 * side);
    }

    private double x(double ms) {
        return nowX + (ms - nowMs) * PIXELS_PER_MS;
    }
}
