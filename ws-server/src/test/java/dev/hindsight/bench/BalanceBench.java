package dev.hindsight.bench;

import dev.hindsight.bot.Skill;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.math.Hashes;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.kit.Activation;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.match.Mode;
import dev.hindsight.lab.BotMatch;
import dev.hindsight.level.Level;
import dev.hindsight.level.ShippedMaps;
import dev.hindsight.level.check.MapException;
import dev.hindsight.replay.Kill;
import dev.hindsight.room.LoadedMap;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Who wins seeded matches of six bots a side: by side, by skill and by hero. */
public final class BalanceBench {
    private static final int BATCH = 20;
    private static final List<Hero> HEROES = Game.STANDARD.heroes;

    private record Venue(LoadedMap map, Mode mode) {
        @Override
        public String toString() {
            return "`" + map.level().name() + "`, " + mode.id();
        }
    }

    private BalanceBench() {}

    /** Takes {@code sides}, {@code skill}, {@code heroes [MATCHES]} or {@code deaths MAP CSV}. The first two also take maps. */
    public static void main(String[] args) throws IOException, MapException {
        List<String> rest = List.of(args).subList(Math.min(args.length, 1), args.length);
        switch (args.length == 0 ? "all" : args[0]) {
            case "sides" -> sides(venues(rest));
            case "skill" -> skill(venues(rest));
            case "heroes" -> heroes(venues(List.of()), rest.isEmpty() ? 400 : Integer.parseInt(rest.get(0)));
            case "deaths" -> deaths(venues(rest.subList(0, 1)).get(0), Path.of(rest.get(1)));
            default -> {
                sides(venues(List.of()));
                skill(venues(List.of()));
                heroes(venues(List.of()), 400);
            }
        }
    }

    /** A map is played in its own team mode, or else as a team deathmatch. */
    private static List<Venue> venues(List<String> names) throws IOException, MapException {
        List<Venue> venues = new ArrayList<>();
        for (String name : names.isEmpty() ? ShippedMaps.NAMES : names) {
            Path file = Path.of(name.endsWith(".map") ? name : "shared/src/main/resources/maps/" + name + ".map");
            Level level = Level.load(name, Files.readAllBytes(file));
            Mode mode = Game.STANDARD.modes.playableOn(level).all().stream()
                    .filter(candidate -> candidate.rules().hasSides())
                    .max(Comparator.comparing(candidate -> candidate.rules().setupTicks()))
                    .orElseThrow();
            venues.add(new Venue(LoadedMap.of(level), mode));
        }
        return venues;
    }

    private static void sides(List<Venue> venues) {
        Table.header(
                "Map and mode",
                "First side wins",
                "Second side wins",
                "Draws",
                "Mean minutes",
                "Ultimates a bot a minute");
        for (Venue venue : venues) {
            int[] wins = new int[3];
            double minutes = 0;
            int[] ultimates = {0};
            for (int seed = 1; seed <= BATCH; seed++) {
                BotMatch match = mirrored(venue, seed, Team.NONE);
                play(match, () -> ultimates[0] += ultimatesUsed(match.world));
                wins[match.winner() == Team.NONE ? 2 : match.winner()]++;
                minutes += match.world.tick() * Ticks.SECONDS / 60;
            }
            Table.row(venue, wins[0], wins[1], wins[2], minutes / BATCH, ultimates[0] / minutes / Ids.SEATS);
        }
    }

    private static void skill(List<Venue> venues) {
        Table.header("Map and mode", "Hard bots beat normal ones, of 20");
        for (Venue venue : venues) {
            int wins = 0;
            for (int seed = 1; seed <= BATCH; seed++) {
                BotMatch match = mirrored(venue, seed, seed % 2);
                play(match, () -> {});
                wins += match.winner() == seed % 2 ? 1 : 0;
            }
            Table.row(venue, wins);
        }
    }

    /** Equal teams would give every hero 50%, so each seat draws its hero, and a match counts for the side with more of one. */
    private static void heroes(List<Venue> venues, int matches) {
        int[] counted = new int[HEROES.size()];
        int[] won = new int[HEROES.size()];
        for (int seed = 1; seed <= matches; seed++) {
            Venue venue = venues.get(seed % venues.size());
            BotMatch match = new BotMatch(venue.map(), venue.mode(), seed);
            Dice dice = new Dice(Hashes.mix(seed, 1));
            int[] lead = new int[HEROES.size()];
            for (int seat = 0; seat < Ids.SEATS; seat++) {
                int hero = dice.below(HEROES.size());
                match.seat(seat, seat % 2, hero, Skill.NORMAL);
                lead[hero] += seat % 2 == 0 ? 1 : -1;
            }
            play(match, () -> {});
            for (int hero = 0; hero < lead.length && match.winner() != Team.NONE; hero++) {
                counted[hero] += lead[hero] != 0 ? 1 : 0;
                won[hero] += lead[hero] * (match.winner() == 0 ? 1 : -1) > 0 ? 1 : 0;
            }
        }
        Table.header("Hero", "Matches that count", "Win rate, %", "Margin at 95% confidence");
        for (int hero = 0; hero < won.length; hero++) {
            double rate = won[hero] / (double) counted[hero];
            Table.row(
                    HEROES.get(hero).name,
                    counted[hero],
                    100 * rate,
                    196 * Math.sqrt(rate * (1 - rate) / counted[hero]));
        }
    }

    private static void deaths(Venue venue, Path csv) throws IOException {
        try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(csv))) {
            out.println("seed,side,x,y,z");
            for (int seed = 1; seed <= BATCH; seed++) {
                BotMatch match = mirrored(venue, seed, Team.NONE);
                int number = seed;
                play(match, () -> {
                    List<Kill> kills = new ArrayList<>();
                    Kill.collect(match.world, kills);
                    for (Kill kill : kills) {
                        int hero = Ids.avatar(kill.victim());
                        Pose pose = match.world.get(hero, Pose.TYPE);
                        out.printf(
                                Locale.ROOT,
                                "%d,%d,%.1f,%.1f,%.1f%n",
                                number,
                                Teams.sideOf(match.world, hero),
                                pose.x,
                                pose.y,
                                pose.z);
                    }
                });
            }
        }
    }

    /** One of each hero on each side, as a room's bots choose. */
    private static BotMatch mirrored(Venue venue, int seed, int hardSide) {
        BotMatch match = new BotMatch(venue.map(), venue.mode(), seed);
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            match.seat(
                    seat,
                    seat % 2,
                    (seat / 2 + seed) % HEROES.size(),
                    seat % 2 == hardSide ? Skill.HARD : Skill.NORMAL);
        }
        return match;
    }

    private static void play(BotMatch match, Runnable afterTick) {
        do {
            match.tick();
            afterTick.run();
        } while (!match.isOver());
    }

    private static int ultimatesUsed(World world) {
        int used = 0;
        for (int hero = world.first(Activation.TYPE); hero != Ids.NONE; hero = world.next(Activation.TYPE, hero)) {
            used += (world.get(hero, Activation.TYPE).slots >> Hero.ULTIMATE_SLOT) & 1;
        }
        return used;
    }
}
