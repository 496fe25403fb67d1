package dev.hindsight.server.load;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.game.Game;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.room.protocol.Hello;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One player of a load run. One thread at a time drives it. */
interface LoadClient {
    /** How often a dead player asks to respawn. */
    int SKIP_EVERY_TICKS = Ticks.seconds(2);

    /** Plays the ticks that are due, and says when to call again. */
    double play(double nowMs);

    boolean isPlaying();

    boolean usesDatagrams();

    /** Null while it is connected. */
    @Nullable
    String whyDropped();

    Counts counts();

    void leave();

    static Hello helloOf(int number) {
        List<Hero> heroes = Game.STANDARD.heroes;
        return Hello.player("Load " + (number + 1), heroes.get(number % heroes.size()).name);
    }
}
