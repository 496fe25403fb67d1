package dev.hindsight.client.lab;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.scene.Camera;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.teavm.jso.dom.html.HTMLElement;

/** Short labels that follow points of a view. */
final class Tags {
    record Tag(String text, int colour, double x, double y) {}

    private final List<Tag> tags = new ArrayList<>();
    private final List<HTMLElement> spans = new ArrayList<>();
    private final Camera camera;
    private final Vector3d projected = new Vector3d();

    Tags(Camera camera) {
        this.camera = camera;
    }

    void clear() {
        tags.clear();
    }

    void add(String text, int colour, double x, double y, double z) {
        camera.project(x, y, z, projected);
        if (projected.z > 0.5 && Math.abs(projected.x) < 1.1 && Math.abs(projected.y) < 1) {
            tags.add(new Tag(text, colour, (1 + projected.x) / 2, (1 - projected.y) / 2));
        }
    }

    /** The list gets as many rows as it needs. */
    void showIn(HTMLElement list) {
        while (spans.size() < tags.size()) {
            spans.add(Dom.addRow(list));
        }
        for (int index = 0; index < spans.size(); index++) {
            HTMLElement span = spans.get(index);
            Dom.show(span, index < tags.size());
            if (index < tags.size()) {
                Tag tag = tags.get(index);
                Dom.setText(span, tag.text());
                Dom.setColour(span, "--ink", tag.colour());
                Dom.setVariable(span, "--x", tag.x());
                Dom.setVariable(span, "--y", tag.y());
            }
        }
    }
}
