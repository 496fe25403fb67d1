package dev.hindsight.lab;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.bot.Bot;
import dev.hindsight.bot.Skill;
import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.game.match.Player;
import dev.hindsight.room.client.RoomClient;
import org.jspecify.annotations.Nullable;

/** Lets a bot play a client, from that client's picture. */
public final class BotDriver implements Driver {
    /** Where the mode allows an early respawn, it watches this much of the wait, then asks to respawn. */
    private static final int PATIENCE_TICKS = seconds(1);

    private final WalkGraph graph;
    private final int seed;
    private @Nullable Bot bot;
    private int lastTick;
    private int skippedRespawnTick;

    public BotDriver(WalkGraph graph, int seed) {
        this.graph = graph;
        this.seed = seed;
    }

    @Override
    public void drive(Picture picture, RoomClient client) {
        int tick = client.stats.tick;
        if (picture.seat == Ids.NONE || tick == lastTick) {
            return;
        }
        lastTick = tick;
        if (bot == null) {
            bot = new Bot(picture.seat, graph, Skill.NORMAL, seed);
        }
        Hands.apply(bot.think(picture.world, tick + 1), client.controls);

        Player player = picture.world.find(Ids.avatar(picture.seat), Player.TYPE);
        if (player != null
                && !picture.firstPerson
                && player.respawnTick != skippedRespawnTick
                && tick > player.earliestRespawnTick + PATIENCE_TICKS) {
            skippedRespawnTick = player.respawnTick;
            client.skip();
        }
    }
}
