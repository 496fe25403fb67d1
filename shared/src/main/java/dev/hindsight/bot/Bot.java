package dev.hindsight.bot;

import dev.hindsight.bot.nav.Navigator;
import dev.hindsight.bot.nav.Steering;
import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.math.Hashes;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Tactic;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.movement.Eye;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.weapon.Scope;

/** One bot. A room runs it on the server's world, and a simulation on a client's drawn one. */
public final class Bot {
    private static final int MAX_ELAPSED_TICKS = 8;
    /** Held up this long, by the cart or a wall of ice, a bot tries a jump. */
    private static final int BLOCKED_TICKS = 10;

    private final int hero;
    private final Skill skill;
    private final Dice dice;
    private final Senses senses;
    private final Aim aim;
    private final Navigator navigator;
    private final Goals goals;
    private final Triggers triggers;
    private final Steering steering = new Steering();
    private final Input input = new Input();
    private int turnTick;
    private int blockedTicks;

    public Bot(int seat, WalkGraph graph, Skill skill, int seed) {
        hero = Ids.avatar(seat);
        this.skill = skill;
        dice = new Dice(Hashes.mix(seed, seat));
        senses = new Senses(hero);
        aim = new Aim(skill, dice);
        navigator = new Navigator(graph);
        goals = new Goals(hero, graph, navigator, dice);
        triggers = new Triggers(hero, senses, aim, new Travel(hero, graph, steering, aim), dice);
    }

    /** The input for a tick later than the last one asked for. It is valid until the next call. */
    public Input think(World world, int tick) {
        int elapsedTicks = Numbers.clamp(tick - input.tick, 1, MAX_ELAPSED_TICKS);
        int heldBefore = input.held;
        input.held = 0;
        input.forward = 0;
        input.strafe = 0;
        input.tick = tick;
        input.view.setPresent(tick);
        if (Statuses.isAlive(world, hero)) {
            act(world, tick, elapsedTicks);
        }
        input.pressed = input.held & ~heldBefore;
        return input;
    }

    private void act(World world, int tick, int elapsedTicks) {
        Pose self = world.get(hero, Pose.TYPE);
        Motion motion = world.get(hero, Motion.TYPE);
        Eye eye = world.get(hero, Eye.TYPE);
        if (eye.turnTick > turnTick) {
            turnTick = eye.turnTick;
            aim.yaw = eye.turnYaw;
            goals.forget();
        }
        senses.update(world, tick, self, aim.yaw);
        boolean walks = !waitsForPlay(world) && Statuses.canAct(world.get(hero, Status.TYPE), tick);
        if (walks) {
            goals.update(world, tick, self, senses, steering.arrived);
            navigator.steer(tick, motion.x, motion.y, motion.z, motion.grounded || motion.swimming, steering);
        }
        lookAndFire(world, tick, elapsedTicks, self);
        input.yaw = aim.yaw;
        input.pitch = aim.pitch;
        if (walks) {
            walk(motion, elapsedTicks);
        }
    }

    private void lookAndFire(World world, int tick, int elapsedTicks, Pose self) {
        Kit kit = world.get(hero, Kit.TYPE);
        Ability intended = triggers.intended(world, kit, tick);
        boolean healing = intended.tactic == Tactic.HEAL_ALLY;
        boolean reacted = tick - senses.enemySinceTick >= skill.reactionTicks;
        int target = healing ? senses.patient : reacted ? senses.enemy : Ids.NONE;
        Pose pose = world.find(target, Pose.TYPE);
        aim.scoped = world.has(hero, Scope.TYPE);
        if (pose != null) {
            aim.track(tick, elapsedTicks, self, target, pose, intended.effect);
        } else if (steering.dx != 0 || steering.dz != 0) {
            aim.turnToward(Angles.yawOf(steering.dx, steering.dz), 0, elapsedTicks);
        }
        // In a warm-up, people may be reading the lobby, so bots are only targets.
        Match match = world.find(Ids.SINGLETONS, Match.TYPE);
        if (match == null || match.phase != Match.Phase.WAITING) {
            input.held = triggers.choose(world, kit, tick, intended, pose != null);
        }
    }

    private void walk(Motion motion, int elapsedTicks) {
        Walking.toward(input, steering.dx, steering.dz);
        boolean blocked = (input.forward != 0 || input.strafe != 0) && Numbers.length(motion.vx, motion.vz) < 1;
        blockedTicks = blocked ? blockedTicks + elapsedTicks : 0;
        // Letting go in the air makes the next jump a new press.
        if (motion.swimming
                || (motion.grounded && (steering.jump || blockedTicks > BLOCKED_TICKS) && input.tick % 8 != 0)) {
            input.held |= Buttons.JUMP;
        }
    }

    private boolean waitsForPlay(World world) {
        Match match = world.find(Ids.SINGLETONS, Match.TYPE);
        return match != null
                && match.phase.isBeforePlay()
                && Matches.mode(world).bots().waitsForPlay(Teams.sideOf(world, hero));
    }
}
