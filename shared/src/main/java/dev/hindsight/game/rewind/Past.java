package dev.hindsight.game.rewind;

import dev.hindsight.ecs.Component;
import dev.hindsight.ecs.ComponentType;
import dev.hindsight.game.body.Pose;
import dev.hindsight.game.input.View;

/** The singleton behind which the history sits, with the scratch space of traces. {@link Rewind} is its face. */
public final class Past implements Component {
    public static final ComponentType<Past> TYPE = ComponentType.of("Past", Past::new);

    public History history = new History(1);
    /** Off, every entity is rewound for every ray. The answers stay the same. */
    public boolean useSweptBoxes = true;
    /** How many entities the last trace rewound. */
    public int rewound;

    public final Ray ray = new Ray();
    public final View view = new View();
    public final Pose pose = new Pose();
    final Pose traced = new Pose();
}
