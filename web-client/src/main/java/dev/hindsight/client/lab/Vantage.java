package dev.hindsight.client.lab;

import dev.hindsight.client.present.Presentation;
import dev.hindsight.client.present.contact.Contact;
import dev.hindsight.client.present.frame.Viewpoint;
import dev.hindsight.client.scene.Camera;
import dev.hindsight.client.scene.SavedList;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.game.body.Teams;
import dev.hindsight.lab.scene.Experiment;
import dev.hindsight.lab.scene.Scene;
import java.util.List;

/** The scene as one of the three machines has it. It is drawn by the game's own presentation. */
final class Vantage {

    private static final double FIELD_OF_VIEW = 62;
    /** A wider pane shows more at the sides, and no less above, where a leap goes. */
    private static final double WIDEST_ASPECT = 1.15;

    private static final double FOCUS_HEIGHT = 1.3;

    final Presentation presentation = new Presentation();

    boolean firstPerson;
    /** Contacts so far, by their fate. */
    final int[] fates = new int[Contact.Fate.values().length];

    private final Experiment experiment;
    private final Camera fitting = new Camera();
    private double lastMs;

    Vantage(Experiment experiment) {
        this.experiment = experiment;
        lastMs = experiment.nowMs();
        presentation.viewpoint.side = Teams.sideOf(experiment.world(), experiment.shooter.hero());
    }

    /** Presents a picture, through its own camera or through the one that all three vantages share. */
    void show(Picture picture, boolean throughItsCamera) {
        Viewpoint viewpoint = presentation.viewpoint;
        viewpoint.follow(picture);
        viewpoint.fieldOfView = throughItsCamera ? 80 : FIELD_OF_VIEW;
        firstPerson = throughItsCamera && picture.firstPerson;
        if (!throughItsCamera) {
            overlook(viewpoint, experiment.scene);
        }
        presentation.contacts().rulesApply = experiment.setting.isOn("contacts");
        presentation.present(picture.world, (experiment.nowMs() - lastMs) / 1000);
        lastMs = experiment.nowMs();
        presentation.contacts().resolved.forEach(contact -> fates[contact.fate.ordinal()]++);
    }

    Moment.Still still(List<Sketch> sketches, String note) {
        return new Moment.Still(new SavedList(presentation.list), sketches, note, firstPerson);
    }

    /** Stands back far enough for the scene to fit a panel of any shape. */
    private void overlook(Viewpoint viewpoint, Scene scene) {
        fitting.aspect = viewpoint.aspect;
        fitting.setFieldOfView(FIELD_OF_VIEW);
        double distance = scene.spanMetres / 2 / (fitting.spread * Math.min(viewpoint.aspect, WIDEST_ASPECT));
        viewpoint.eyesOf = Ids.NONE;
        viewpoint.yaw = 0;
        viewpoint.pitch = scene.cameraPitch;
        viewpoint.eye.set(
                scene.focusX,
                FOCUS_HEIGHT - Math.sin(scene.cameraPitch) * distance,
                scene.focusZ + 0.6 + Math.cos(scene.cameraPitch) * distance);
    }
}
