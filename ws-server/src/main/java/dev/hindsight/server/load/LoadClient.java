package dev.hindsight.server.load;

import dev.hindsight.ecs.Ids;
import dev.hindsight.ecs.Ticks;
import dev.hindsight.ecs.World;
import dev.hindsight.game.Game;
import dev.hindsight.game.event.Death;
import dev.hindsight.game.event.Event;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.lab.Driver;
import dev.hindsight.level.Level;
import dev.hindsight.net.NetClient;
import dev.hindsight.picture.Picture;
import dev.hindsight.room.Hello;
import dev.hindsight.room.RoomClient;
import dev.hindsight.room.Venue;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One player of a load run. One thread drives it. */
final class LoadClient {
    final SocketLink link;
    final RoomClient client;
    /** In its room, as the server's snapshots show them. */
    int shots;

    int kills;

    private final Map<String, Venue> venues;
    private final int seed;
    private Driver driver = Driver.IDLE;
    private @Nullable NetClient driven;
    private int drivenTick;
    private int countedTick;

    /** The clients of a run share the maps that they are sent. */
    LoadClient(SocketLink link, int number, Map<String, Venue> venues) {
        this.link = link;
        this.venues = venues;
        seed = number;
        List<Hero> heroes = Game.STANDARD.heroes;
        client = new RoomClient(link, Hello.player("Load " + (number + 1), heroes.get(number % heroes.size()).name));
        venues.values().stream().findAny().ifPresent(venue -> client.offerLevel(venue.level()));
    }

    boolean isPlaying() {
        return drivenTick > 0 && !isDropped();
    }

    boolean isDropped() {
        return client.goodbye() != null;
    }

    String whyDropped() {
        return link.closeReason().isEmpty()
                ? Objects.requireNonNull(client.goodbye()).text()
                : link.closeReason();
    }

    /** Plays the ticks that are due, and says when the next is. */
    double play(double nowMs) {
        NetClient net = client.net();
        if (net != null && nowMs < net.nextTickMs()) {
            return net.nextTickMs();
        }
        client.update(nowMs);
        Picture picture = isDropped() ? null : client.draw(nowMs);
        net = client.net();
        if (net == null || picture == null || picture.seat == Ids.NONE) {
            return nowMs + Ticks.MS / 4.0;
        }
        if (net != driven) {
            driven = net;
            Level level = net.terms.level();
            driver = new RestlessDriver(
                    picture.seat,
                    venues.computeIfAbsent(level.name(), name -> Venue.of(level))
                            .graph(),
                    seed);
        }
        if (drivenTick != client.stats.tick) {
            drivenTick = client.stats.tick;
            driver.drive(picture, client);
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
}
