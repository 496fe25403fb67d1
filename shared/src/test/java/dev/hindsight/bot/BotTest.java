package dev.hindsight.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.Game;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.mode.deathmatch.Deathmatch;
import dev.hindsight.game.mode.payload.Payload;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.game.rewind.HeroHistory;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import dev.hindsight.wire.SnapshotCodingTest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class BotTest {
    private static Story duel(LoadedMap loadedMap, Skill skill) {
        Story story = Story.of(
                List.of(loadedMap),
                RoomSettings.of("test", Deathmatch.MODE).withBots(1, skill, false),
                setup -> setup.seed = 4);
        story.control().endless = true;
        story.control().harmless = true;
        story.run(16);
        story.world().get(Ids.avatar(0), Player.TYPE).wantedHero = 0;
        return story;
    }

    @Test
    void aBotDoesNotSeeThroughWalls() {
        String cell = Yards.block(-43, 0, 33, -37, 9, 34)
                + Yards.block(-43, 0, 37, -37, 9, 38)
                + Yards.block(-43, 0, 34, -42, 9, 37)
                + Yards.block(-38, 0, 34, -37, 9, 37);
        Story story = duel(Yards.with(cell), Skill.HARD);
        story.enter("flint", 0, -40, 35.5);
        story.run(20_000);
        assertThat(story.events).isEmpty();
    }

    @Test
    void betterBotsReactSoonerAndAimBetter() {
        List<Integer> reactions = new ArrayList<>();
        List<Double> accuracy = new ArrayList<>();
        for (Skill skill : Skill.values()) {
            Story story = duel(Yards.FLAT, skill);
            Actor target = story.enter("flint", 0, 90, -90);
            int bot = Ids.avatar(1 - target.seat());
            Pose pose = story.world().get(bot, Pose.TYPE);
            Motion pinned = story.world().get(bot, Motion.TYPE);
            double x = pose.x - Angles.sin(pose.yaw) * 15;
            double z = pose.z - Angles.cos(pose.yaw) * 15;
            Vector3d spot = new Vector3d(pinned.x, pinned.y, pinned.z);
            story.onTick = frame -> Motions.place(pinned, spot.x, spot.y, spot.z);
            story.forget();
            Motions.place(target.onServer(Motion.TYPE), x, 0.01, z);
            reactions.add(story.until(() -> !story.happened(Shot.class).isEmpty()));
            story.run(30_000);
            List<Actor.Seen> shots = story.happened(Shot.class).stream()
                    .filter(shot -> shot.ability().equals("rifle"))
                    .toList();
            accuracy.add(shots.stream()
                            .filter(shot -> shot.target() == target.hero())
                            .count()
                    / (double) shots.size());
        }
        assertThat(reactions).isSortedAccordingTo(Comparator.reverseOrder()).doesNotHaveDuplicates();
        assertThat(accuracy).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void aBotThatOnlyThinksLeavesTheMatchAsItWas() {
        List<Integer> hashes = new ArrayList<>();
        for (boolean thinking : List.of(true, false)) {
            Story story = Story.of(List.of(Yards.ARENA), RoomSettings.of("test", Deathmatch.MODE), setup -> {});
            Bot onlooker = new Bot(0, Yards.ARENA.graph(), Skill.HARD, 1);
            story.onTick = thinking ? frame -> onlooker.think(story.world(), frame.tick() + 1) : frame -> {};
            story.run(10_000);
            hashes.add(story.room().tick(story.stepper.nowMs()).hash(0));
        }
        assertThat(hashes.get(0)).isEqualTo(hashes.get(1));
    }

    @Test
    void aBotPlaysTheSameOnWhatItsSeatIsSentAsOnTheWholeWorld() {
        Story story = Story.of(List.of(Yards.FOUNDRY), RoomSettings.of("test", Payload.MODE), setup -> {});
        Bot onServer = new Bot(0, Yards.FOUNDRY.graph(), Skill.NORMAL, 1);
        Bot onWire = new Bot(0, Yards.FOUNDRY.graph(), Skill.NORMAL, 1);
        World sent = Game.STANDARD.on(Yards.FOUNDRY.level(), 0).newWorld(new HeroHistory(1));
        int[] buttons = {0};
        story.onTick = frame -> {
            Frames.restore(sent, SnapshotCodingTest.asSentTo(0, frame));
            Input whole = onServer.think(story.world(), frame.tick() + 1);
            Input partial = onWire.think(sent, frame.tick() + 1);
            assertThat(List.of(partial.held, partial.forward, partial.strafe, partial.yaw))
                    .isEqualTo(List.of(whole.held, whole.forward, whole.strafe, whole.yaw));
            buttons[0] |= whole.held;
        };
        story.run(60_000);
        assertThat(buttons[0] & Buttons.AIMED).isNotZero();
    }
}
