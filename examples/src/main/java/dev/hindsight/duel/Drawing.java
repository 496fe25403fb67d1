package dev.hindsight.duel;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Draws a picture on the canvas. It only reads the picture's world. */
final class Drawing {
    private static final double BEAM_MS = 400;

    private record Flash(double fromX, double fromZ, double toX, double toZ, boolean hit, double startMs) {}

    private final CanvasRenderingContext2D pen;
    private final List<Flash> flashes = new ArrayList<>();

    Drawing(HTMLCanvasElement canvas) {
        pen = (CanvasRenderingContext2D) canvas.getContext("2d");
        pen.scale(canvas.getWidth() / Duel.WIDTH, canvas.getHeight() / Duel.HEIGHT);
        pen.setLineWidth(0.12);
    }

    void draw(Picture picture, int ownAim, double nowMs) {
        World world = picture.world;
        pen.clearRect(0, 0, Duel.WIDTH, Duel.HEIGHT);
        // An event is in the picture for one frame, when it is due.
        for (int id = world.first(Beam.TYPE); id != Ids.NONE; id = world.next(Beam.TYPE, id)) {
            Beam beam = world.get(id, Beam.TYPE);
            flashes.add(new Flash(beam.fromX, beam.fromZ, beam.toX, beam.toZ, beam.target != Ids.NONE, nowMs));
        }
        flashes.removeIf(flash -> nowMs - flash.startMs() > BEAM_MS);
        for (Flash flash : flashes) {
            pen.setGlobalAlpha(1 - (nowMs - flash.startMs()) / BEAM_MS);
            line(flash.hit() ? "#ffd84d" : "#8894a8", flash.fromX(), flash.fromZ(), flash.toX(), flash.toZ());
        }
        pen.setGlobalAlpha(1);
        for (int id = world.first(Duellist.TYPE); id != Ids.NONE; id = world.next(Duellist.TYPE, id)) {
            Pose pose = world.get(id, Pose.TYPE);
            boolean own = Ids.seatOf(id) == picture.seat;
            player(own ? "#2fb8ff" : "#ff7a6b", pose, own ? ownAim : pose.yaw);
        }
    }

    static String scores(Picture picture) {
        World world = picture.world;
        List<String> scores = new ArrayList<>();
        for (int id = world.first(Duellist.TYPE); id != Ids.NONE; id = world.next(Duellist.TYPE, id)) {
            String name = Ids.seatOf(id) == picture.seat ? "You" : "Player " + (Ids.seatOf(id) + 1);
            scores.add(name + ": " + world.get(id, Duellist.TYPE).score);
        }
        return String.join(", ", scores);
    }

    private void player(String colour, Pose pose, int aim) {
        pen.setFillStyle(colour);
        pen.beginPath();
        pen.arc(pose.x, pose.z, Disc.RADIUS, 0, 2 * Math.PI);
        pen.fill();
        line("#fff", pose.x, pose.z, pose.x - Angles.sin(aim), pose.z - Angles.cos(aim));
    }

    private void line(String colour, double fromX, double fromZ, double toX, double toZ) {
        pen.setStrokeStyle(colour);
        pen.beginPath();
        pen.moveTo(fromX, fromZ);
        pen.lineTo(toX, toZ);
        pen.stroke();
    }
}
