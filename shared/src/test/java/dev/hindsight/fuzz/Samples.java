package dev.hindsight.fuzz;

import static dev.hindsight.level.MapText.box;
import static dev.hindsight.level.MapText.entity;
import static dev.hindsight.level.MapText.key;
import static dev.hindsight.level.MapText.patch;
import static dev.hindsight.level.MapText.point;
import static dev.hindsight.level.MapText.primitive;
import static dev.hindsight.level.MapText.ramp;
import static dev.hindsight.level.MapText.room;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.replay.MemorySink;
import dev.hindsight.game.Game;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.hero.Heroes;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.mode.control.Control;
import dev.hindsight.game.mode.deathmatch.Deathmatch;
import dev.hindsight.game.mode.payload.Payload;
import dev.hindsight.game.mode.teamdeathmatch.TeamDeathmatch;
import dev.hindsight.level.MapText;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.room.protocol.TeamPing;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Writes the well-formed inputs that the fuzzer starts from. They are made afresh, so they follow the formats. */
public final class Samples {
    /** Long enough for one to start. */
    private static final int KILL_CAM_MS = 1000;

    private static final String CUBE = box(0, 0, 0, 64, 64, 64, "common/trigger");
    private static final String TRAIN = entity("func_train", key("target", "a"), box(0, 0, 0, 64, 64, 16, "plat"))
            + point("path_corner", 0, 0, 0, key("targetname", "a"), key("target", "b"), key("wait", 1))
            + point("path_corner", 200, 0, 0, key("targetname", "b"), key("target", "b"));
    private static final String OBJECTIVES = point("payload_path", 0, 200, 0, key("target", "end"))
            + point("payload_path", 200, 200, 0, key("targetname", "end"), key("checkpoint", 1))
            + point("info_player_attacker", -400, 64, 24)
            + point("info_player_defender", -200, 64, 24, key("angle", 180))
            + point("info_control_point", 0, -200, 0, key("radius", 64));

    /** Small, so that an input runs quickly, and fit for every mode. */
    static final LoadedMap YARD = LoadedMap.of(MapText.load(room(), TRAIN, OBJECTIVES));

    private Samples() {}

