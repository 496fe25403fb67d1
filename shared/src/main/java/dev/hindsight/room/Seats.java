package dev.hindsight.room;

import dev.hindsight.bot.Bot;
import dev.hindsight.bot.LineUp;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.math.Hashes;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.match.Players;
import dev.hindsight.room.protocol.Lobby;
import dev.hindsight.room.protocol.RoomSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who sits where in one world. Bots fill the seats that people leave, and give them up when people come. */
final class Seats {
    private static final int PER_SIDE = Ids.SEATS / 2;
    private static final List<String> BOT_NAMES = List.of(
            "Anvil", "Bolt", "Cog", "Dowel", "Ember", "Flux", "Gasket", "Hinge", "Ingot", "Jig", "Kiln", "Lathe");

    private final World world;
    private final LoadedMap loadedMap;
    private final Game game;
    private final int seed;
    private final @Nullable Bot[] bots = new Bot[Ids.SEATS];
    private final PackedInput botInput;
    private final int[] heroUses;
    private RoomSettings settings;

    Seats(World world, LoadedMap loadedMap, Game game, int seed, RoomSettings settings) {
        this.world = world;
        this.loadedMap = loadedMap;
        this.game = game;
        botInput = new PackedInput(game.input);
        heroUses = new int[game.heroes.size()];
        this.seed = seed;
        this.settings = settings;
    }

