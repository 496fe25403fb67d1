package dev.hindsight.client.lab;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.lab.scene.Experiment;
import dev.hindsight.lab.scene.Trail;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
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

    private final Chart chart;
    private final CanvasRenderingContext2D pen;
    private double nowMs;
    private double nowX;
    private double middle;

    TimelineChart(HTMLElement canvas) {
        chart = new Chart(canvas);
        pen = chart.pen;
    }

    void draw(Experiment experiment, double shownMs, @Nullable Followed followed) {
        if (!chart.begin()) {
            return;
        }
        double width = chart.width;
        double height = chart.height;
        nowMs = shownMs;
        nowX = width - Numbers.clamp(width * 0.2, 78, 110);
        middle = height / 2;

        drawClient(experiment.shooterTrail, EDGE + LANE / 2, -1, "#2fb8ff");
        drawClient(experiment.targetTrail, height - EDGE - LANE / 2, 1, "#ff8a7a");
        pen.setFillStyle(TEXT);
        for (Trail.Served served : experiment.shooterTrail.served) {
            if (served.tick() % 10 == 0 && fitsLabel(served.atMs())) {
                pen.fillText(Integer.toString(served.tick()), x(served.atMs()), middle);
            }
        }
        pen.fillRect(nowX, 0, 1, height);
        pen.fillText("now", nowX + 5, 8);
        pen.fillText("shooter", nowX + 18, EDGE + LANE / 2);
        pen.fillText("server", nowX + 18, middle);
        pen.fillText("target", nowX + 18, height - EDGE - LANE / 2);
        if (followed != null) {
            drawWay(followed, followed.byShooter() ? EDGE + LANE / 2 : height - EDGE - LANE / 2);
        }
    }

    private boolean fitsLabel(double ms) {
        return x(ms) > 0 && x(ms) < nowX - 30;
    }

    private boolean isShown(double ms) {
        return ms <= nowMs && x(ms) > -Ticks.MS;
    }

    /** The way of one key press, as far as it has come, with the numbers of its steps. */
    private void drawWay(Followed followed, double laneY) {
        List<Followed.Step> steps = followed.steps(true);
        pen.setStrokeStyle(TEXT);
        pen.setLineWidth(3);
        pen.beginPath();
        for (Followed.Step step : steps) {
            if (step.atMs() <= nowMs) {
                pen.lineTo(x(step.atMs()), step.onServer() ? middle : laneY);
            }
        }
        pen.stroke();
        for (int index = 0; index < steps.size(); index++) {
            Followed.Step step = steps.get(index);
            // Steps come in pairs that can fall on one instant, so one of each goes to either side.
            double left = x(step.atMs()) + (index % 2 == 0 ? -14 : 0);
            double y = step.onServer() ? middle : laneY;
            if (step.atMs() <= nowMs) {
                pen.setFillStyle(TEXT);
                pen.fillRect(left, y - 8, 14, 16);
                pen.setFillStyle("#101726");
                pen.fillText(Integer.toString(index + 1), left + 4, y + 1);
            }
        }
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
            if (!isShown(made.atMs())) {
                continue;
            }
            pen.setFillStyle(made.lengthMs() < Ticks.MS ? FAST : made.lengthMs() > Ticks.MS ? SLOW : TICK);
            pen.fillRect(x(made.atMs()), laneY - LANE / 2, made.lengthMs() * PIXELS_PER_MS - 1.5, LANE);
            if (made.tick() % 10 == 0 && fitsLabel(made.atMs())) {
                pen.setFillStyle("#a9b6cc");
                pen.fillText(Integer.toString(made.tick()), x(made.atMs()), laneY + side * (LANE + 1));
            }
        }
        for (Trail.Served served : trail.served) {
            if (isShown(served.atMs())) {
                drawServed(served, side);
            }
        }
        double lastRollbackMs = Double.NEGATIVE_INFINITY;
        for (Trail.Rollback rollback : trail.rollbacks) {
            if (isShown(rollback.atMs())) {
                drawRollback(rollback, laneY, side, rollback.atMs() - lastRollbackMs);
                lastRollbackMs = rollback.atMs();
            }
        }
    }

    private void drawMessage(Trail.Message message, double clientY, double serverY, String colour) {
        double fromY = message.toServer() ? clientY : serverY;
        double toY = message.toServer() ? serverY : clientY;
        if (message.sentMs() > nowMs) {
            return;
        }
        if (message.lostMs() != Double.POSITIVE_INFINITY) {
            boolean gone = message.lostMs() <= nowMs;
            drawFlight(message.sentMs(), message.lostMs(), fromY, (fromY + toY) / 2, gone ? BAD : colour, 0.8);
            if (gone) {
                pen.fillText("×", x(message.lostMs()) - 3, (fromY + toY) / 2);
            }
        }
        if (message.arrivesMs() != Double.POSITIVE_INFINITY) {
            drawFlight(message.sentMs(), message.arrivesMs(), fromY, toY, colour, message.toServer() ? 0.5 : 0.35);
        }
    }

    private void drawFlight(double fromMs, double toMs, double fromY, double toY, String colour, double opacity) {
        double flightMs = Math.max(toMs - fromMs, 0.01);
        double share = Math.min((nowMs - fromMs) / flightMs, 1);
        double endX = x(fromMs + flightMs * share);
        double endY = Numbers.lerp(fromY, toY, share);
        pen.setFillStyle(colour);
        if (endX < 0) {
            return;
        }
        pen.setStrokeStyle(colour);
        pen.setGlobalAlpha(share < 1 ? 0.9 : opacity);
        pen.beginPath();
        pen.moveTo(x(fromMs), fromY);
        pen.lineTo(endX, endY);
        pen.stroke();
        pen.setGlobalAlpha(1);
        if (share < 1) {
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

    private void drawRollback(Trail.Rollback rollback, double laneY, int side, double sinceLastMs) {
        int ticks = rollback.toTick() - rollback.fromTick();
        double width = Math.min(ticks * Ticks.MS, sinceLastMs) * PIXELS_PER_MS;
        double left = x(rollback.atMs()) - width;
        pen.setStrokeStyle(TEXT);
        pen.setFillStyle("#ff2d9590");
        pen.fillRect(left, laneY - LANE / 2 - 2, width, LANE + 4);
        pen.strokeRect(left, laneY - LANE / 2 - 2, width, LANE + 4);
        pen.setFillStyle(TEXT);
        if (width > 30 && left > 0) {
            pen.fillText(width > 125 ? "resimulated " + ticks + " ticks" : "↺ " + ticks, left + 4, laneY + 0.5 * side);
        }
    }

    private double x(double ms) {
        return nowX + (ms - nowMs) * PIXELS_PER_MS;
    }
}
