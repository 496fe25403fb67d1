package dev.hindsight.story;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Difference;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.event.Blast;
import dev.hindsight.game.event.Death;
import dev.hindsight.game.event.Hit;
import dev.hindsight.game.event.Miss;
import dev.hindsight.game.event.Noise;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.event.Tracer;
import dev.hindsight.game.event.Use;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.lab.Hands;
import dev.hindsight.lab.Participant;
import dev.hindsight.room.client.Controls;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.ChatLine;
import dev.hindsight.room.protocol.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A client in a story, with a log of what it drew. */
public final class Actor implements Probe {
    /** An event as it was cued, or as the server made it. */
    public record Seen(
            Class<?> kind,
            int seat,
            int tick,
            int inputTick,
            int ordinal,
            String ability,
            boolean start,
            boolean impact,
            boolean predicted,
            Shot.Surface surface,
            int target) {
        static Seen of(World world, int entity, int seat, boolean start, boolean impact, boolean predicted) {
            Event event = world.get(entity, Event.TYPE);
            Ability ability = Kits.ability(world, event.ability);
            Shot shot = world.find(entity, Shot.TYPE);
            Blast blast = world.find(entity, Blast.TYPE);
            Hit hit = world.find(entity, Hit.TYPE);
            Class<?> kind = Stream.of(
                            Shot.TYPE, Blast.TYPE, Hit.TYPE, Use.TYPE, Death.TYPE, Miss.TYPE, Noise.TYPE, Tracer.TYPE)
                    .filter(type -> world.has(entity, type))
                    .findFirst()
                    .orElseThrow()
                    .create()
                    .getClass();
            int target =
                    shot != null ? shot.target : blast != null ? blast.target : hit != null ? hit.target : Ids.NONE;
            return new Seen(
                    kind,
                    seat,
                    event.tick,
                    event.inputTick,
                    event.ordinal,
                    ability == null ? "world" : ability.name,
                    start,
                    impact,
                    predicted,
                    shot == null ? null : shot.surface,
                    target);
        }
    }

    public Participant participant;
    public RoomClient client;
    public Controls controls;
    public final List<Seen> cues = new ArrayList<>();
    public final List<Difference> mispredictions = new ArrayList<>();

    private final Story story;

    Actor(Story story) {
        this.story = story;
    }

    void attach(Participant joined) {
        participant = joined;
        client = joined.client;
        controls = client.controls;
        joined.onDraw = joined.onDraw.andThen(picture -> {
            for (int id = picture.world.first(Cue.TYPE); id != Ids.NONE; id = picture.world.next(Cue.TYPE, id)) {
                Cue cue = picture.world.get(id, Cue.TYPE);
                cues.add(Seen.of(picture.world, id, cue.seat, cue.start, cue.impact, cue.predicted));
            }
        });
    }

    @Override
    public void rolledBack(int fromTick, int toTick, Difference cause) {
        if (cause != null) {
            mispredictions.add(cause);
        }
    }

    public int seat() {
        return participant.seat();
    }

    public int hero() {
        return participant.hero();
    }

    public <T extends Component> T onServer(ComponentType<T> type) {
        return story.world().find(hero(), type);
    }

    public <T extends Component> T predicted(ComponentType<T> type) {
        return client.net().predictedWorld().find(hero(), type);
    }

    public Picture picture() {
        return participant.picture();
    }

    /** An entity's pose on this client's screen, or null. */
    public Pose sees(int entity) {
        return picture().world.find(entity, Pose.TYPE);
    }

    public int health() {
        return onServer(Health.TYPE).points;
    }

    public List<Seen> cued(Class<?> kind) {
        return cues.stream().filter(cue -> cue.kind() == kind).toList();
    }

    public void tap(int button) {
        Hands.tap(controls, button);
    }

    public void hold(int button) {
        controls.setButton(button, true);
    }

    public void aimAt(double x, double y, double z) {
        Hands.aimAt(picture(), controls, x, y, z);
    }

    /** Keeps the crosshair on another's chest, as drawn. */
    public void track(Actor target) {
        participant.driver = (picture, ignored) -> {
            Pose pose = sees(target.hero());
            aimAt(pose.x, pose.y + 1, pose.z);
        };
    }

    /** Runs right and left, this long each way. */
    public void strafe(int ticksEachWay) {
        participant.driver = (picture, ignored) -> controls.move(0, client.stats.tick / ticksEachWay % 2 == 0 ? 1 : -1);
    }

    public void request(Request.Kind kind, int number) {
        client.request(Request.of(kind, number));
    }

    public List<ChatLine> chat() {
        List<ChatLine> lines = new ArrayList<>();
        for (ChatLine line = client.chat.poll(); line != null; line = client.chat.poll()) {
            lines.add(line);
        }
        return lines;
    }
}
