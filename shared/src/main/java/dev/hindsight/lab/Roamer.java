package dev.hindsight.lab;

import dev.hindsight.bot.Walking;
import dev.hindsight.bot.nav.Steering;
import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.game.combat.Launch;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Tactic;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.room.client.Controls;
import dev.hindsight.room.client.RoomClient;

/** Runs, jumps, crouches, rides, and uses whatever ability moves or shelters its own hero. It touches nobody. */
public final class Roamer implements Driver {
    private static final int ROCKET_JUMP_TICKS = 12;

    private static final int TURN_PER_TICK = Angles.fromDegrees(6);

    private final WalkGraph graph;
    private final Dice dice;
    private final Legs legs;
    private final Input input = new Input();
    private int crouchUntil;
    private int rocketTick;

    public Roamer(WalkGraph graph, int seed) {
        this.graph = graph;
        dice = new Dice(seed);
        legs = new Legs(graph, dice);
    }

    @Override
    public void drive(Picture picture, RoomClient client) {
        int tick = client.stats.tick;
        int elapsedTicks = Math.min(tick - input.tick, 8);
        if (elapsedTicks == 0 || !picture.firstPerson) {
            return;
        }
        input.tick = tick;
        Motion self = picture.world.get(Ids.avatar(picture.seat), Motion.TYPE);
        if (legs.isDone(tick)) {
            chooseErrand(tick);
        }
        legs.steer(picture.world, tick, self);
        look(tick, elapsedTicks);
        Walking.toward(input, legs.steering.dx, legs.steering.dz);
        crouchUntil = dice.chance(0.004 * elapsedTicks) ? tick + 30 : crouchUntil;
        input.held = (tick < crouchUntil ? Buttons.CROUCH : 0) | (self.swimming ? Buttons.JUMP : 0);
        Hands.apply(input, client.controls);

        boolean playful = legs.errand != Legs.Errand.RIDE;
        if (self.grounded && (legs.steering.jump || dice.chance((playful ? 0.02 : 0.004) * elapsedTicks))) {
            Hands.tap(client.controls, Buttons.JUMP);
        }
        useAbilities(picture, client.controls, tick, playful && dice.chance(0.02 * elapsedTicks));
    }

    private void chooseErrand(int tick) {
        if (dice.chance(0.2)) {
            legs.begin(Legs.Errand.RIDE, tick, 9);
        } else {
            legs.walkTo(tick, graph.randomSpot(dice));
        }
    }

    private void look(int tick, int elapsedTicks) {
        Steering steering = legs.steering;
        int glance = Numbers.round(Angles.sin(tick * 500) * Angles.fromDegrees(20));
        int ahead = steering.dx == 0 && steering.dz == 0 ? input.yaw : Angles.yawOf(steering.dx, steering.dz);
        int limit = TURN_PER_TICK * elapsedTicks;
        input.yaw = Angles.wrap(input.yaw + Numbers.clamp(Angles.wrap(ahead + glance - input.yaw) / 4, -limit, limit));
        input.pitch = rocketTick != 0 ? -Input.MAX_PITCH : glance / 3;
    }

    private void useAbilities(Picture picture, Controls controls, int tick, boolean inTheMood) {
        Hero hero = Kits.hero(picture.world, picture.world.get(Ids.avatar(picture.seat), Kit.TYPE));
        Tactic shift = hero.abilities.get(2).tactic;
        if (rocketTick != 0 && tick >= rocketTick) {
            rocketTick = 0;
            Hands.tap(controls, Buttons.JUMP);
            Hands.tap(controls, Buttons.PRIMARY);
        } else if (inTheMood && (shift == Tactic.ESCAPE || shift == Tactic.ENGAGE || shift == Tactic.TRAVEL)) {
            Hands.tap(controls, Buttons.SHIFT);
        } else if (inTheMood && hero.abilities.get(0).effect instanceof Launch) {
            rocketTick = tick + ROCKET_JUMP_TICKS;
        }
    }
}
