package dev.hindsight.server.load;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.net.client.NetClient;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.event.Death;
import dev.hindsight.game.event.Shot;
import dev.hindsight.level.Level;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Goodbye;
import dev.hindsight.room.transport.UpgradingLink;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The client of a room that decodes and predicts. */
final class PredictingClient implements LoadClient {
    /** What the others play from. */
    record SharedWorld(World world, LoadedMap loadedMap) {}

    private final UpgradingLink link;
    private final SocketLink socket;
    private final RoomClient client;
    private final Map<String, LoadedMap> maps;
    private final int number;
    private @Nullable SharedWorld shared;
    private @Nullable ScriptedPlayer script;
    private int drivenTick;
    private int countedTick;
    private int shots;
    private int kills;

    /** The predicting clients of a run share the walk graphs of the maps that they are sent. */
    PredictingClient(ClientLink connection, int number, Map<String, LoadedMap> maps) {
        link = connection.link();
        socket = connection.socket();
        this.number = number;
        this.maps = maps;
        client = new RoomClient(link, LoadClient.helloOf(number));
    }

    /** Null until it plays. */
    @Nullable
    SharedWorld shared() {
        return shared;
    }

    @Override
    public double play(double nowMs) {
        client.update(nowMs);
        NetClient net = client.net();
        Picture picture = client.goodbye() == null ? client.draw(nowMs) : null;
        if (net == null || picture == null || picture.seat == Ids.NONE) {
            return nowMs + Ticks.MS;
        }
        if (script == null) {
            Level level = Stages.level(net.confirmedWorld());
            shared = new SharedWorld(
                    net.confirmedWorld(), maps.computeIfAbsent(level.name(), name -> LoadedMap.of(level)));
            script = new ScriptedPlayer(picture.seat, shared.loadedMap(), number);
        }
        if (drivenTick != client.stats.tick) {
            drivenTick = client.stats.tick;
            if (!script.drive(picture.world, drivenTick, client.controls) && drivenTick % SKIP_EVERY_TICKS == 0) {
                client.skip();
            }
            countEvents(net.confirmedWorld());
        }
        return net.nextTickMs();
    }

    private void countEvents(World world) {
        for (int id = world.first(Event.TYPE); id != Ids.NONE; id = world.next(Event.TYPE, id)) {
            if (world.get(id, Event.TYPE).tick > countedTick) {
                shots += world.has(id, Shot.TYPE) ? 1 : 0;
                kills += world.has(id, Death.TYPE) ? 1 : 0;
            }
        }
        countedTick = world.tick();
    }

    @Override
    public boolean isPlaying() {
        return shared != null;
    }

    @Override
    public @Nullable String whyDropped() {
        Goodbye goodbye = client.goodbye();
        return goodbye == null ? null : socket.closeReason().isEmpty() ? goodbye.text() : socket.closeReason();
    }

    @Override
    public boolean usesDatagrams() {
        return link.usesDatagrams();
    }

    @Override
    public Counts counts() {
        return Counts.of(client.stats, client.reelBytes(), shots, kills);
    }

    @Override
    public void leave() {
        client.leave();
    }
}
