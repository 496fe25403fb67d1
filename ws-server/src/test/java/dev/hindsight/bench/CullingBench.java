package dev.hindsight.bench;

import com.sun.management.ThreadMXBean;
import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.harness.SimulatedClient;
import dev.hindsight.engine.harness.Stepper;
import dev.hindsight.engine.net.MatchServer;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.game.Game;
import dev.hindsight.game.hero.Heroes;
import dev.hindsight.lab.BotDriver;
import dev.hindsight.lab.Driver;
import dev.hindsight.level.Level;
import dev.hindsight.level.check.MapException;
import dev.hindsight.level.format.MapPacking;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.Room;
import dev.hindsight.room.RoomSetup;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.sight.Occluders;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What culling adds to a room's tick and to loading a map. Two rooms take turns, one with culling and one without. */
public final class CullingBench {
    private static final int TURN_MS = 1000;
    private static final int WARM_UP_TURNS = 20;
    private static final int TURNS = 30;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private CullingBench() {}

    public static void main(String[] files) throws IOException, MapException {
        System.out.println(
                "| Map | Occluders, CPU ms | Tick without culling, CPU µs | With | Added |\n|---|---|---|---|---|");
        for (String file : files) {
            Level level = Level.load("bench", Files.readAllBytes(Path.of(file)));
            long start = THREADS.getCurrentThreadCpuTime();
            Occluders occluders = new Occluders(level.geometry());
            long loadMs = (THREADS.getCurrentThreadCpuTime() - start) / 1_000_000;
            LoadedMap map = new LoadedMap(level, WalkGraph.of(level), occluders, MapPacking.pack(level.source()));
            List<TimedRoom> rooms = List.of(new TimedRoom(map, false), new TimedRoom(map, true));
            for (int turn = 0; turn < WARM_UP_TURNS + TURNS; turn++) {
                for (TimedRoom room : rooms) {
                    room.counting = turn >= WARM_UP_TURNS;
                    room.stepper.runMs(TURN_MS);
                }
            }
            double off = rooms.get(0).microsPerTick();
            double on = rooms.get(1).microsPerTick();
            System.out.printf(
                    "| %s | %d | %.0f | %.0f | %.0f%% |%n",
                    Path.of(file).getFileName(), loadMs, off, on, 100 * (on / off - 1));
        }
    }

    /** A deathmatch of twelve clients at 100 ms, of which only the server's ticks are timed. */
    private static final class TimedRoom implements MatchServer {
        final Stepper stepper = new Stepper(this, 1);
        boolean counting;

        private final Room room;
        private long nanos;
        private int ticks;

        TimedRoom(LoadedMap map, boolean culling) {
            RoomSetup setup = new RoomSetup(
                    List.of(map),
                    RoomSettings.of("bench", Game.STANDARD.modes.byId("deathmatch"))
                            .withBots(0));
            setup.switches.set(Mechanism.CULLING, culling);
            room = new Room(setup);
            for (int index = 0; index < Ids.SEATS; index++) {
                Conditions link = new Conditions();
                link.roundTripMs = 100;
                link.tcp = true;
                Hello hello = Hello.player("", Heroes.ALL.get(index % Heroes.ALL.size()).name);
                SimulatedClient<RoomClient> player = stepper.join(link, end -> new RoomClient(end, hello));
                player.client.offerLevel(map.level());
                Driver driver = new BotDriver(map.graph(), index);
                player.onDraw = picture -> driver.drive(picture, player.client);
            }
        }

        @Override
        public void accept(Link link) {
            room.accept(link);
        }

        @Override
        public Frame tick(double nowMs) {
            long start = THREADS.getCurrentThreadCpuTime();
            Frame frame = room.tick(nowMs);
            nanos += counting ? THREADS.getCurrentThreadCpuTime() - start : 0;
            ticks += counting ? 1 : 0;
            return frame;
        }

        double microsPerTick() {
            return nanos / 1000.0 / ticks;
        }
    }
}
