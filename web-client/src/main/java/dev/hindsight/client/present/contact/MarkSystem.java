package dev.hindsight.client.present.contact;

import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Systems;
import dev.hindsight.engine.ecs.World;
import org.joml.Vector3d;

/** Draws marks, and fades them out. */
public final class MarkSystem {
    public static final GameSystem SYSTEM = Systems.each(Mark.TYPE, MarkSystem::update);

    private static final double LIFE_SECONDS = 7;

    private MarkSystem() {}

    public static int count(World show) {
        int marks = 0;
        for (int mark = show.first(Mark.TYPE); mark != Ids.NONE; mark = show.next(Mark.TYPE, mark)) {
            marks++;
        }
        return marks;
    }

    private static void update(World show, int entity, Mark mark) {
        FrameContext context = show.single(FrameContext.TYPE);
        mark.age += context.seconds;
        Vector3d at = mark.position;
        if (mark.age >= LIFE_SECONDS) {
            show.destroy(entity);
        } else if (context.list.camera.sees(at.x, at.y, at.z, mark.radius)) {
            Sprite pattern = mark.rank == Contact.Rank.BULLET ? Sprite.HOLE : Sprite.SCORCH;
            context.list
                    .decals
                    .style(pattern, mark.colour, Math.min(0.8, (LIFE_SECONDS - mark.age) / 2))
                    .lying(at.x, at.y, at.z, mark.normal.x, mark.normal.y, mark.normal.z, mark.radius);
        }
    }
}
