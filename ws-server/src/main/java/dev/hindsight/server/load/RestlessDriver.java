package dev.hindsight.server.load;

import dev.hindsight.bot.Bot;
import dev.hindsight.bot.Skill;
import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.ecs.Ids;
import dev.hindsight.ecs.Ticks;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.match.Player;
import dev.hindsight.lab.Driver;
import dev.hindsight.lab.Hands;
import dev.hindsight.math.Angles;
import dev.hindsight.math.Dice;
import dev.hindsight.picture.Picture;
import dev.hindsight.room.RoomClient;

/**
 * A bot that never rests. Where the bot would stand, it strafes; its aim always trembles; and it fires now and then with no
 * target. A player who holds still costs a server nothing, and would flatter a benchmark.
 */
final class RestlessDriver implements Driver {
    private static final int TREMBLE = Angles.fromDegrees(0.25);
    private static final int STRAFE_TICKS = Ticks.seconds(0.6);
    private static final double STRAY_SHOT_CHANCE = 1.0 / 32;
    private static final double JUMP_CHANCE = 1.0 / 90;
    /** As soon as a deathmatch allows. */
    private static final int SKIP_EVERY_TICKS = Ticks.seconds(0.5);

    private final Bot bot;
    private final Dice dice;
    private final Input input = new Input();

    RestlessDriver(int seat, WalkGraph graph, int seed) {
        bot = new Bot(seat, graph, Skill.NORMAL, seed);
        dice = new Dice(seed);
    }

    @Override
    public void drive(Picture picture, RoomClient client) {
        int tick = client.stats.tick;
        input.copyFrom(bot.think(picture.world, tick + 1));
        if (input.forward == 0 && input.strafe == 0) {
            input.strafe = tick / STRAFE_TICKS % 2 == 0 ? Input.AXIS : -Input.AXIS;
        }
        input.yaw += dice.below(2 * TREMBLE) - TREMBLE;
        input.pitch += dice.below(2 * TREMBLE) - TREMBLE;
        input.held |=
                (dice.chance(STRAY_SHOT_CHANCE) ? Buttons.PRIMARY : 0) | (dice.chance(JUMP_CHANCE) ? Buttons.JUMP : 0);
        Hands.apply(input, client.controls);

        Player player = picture.world.find(Ids.hero(picture.seat), Player.TYPE);
        if (player != null
                && !picture.firstPerson
                && tick >= player.earliestRespawnTick
                && tick % SKIP_EVERY_TICKS == 0) {
            client.skip();
        }
    }
}
