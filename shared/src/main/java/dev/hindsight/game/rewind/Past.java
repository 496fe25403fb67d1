package dev.hindsight.game.rewind;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.pose.Pose;

/** The singleton behind which the history sits, with the scratch space of traces. {@link Rewind} is its face. */
public final class Past implements Component {
    public static final ComponentType<Past> TYPE = ComponentType.of("Past", Past::new);

    public HeroHistory history = new HeroHistory(1);
    /** Off, every entity is rewound for every ray. The answers stay the same. */
    public boolean useSweptBoxes = true;
    /** How many entities the last trace rewound. */
    public int rewound;

    public final ShotRay ray = new ShotRay();
    public final View view = new View();
    public final Pose pose = new Pose();
    final Pose traced = new Pose();
}