    void apply(RoomSettings changed) {
        boolean newBots =
                changed.skill() != settings.skill() || changed.friendsAgainstBots() != settings.friendsAgainstBots();
        boolean regroup = changed.friendsAgainstBots() && !settings.friendsAgainstBots() && hasSides();
        settings = changed;
        int friends = sideForPerson();
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            if (bots[seat] != null && newBots) {
                vacate(seat);
            } else if (regroup && bots[seat] == null && isTaken(seat)) {
                askForSide(seat, friends);
            }
        }
    }

    /**
     * Seats a person, in place of a bot if need be. They get the seat and the side that they ask for, unless those are
     * NONE or other people have them. Returns NONE if people have every seat.
     */
    int seatPerson(int wantedSeat, int wantedSide) {
        int side = wantedSide != Team.NONE && hasRoomOn(wantedSide) ? wantedSide : sideForPerson();
        int seat =
                wantedSeat != Ids.NONE && (!isTaken(wantedSeat) || bots[wantedSeat] != null) ? wantedSeat : freeSeat();
        if (seat == Ids.NONE) {
            seat = hasSides() && botOn(side) != Ids.NONE ? botOn(side) : botOn(Team.NONE);
        }
        if (seat != Ids.NONE) {
            bots[seat] = null;
            Players.seat(world, seat, hasSides() ? side : Team.FIRST_LONE + seat);
        }
        return seat;
    }

    void vacate(int seat) {
        bots[seat] = null;
        Players.unseat(world, seat);
    }

    void vacateAll() {
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            vacate(seat);
        }
    }

    boolean hasRoomOn(int side) {
        return count(side, false) < PER_SIDE;
    }

    /** Deals the people out to the two sides in turn. */
    void shuffle(Dice dice) {
        List<Integer> people = new ArrayList<>();
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            if (isTaken(seat) && bots[seat] == null) {
                people.add(dice.below(people.size() + 1), seat);
            }
        }
        int side = dice.chance(0.5) ? Team.ATTACKERS : Team.DEFENDERS;
        for (int seat : people) {
            world.get(Ids.avatar(seat), Player.TYPE).wantedSide = side;
            side = 1 - side;
        }
    }

    /** Returns false if people already fill that side. */
    boolean askForSide(int seat, int side) {
        boolean allowed = hasSides()
                && (side == Team.ATTACKERS || side == Team.DEFENDERS)
                && (sideOf(seat) == side || hasRoomOn(side));
        if (allowed) {
            world.get(Ids.avatar(seat), Player.TYPE).wantedSide = side;
        }
        return allowed;
    }

    /** Adds and removes bots until there are as many as were asked for, on sides that are as even as they can be. */
    void fillWithBots() {
        for (int side = Team.ATTACKERS; side <= Team.DEFENDERS && hasSides(); side++) {
            while (botOn(side) != Ids.NONE
                    && (size(side) > PER_SIDE || (!settings.friendsAgainstBots() && size(side) > size(1 - side) + 1))) {
                vacate(botOn(side));
            }
        }
        while (count(Team.NONE, true) > settings.bots()) {
            int larger = size(Team.ATTACKERS) > size(Team.DEFENDERS) ? Team.ATTACKERS : Team.DEFENDERS;
            vacate(botOn(larger) != Ids.NONE ? botOn(larger) : botOn(Team.NONE));
        }
        while (count(Team.NONE, true) < settings.bots() && freeSeat() != Ids.NONE) {
            addBot(freeSeat());
        }
    }

    void driveBots() {
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            Bot bot = bots[seat];
            if (bot != null) {
                botInput.pack(bot.think(world, world.tick() + 1));
                botInput.giveTo(world, Ids.avatar(seat));
                Player player = world.get(Ids.avatar(seat), Player.TYPE);
                player.wantsRespawn = true;
                // People choose first, and a team's bots fill in round them whenever a change costs nothing.
                boolean free = !Statuses.isAlive(world, Ids.avatar(seat))
                        || world.single(Match.TYPE).phase.isBeforePlay();
                if (free && hasSides()) {
                    player.wantedHero = heroForBot(seat, player.wantedHero);
                }
            }
        }
    }

    /** Empty unless a bot sits there. */
    String botName(int seat) {
        return bots[seat] == null ? "" : BOT_NAMES.get(seat) + " (bot)";
    }

    /** {@link Team#NONE} in a mode with no sides. */
    int teamOf(int seat) {
        return hasSides() ? sideOf(seat) : Team.NONE;
    }

    /** In play, a hero who is chosen for the next spawn is not told until then. */
    int heroOf(int seat) {
        Player player = world.get(Ids.avatar(seat), Player.TYPE);
        Kit kit = world.find(Ids.avatar(seat), Kit.TYPE);
        if (kit != null && world.single(Match.TYPE).phase != Match.Phase.WAITING) {
            return kit.hero;
        }
        return player.ready ? player.wantedHero : Lobby.NO_HERO;
    }

    /** A number that changes with anybody's side or hero. */
    int lineUp() {
        int hash = 0;
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            hash = isTaken(seat) ? Hashes.mix(Hashes.mix(hash, teamOf(seat)), heroOf(seat)) : hash;
        }
        return hash;
    }

    int freeForPeople() {
        return Ids.SEATS - count(Team.NONE, false);
    }

    private void addBot(int seat) {
        int side = hasSides() ? sideForBot() : Team.FIRST_LONE + seat;

        Player player = Players.seat(world, seat, side);
        player.wantedHero = heroForBot(seat, Math.floorMod(seed + seat, game.heroes.size()));
        player.ready = true;
        bots[seat] = new Bot(seat, loadedMap.graph(), settings.skill(), seed + world.tick());
    }

    private int heroForBot(int seat, int liked) {
        Arrays.fill(heroUses, 0);
        for (int other = 0; other < Ids.SEATS; other++) {
            Player player = world.find(Ids.avatar(other), Player.TYPE);
            if (other != seat && player != null && player.ready && isOn(other, teamOf(seat))) {
                heroUses[player.wantedHero]++;
            }
        }
        return LineUp.pick(game.heroes, heroUses, liked, hasSides());
    }

    private int sideForPerson() {
        int attackers = count(Team.ATTACKERS, false);
        int defenders = count(Team.DEFENDERS, false);
        boolean together = settings.friendsAgainstBots() && Math.max(attackers, defenders) < PER_SIDE;
        return (together ? attackers >= defenders : attackers <= defenders) ? Team.ATTACKERS : Team.DEFENDERS;
    }

    private int sideForBot() {
        int opposite = count(Team.ATTACKERS, false) >= count(Team.DEFENDERS, false) ? Team.DEFENDERS : Team.ATTACKERS;
        boolean there =
                settings.friendsAgainstBots() ? size(opposite) < PER_SIDE : size(opposite) <= size(1 - opposite);
        return there ? opposite : 1 - opposite;
    }

    private int size(int side) {
        return count(side, true) + count(side, false);
    }

    /** Counts bots or people on a side; on all sides for NONE. */
    private int count(int side, boolean ofBots) {
        int count = 0;
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            count += isOn(seat, side) && (bots[seat] != null) == ofBots ? 1 : 0;
        }
        return count;
    }

    private int botOn(int side) {
        for (int seat = Ids.SEATS - 1; seat >= 0; seat--) {
            if (bots[seat] != null && isOn(seat, side)) {
                return seat;
            }
        }
        return Ids.NONE;
    }

    private int freeSeat() {
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            if (!isTaken(seat)) {
                return seat;
            }
        }
        return Ids.NONE;
    }

    private boolean isOn(int seat, int side) {
        return isTaken(seat) && (side == Team.NONE || sideOf(seat) == side);
    }

    /** The side that they are on, or are about to be. */
    int sideOf(int seat) {
        int wanted = world.get(Ids.avatar(seat), Player.TYPE).wantedSide;
        return wanted != Team.NONE ? wanted : Teams.sideOf(world, Ids.avatar(seat));
    }

    private boolean isTaken(int seat) {
        return world.has(Ids.avatar(seat), Player.TYPE);
    }

    private boolean hasSides() {
        return settings.mode().rules().hasSides();
    }
}
