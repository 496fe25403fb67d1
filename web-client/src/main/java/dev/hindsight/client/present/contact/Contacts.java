package dev.hindsight.client.present.contact;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import java.util.ArrayList;
import java.util.List;

/** The singleton where every impact waits for {@link ContactSystem}. Adding to it has no other effect. */
public final class Contacts implements Component {
    public static final ComponentType<Contacts> TYPE = ComponentType.of("Contacts", Contacts::new);

    public final List<Contact> pending = new ArrayList<>();

    /** The last frame's contacts, each with its fate. */
    public final List<Contact> resolved = new ArrayList<>();

    /** The lab turns this off to show what happens when every impact makes its own effect. */
    public boolean rulesApply = true;
}
