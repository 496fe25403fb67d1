package dev.hindsight.client.present;

import dev.hindsight.client.scene.Batch;
import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.scene.Mesh;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.client.sound.Playing;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.match.Players;
import dev.hindsight.game.rewind.HeroHistory;
import dev.hindsight.level.Level;
import dev.hindsight.level.check.MapException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** A presentation that watches a hand-made world on a bare floor, from 1.5 m above the origin, looking along -z. */
final class Stand {
    static final double FRAME_SECONDS = 1.0 / 60;

    private static final String FLOOR = """
            { "classname" "worldspawn" {
            ( -4096 0 0 ) ( -4096 1 0 ) ( -4096 0 1 ) floor 0 0 0 1 1
            ( 4096 0 0 ) ( 4096 0 1 ) ( 4096 1 0 ) floor 0 0 0 1 1
            ( 0 -4096 0 ) ( 0 -4096 1 ) ( 1 -4096 0 ) floor 0 0 0 1 1
            ( 0 4096 0 ) ( 1 4096 0 ) ( 0 4096 1 ) floor 0 0 0 1 1
            ( 0 0 -32 ) ( 1 0 -32 ) ( 0 1 -32 ) floor 0 0 0 1 1
            ( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) floor 0 0 0 1 1
            } }
            { "classname" "info_player_deathmatch" "origin" "0 0 24" }
            """;

    final Presentation presentation = new Presentation();
    final World world;
    private final Game game;
    private int nextCue = Ids.FIRST_LOCAL;

    Stand(Game game) {
        this.game = game;
        try {
            world = game.on(Level.load("floor", FLOOR.getBytes(StandardCharsets.UTF_8)), 0)
                    .newWorld(new HeroHistory(1));
        } catch (MapException e) {
            throw new AssertionError(e);
        }
        presentation.viewpoint.eye.set(0, 1.5, 0);
        frame();
    }

    /** Puts a living hero in a seat, on the floor. Even seats attack. */
    int hero(int seat, int heroIndex, double x, double z) {
        int hero = Ids.avatar(seat);
        Players.seat(world, seat, seat % 2);
        Poses.attach(world, hero, x, 0, z);
        game.heroes.get(heroIndex).size.attach(world, hero);
        world.add(hero, Kit.TYPE).hero = heroIndex;
        world.get(hero, Status.TYPE).dead = false;
        return hero;
    }

    /** An event for the next frame alone. */
    <T extends Component> T cue(int seat, int ability, ComponentType<T> type) {
        int entity = nextCue++;
        world.add(entity, Event.TYPE).ability = ability;
        Cue cue = world.add(entity, Cue.TYPE);
        cue.seat = seat;
        cue.start = true;
        cue.impact = true;
        return world.add(entity, type);
    }

    void frame() {
        presentation.present(world, FRAME_SECONDS);
        Frames.erase(world, Ids.FIRST_LOCAL, nextCue);
        nextCue = Ids.FIRST_LOCAL;
    }

    void idle(double seconds) {
        for (double passed = 0; passed < seconds; passed += FRAME_SECONDS) {
            frame();
        }
    }

    List<Sound> sounds() {
        return presentation.sounds().stream().map(Playing::sound).toList();
    }

    int parts(Layer layer) {
        return Arrays.stream(Mesh.values())
                .mapToInt(mesh -> presentation.list.parts(layer, mesh).count())
                .sum();
    }

    int sprites() {
        return presentation.list.sprites.batch.count();
    }

    int decals(Sprite pattern) {
        Batch batch = presentation.list.decals.batch;
        int found = 0;
        for (int i = 0; i < batch.count(); i++) {
            found += batch.floats[i * batch.stride + 3] == pattern.ordinal() ? 1 : 0;
        }
        return found;
    }
}
