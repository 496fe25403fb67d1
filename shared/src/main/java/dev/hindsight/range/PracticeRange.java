package dev.hindsight.range;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.match.MatchControl;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.room.Room;
import dev.hindsight.room.protocol.RoomSettings;
import java.util.ArrayList;
import java.util.List;

/** Turns a new room into the practice range, for the one person who then joins it. */
public final class PracticeRange {
    public static final RoomSettings SETTINGS =
            RoomSettings.of("range", Modes.STANDARD.fallback()).withBots(0);

    /** A person takes the lowest free seat, so the dummies take the highest. */
    private static final int PLAYER_SEAT = 0;

    private static final int CHARGE_RATE = 20;
    private static final int RESPAWN_TICKS = seconds(2);

    private final World world;
    private final List<Dummy> dummies = new ArrayList<>();
    private int lastTick = -1;

    /** The room must have been made with {@link #SETTINGS}, and with the standard game. */
    public PracticeRange(Room room) {
        world = room.world();
        MatchControl control = world.single(MatchControl.TYPE);
        control.endless = true;
        control.chargeRate = CHARGE_RATE;
        for (Post post : Post.ALL) {
            int side = Team.FIRST_LONE + (post.habit() == Post.Habit.NEEDS_HEALING ? PLAYER_SEAT : Ids.SEATS - 1);
            dummies.add(new Dummy(world, Game.STANDARD, post, Ids.SEATS - 1 - dummies.size(), side));
        }
    }

    /** Call it at least once between any two ticks of the room. */
    public void update() {
        if (world.tick() != lastTick) {
            lastTick = world.tick();
            dummies.forEach(Dummy::update);
            indulgePlayer();
        }
    }

    /** Empty unless a dummy sits there. */
    public String nameOf(int seat) {
        for (Dummy dummy : dummies) {
            if (dummy.seat == seat) {
                return dummy.post.name();
            }
        }
        return "";
    }

    /** Whoever has just spawned and is unhurt may change hero on the spot, so the player always counts as that. */
    private void indulgePlayer() {
        int hero = Ids.avatar(PLAYER_SEAT);
        Player player = world.find(hero, Player.TYPE);
        Health health = world.find(hero, Health.TYPE);
        if (player != null && health != null) {
            player.graceEndTick = world.tick() + 2;
            health.lastHurtTick = 0;
            player.respawnTick = Math.min(player.respawnTick, world.tick() + RESPAWN_TICKS);
            player.earliestRespawnTick = Math.min(player.earliestRespawnTick, player.respawnTick);
        }
    }
}
