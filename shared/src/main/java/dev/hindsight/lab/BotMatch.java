package dev.hindsight.lab;

import dev.hindsight.bot.Bot;
import dev.hindsight.bot.Skill;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.net.server.Authority;
import dev.hindsight.game.Game;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.match.Players;
import dev.hindsight.room.LoadedMap;
import org.jspecify.annotations.Nullable;

/** Bots alone in a world, with no clients and no network, so that a whole match takes a second or two. */
public final class BotMatch {
    public final World world;

    private final LoadedMap map;
    private final int seed;
    private final Authority authority;
    private final PackedInput input = new PackedInput(Game.STANDARD.input);
    private final @Nullable Bot[] bots = new Bot[Ids.SEATS];

    public BotMatch(LoadedMap map, Mode mode, int seed) {
        this.map = map;
        this.seed = seed;
        authority = new Authority(
                Game.STANDARD.on(map.level(), seed),
                0,
                new RewindCap(RewindCap.DEFAULT_MS),
                new Switches(),
                Probe.NONE);
        world = authority.world;
        Matches.setMode(world, mode);
    }

    /** Returns the bot's hero entity. */
    public int seat(int seat, int side, int hero, Skill skill) {
        Player player = Players.seat(world, seat, side);
        player.wantedHero = hero;
        player.ready = true;
        bots[seat] = new Bot(seat, map.graph(), skill, seed);
        return Ids.avatar(seat);
    }

    public void tick() {
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            Bot bot = bots[seat];
            if (bot != null) {
                input.pack(bot.think(world, world.tick() + 1));
                input.giveTo(world, Ids.avatar(seat));
                world.get(Ids.avatar(seat), Player.TYPE).wantsRespawn = true;
            }
        }
        authority.runTick();
    }

    public boolean isOver() {
        return world.single(Match.TYPE).phase == Match.Phase.RESULT;
    }

    /** The side on which the winners began, or {@link Team#NONE} for a draw. */
    public int winner() {
        Match match = world.single(Match.TYPE);
        return Matches.sideInLeg(match, match.winner);
    }
}
