package dev.hindsight.game;

import static dev.hindsight.engine.ecs.Systems.each;
import static dev.hindsight.engine.ecs.Ticks.seconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.replay.MemorySink;
import dev.hindsight.engine.replay.Playback;
import dev.hindsight.engine.replay.Recording;
import dev.hindsight.game.combat.Hitscan;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.hero.Heroes;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Command;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Tactic;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A game may grow past four slots and 32 kinds of component. */
class LargerGameTest {
    private static final class Counter implements Component {
        int count;

        @Override
        public void fields(Fields f) {
            count = f.predicted(Audience.ALL).whole("count", count, 0, 255);
        }
    }

    @Test
    void aFifthAbilityIsPredictedAndHasItsOwnCooldown() {
        List<Ability> kit = Heroes.FLINT.abilities;
        Ability fifth = Ability.ability("volley", "A fifth.", Hitscan.pellets(3, 10, 0))
                .cooldown(seconds(5))
                .forBots(Tactic.ATTACK, 9);
        Hero five = Hero.hero("five", "Damage").kit(kit.get(0), kit.get(1), kit.get(2), kit.get(3), fifth);
        Story story = Story.on(Yards.FLAT, setup -> {
            setup.game = Game.STANDARD
                    .withHero(five)
                    .withHero(Hero.hero("last", "Damage")
                            .magazine(9, 9)
                            .kit(kit.get(0), kit.get(1), kit.get(2), kit.get(3)));
            setup.switches.syncTest = true;
        });
        Actor shooter = story.enter("five", 150, 0, 0);
        Actor target = story.enter("last", 60, 0, -5);
        shooter.track(target);
        story.run(100);
        for (int press = 0; press < 2; press++) {
            shooter.tap(Buttons.ofSlot(4));
            target.tap(Buttons.PRIMARY);
            story.run(1000);
        }

        assertThat(story.happened(Shot.class))
                .extracting(Actor.Seen::ability)
                .containsExactlyInAnyOrder("volley", "volley", "volley", "rifle", "rifle");
        assertThat(target.health()).isEqualTo(170);
        assertThat(shooter.mispredictions).isEmpty();
        assertThat(story.figure("desyncs") + story.figure("disagreements")).isZero();
    }

    @Test
    void aHundredKindsOfComponentArePredictedSentAndRecorded() {
        List<ComponentType<Counter>> types = IntStream.range(0, 75)
                .mapToObj(index -> ComponentType.of("Counter" + index, Counter::new))
                .toList();
        Game game = Game.STANDARD.withAbilitySystem(each(Command.TYPE, Kit.TYPE, (world, hero, command, kit) -> {
            for (int index = 0; index < types.size() && command.presses.pressed != 0; index += 2) {
                world.getOrAdd(hero, types.get(index)).count += index;
            }
        }));
        for (ComponentType<Counter> type : types) {
            game = game.withComponent(type);
        }
        Game large = game;
        MemorySink file = new MemorySink();
        Story story = Story.on(Yards.FLAT, setup -> {
            setup.game = large;
            setup.replays = file;
            setup.switches.syncTest = true;
        });
        Actor player = story.enter("flint", 150, 0, 0);
        Actor other = story.enter("flint", 60, 0, -5);
        for (int press = 0; press < 3; press++) {
            player.tap(Buttons.JUMP);
            story.run(500);
        }
        story.room().close("");
        Playback playback = new Playback(large.on(Yards.FLAT.level(), 0), Recording.ofFile(file.finished()));
        playback.seek(playback.recording.lastTick());

        assertThat(large.schema.size()).isGreaterThanOrEqualTo(100);
        for (World world : List.of(story.world(), other.picture().world, playback.draw(0).world)) {
            for (int index = 0; index < types.size(); index++) {
                Counter counter = world.find(player.hero(), types.get(index));
                assertThat(counter == null ? -1 : counter.count).isEqualTo(index % 2 == 0 ? 3 * index : -1);
            }
        }
        assertThat(player.mispredictions).isEmpty();
        assertThat(story.figure("desyncs")).isZero();
    }
}
