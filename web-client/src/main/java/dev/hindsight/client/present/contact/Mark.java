package dev.hindsight.client.present.contact;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import org.joml.Vector3d;

/** What a contact leaves on a surface. */
final class Mark implements Component {
    static final ComponentType<Mark> TYPE = ComponentType.of("Mark", Mark::new);

    Contact.Rank rank = Contact.Rank.BULLET;
    final Vector3d position = new Vector3d();
    final Vector3d normal = new Vector3d();
    double radius;
    int colour;
    double age;
}