    /** The arguments are a target, as scripts/fuzz names it, and a folder. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[1]);
        switch (arguments[0]) {
            case "map" -> write(folder, maps(), MapFuzz::loads);
            case "replay" -> write(folder, replays(), ReplayFuzz::plays);
            case "server" -> write(folder, conversations(true), ServerFuzz::seatsBoth);
            default -> write(folder, conversations(false), ClientFuzz::draws);
        }
    }

    private static void write(Path folder, List<byte[]> samples, Predicate<byte[]> accepted) throws IOException {
        for (int index = 0; index < samples.size(); index++) {
            if (!accepted.test(samples.get(index))) {
                throw new AssertionError("Sample " + index + " is refused, so the fuzzer would not get far from it.");
            }
            Files.write(folder.resolve("sample-" + index), samples.get(index));
        }
    }

    private static List<byte[]> maps() {
        String exit = point("target_position", 320, 320, 64, key("targetname", "exit"), key("angles", "0 90 0"));
        String hump =
                patch("a/b", "0 0 0, 0 64 0, 0 128 0", "64 0 64, 64 64 64, 64 128 64", "128 0 0, 128 64 0, 128 128 0");
        List<byte[]> maps = new ArrayList<>();
        for (String text : List.of(
                room() + TRAIN,
                room() + OBJECTIVES + entity("func_spawnroom", key("side", "defenders"), key("stage", 1), CUBE),
                room(hump, primitive(ramp(0, 0, 0, 128, 64, 64))),
                room() + entity("func_plat", key("height", 64), hump) + entity("func_gate", ramp(0, 0, 0, 64, 64, 64)),
                room(box(0, 0, 0, 64, 64, 64, "e1u1/rock")
                        .replace("0 0 0 1 1", "[ 1 0 0 0 ] [ 0 1 0 0 ] 0 1 1 32 8 0")),
                room(box(0, 0, 0, 64, 64, 64, "sfx/fog"))
                        + entity("func_water", key("skin", -4), ramp(0, 0, 0, 9, 9, 9)),
                room() + exit + entity("trigger_push", key("target", "exit"), key("speed", 64), CUBE),
                room() + exit + entity("trigger_teleport", key("target", "exit"), key("spawnflags", 2), CUBE),
                room()
                        + exit
                        + point("misc_teleporter", 0, 0, 24, key("target", "exit"))
                        + point("item_health", 9, 9, 9),
                room()
                        + entity("trigger_multiple", key("target", "k"), CUBE)
                        + point("target_kill", 0, 0, 0, key("targetname", "k")),
                room()
                        + entity(
                                "func_group",
                                key("_tb_type", "_tb_layer"),
                                key("_tb_id", 1),
                                key("_tb_layer", 1),
                                hump))) {
            maps.add(text.getBytes(UTF_8));
        }
        return maps;
    }

    private static List<byte[]> replays() {
        List<byte[]> files = new ArrayList<>();
        for (int hero = 0; hero < Heroes.ALL.size(); hero++) {
            MemorySink sink = new MemorySink();
            Story story = Story.of(List.of(YARD), settings(hero), setup -> setup.replays = sink);
            Actor first = enter(story, hero);
            Actor second = enter(story, hero + 1);
            fight(story, first, second);
            story.run(200);
            story.room().close("");
            files.add(sink.finished());
        }
        return files;
    }

    /** What two clients send to a room, or what one of them is sent. */
    private static List<byte[]> conversations(boolean upward) {
        List<byte[]> inputs = new ArrayList<>();
        for (int sample = 0; sample < 2 * Heroes.ALL.size(); sample++) {
            int hero = sample / 2;
            Story story = Story.of(List.of(YARD), settings(upward ? 0 : hero), setup -> setup.hosted = true);
            Actor host = enter(story, hero);
            Actor guest = enter(story, hero + 1);
            Messages messages = new Messages();
            if (upward) {
                messages.record(host.participant.link.up, 0);
                messages.record(guest.participant.link.up, Messages.GUEST);
                // The hellos were sent before anything could watch.
                for (Actor actor : List.of(host, guest)) {
                    actor.participant.link.up.take(0);
                    byte[] hello = hello(actor == host ? hero : hero + 1).toBytes(Game.STANDARD);
                    actor.participant.link.clientEnd.send(hello, hello.length, true);
                }
            } else {
                messages.record(host.participant.link.down, 0);
            }
            if (sample % 2 == 0) {
                fight(story, host, guest);
                // A room's ticks are what an input costs, and a client sends nothing new in a kill cam.
                story.run(upward ? 0 : KILL_CAM_MS);
            } else {
                talk(story, host, hero);
            }
            inputs.add(messages.toInput());
        }
        return inputs;
    }

    static RoomSettings settings(int number) {
        List<Mode> modes = List.of(Deathmatch.MODE, Payload.MODE, Control.MODE, TeamDeathmatch.MODE);
        return RoomSettings.of(YARD.level().name(), modes.get(number % modes.size()))
                .withBots(0);
    }

    private static Hello hello(int hero) {
        return Hello.player("Ada", Heroes.ALL.get(hero % Heroes.ALL.size()).name);
    }

    private static Actor enter(Story story, int hero) {
        return story.knock(hello(hero), Story.link(0));
    }

    /** Both use every button, and then the first dies. */
    private static void fight(Story story, Actor first, Actor second) {
        story.until(() -> first.picture() != null && second.picture() != null && first.onServer(Health.TYPE) != null);
        story.match().phase = Match.Phase.PLAYING;
        story.control().endless = true;
        first.controls.move(1, 0);
        for (int button = 0; button < Game.STANDARD.input.buttons; button++) {
            first.tap(1 << button);
            second.tap(1 << button);
            story.run(2 * Ticks.MS);
        }
        story.kill(first, second);
    }

    private static void talk(Story story, Actor host, int hero) {
        story.until(() -> host.picture() != null);
        for (Request request : List.of(
                Request.of(Request.Kind.CHAT_TEAM, "hello"),
                Request.of(TeamPing.at(1, 0, 1, false)),
                Request.of(Request.Kind.HERO, 1),
                Request.of(Request.Kind.MOVE_TO_SPECTATORS, 2),
                Request.of(Request.Kind.PAUSE),
                Request.of(settings(hero + 1).withBots(1)))) {
            host.client.request(request);
            story.run(Ticks.MS);
        }
        story.run(Ticks.MS);
    }
}
