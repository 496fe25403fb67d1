package dev.hindsight.duel;

import static dev.hindsight.engine.ecs.Systems.eachNew;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;

/** Gives a point for each hit. Only the server runs it. */
final class ScoreSystem {
    static final GameSystem SYSTEM = eachNew(Beam.TYPE, Event.TYPE, ScoreSystem::update);

    private ScoreSystem() {}

    private static void update(World world, int entity, Beam beam, Event event) {
        if (beam.target != Ids.NONE) {
            world.get(Ids.avatar(Ids.seatOf(entity)), Duellist.TYPE).score++;
        }
    }
}
