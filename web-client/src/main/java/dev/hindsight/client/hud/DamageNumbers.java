package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.event.Hit;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.teavm.jso.dom.html.HTMLElement;

/** Numbers that rise from what the player hurts or heals. Pellets, and the ticks of a beam, add up to one. */
public final class DamageNumbers {
    private static final double SHOWN_SECONDS = 1;
    private static final double ADD_UP_SECONDS = 0.08;

    /** Numbers take turns to drift left, straight up and right, so that those of a burst can be told apart. */
    private static final int LANES = 3;

    private static final class Rising {
        final HTMLElement element;
        final Vector3d position = new Vector3d();
        int target;
        int damage;
        double bornAt;

        Rising(HTMLElement element) {
            this.element = element;
        }
    }

    private final HTMLElement root;
    private final List<Rising> rising = new ArrayList<>();
    private final Vector3d onScreen = new Vector3d();
    private int lane;

    DamageNumbers(HTMLElement frame) {
        root = Dom.find(frame, ".damage-numbers");
    }

    public void update(Sight sight) {
        World world = sight.world();
        for (int event = world.first(Hit.TYPE); event != Ids.NONE; event = world.next(Hit.TYPE, event)) {
            Cue cue = world.find(event, Cue.TYPE);
            Hit hit = world.get(event, Hit.TYPE);
            Pose target = world.find(hit.target, Pose.TYPE);
            if (cue != null
                    && cue.start
                    && cue.seat == sight.ownSeat()
                    && target != null
                    && hit.target != sight.hero()) {
                add(sight, hit, target);
            }
        }
        while (!rising.isEmpty() && sight.secondsSince(rising.get(0).bornAt) > SHOWN_SECONDS) {
            Dom.remove(rising.remove(0).element);
        }
        for (Rising number : rising) {
            sight.presentation().list.camera.project(number.position.x, number.position.y, number.position.z, onScreen);
            Dom.show(number.element, onScreen.z > 0);
            Marks.place(number.element, onScreen.x, onScreen.y);
            Dom.setVariable(number.element, "--age", sight.secondsSince(number.bornAt) / SHOWN_SECONDS);
        }
    }

    public void clear() {
        rising.clear();
        Dom.clearRows(root);
    }

    private void add(Sight sight, Hit hit, Pose target) {
        Rising number = null;
        for (Rising other : rising) {
            if (other.target == hit.target
                    && other.damage * hit.damage > 0
                    && sight.secondsSince(other.bornAt) < ADD_UP_SECONDS) {
                number = other;
            }
        }
        if (number == null) {
            number = new Rising(Dom.addRow(root));
            number.target = hit.target;
            number.bornAt = sight.presentation().list.seconds;
            number.position.set(target.x, target.y + 2.05, target.z);
            lane = (lane + 1) % LANES;
            Dom.setVariable(number.element, "--lane", lane - 1);
            Dom.setClass(number.element, "healing", hit.damage < 0);
            rising.add(number);
        }
        number.damage += hit.damage;
        Dom.setText(number.element, number.damage < 0 ? "+" + -number.damage : String.valueOf(number.damage));
        if (hit.head) {
            Dom.setClass(number.element, "head", true);
        }
    }
}
