package dev.hindsight.client.app.play;

import dev.hindsight.client.app.camera.ChaseCamera;
import dev.hindsight.client.app.camera.Spectator;
import dev.hindsight.client.app.element.Activity;
import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.browser.BrowserStorage;
import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.career.MatchTracker;
import dev.hindsight.client.connection.RoomConnection;
import dev.hindsight.client.hud.Sight;
import dev.hindsight.client.present.Presentation;
import dev.hindsight.client.present.frame.Viewpoint;
import dev.hindsight.client.settings.Action;
import dev.hindsight.client.sound.Tune;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.net.client.NetClient;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Player;
import dev.hindsight.range.PracticeRange;
import dev.hindsight.replay.KillCam;
import dev.hindsight.room.client.PingAim;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Ballot;
import dev.hindsight.room.protocol.ChatLine;
import dev.hindsight.room.protocol.Lobby;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.room.protocol.TeamPing;
import dev.hindsight.room.protocol.Welcome;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Playing in a room, or watching one. In a kill cam a second presentation shows the second world, and the first runs
 * on.
 */
public final class LiveMatch implements Activity {
    public final RoomConnection connection;

    private final GameElement element;
    private final Presentation live = new Presentation();
    private final Presentation replayed = new Presentation();
    private final Spectator spectator = new Spectator();
    private final SkipGuard skipGuard = new SkipGuard();
    private final MatchCaptions captions;
    private final MatchAlerts alerts;
    private final PageEvents events;
    private final MatchTracker tracker;
    private final @Nullable PracticeRange range;
    private final MapVoteView mapVote;
    private @Nullable Picture picture;
    private boolean hasPicture;
    private Lobby lobby = new Lobby();

    public LiveMatch(GameElement element, RoomConnection connection) {
        this.element = element;
        this.connection = connection;
        captions = new MatchCaptions(element);
        alerts = new MatchAlerts(element, connection);
        mapVote = new MapVoteView(element, choice -> request(Request.of(Request.Kind.VOTE_MAP, choice)));
        events = new PageEvents(element.host);
        range = connection.range();
        tracker = new MatchTracker(new BrowserStorage(false), element.career);
    }

    /** Does nothing unless the element is in a match. */
    public static void withMatch(GameElement element, Consumer<LiveMatch> action) {
        if (element.activity instanceof LiveMatch match) {
            action.accept(match);
        }
    }

    /** Does nothing unless the element is in a match that has connected. */
    public static void withClient(GameElement element, Consumer<RoomClient> action) {
        withMatch(element, match -> {
            RoomClient client = match.connection.client();
            if (client != null) {
                action.accept(client);
            }
        });
    }

    public boolean hasBegun() {
        return picture != null;
    }

    /** NONE for a spectator. */
    public int seat() {
        Welcome welcome = welcome();
        return welcome == null ? Ids.NONE : welcome.seat;
    }

    public int playerId() {
        Welcome welcome = welcome();
        return welcome == null ? 0 : welcome.playerId;
    }

    public boolean isHost() {
        return lobby.isHost(playerId());
    }

    /** The last that the room sent, which a reconnect does not blank. Each is a new object. */
    public Lobby lobby() {
        return lobby;
    }

    /** Whether the room waits for its host. A spectator first sees the last match to its end. */
    public boolean isInLobby() {
        Match match = hasPicture ? match() : null;
        return lobby.state.isBeforeStart() && (match == null || match.phase == Match.Phase.WAITING);
    }

    private @Nullable Welcome welcome() {
        RoomClient client = connection.client();
        return client == null ? null : client.welcome();
    }

    public int side() {
        return live.viewpoint.side;
    }

    @Nullable
    public Match match() {
        return picture == null ? null : picture.world.find(Ids.SINGLETONS, Match.TYPE);
    }

    public void request(Request request) {
        RoomClient client = connection.client();
        if (client != null) {
            client.request(request);
        }
    }

    @Override
    public void say(String text, boolean teamOnly) {
        request(Request.of(teamOnly ? Request.Kind.CHAT_TEAM : Request.Kind.CHAT_ALL, text));
    }

    @Override
    public String state() {
        RoomClient client = connection.client();
        NetClient net = client == null ? null : client.net();
        if (connection.trouble() == RoomConnection.Trouble.RECONNECTING) {
            return "reconnecting";
        } else if (client == null || net == null || picture == null) {
            return "loading";
        } else if (client.killCam() != null) {
            return "killcam";
        } else if (seat() == Ids.NONE) {
            return "spectating";
        }
        World world = net.predictedWorld();
        return Statuses.isAlive(world, Ids.avatar(seat()))
                ? "playing"
                : world.has(Ids.avatar(seat()), Pose.TYPE) ? "dead" : "loading";
    }

    @Override
    public void update() {
        connection.update();
        alerts.update(hasPicture);
        RoomClient client = connection.client();
        if (client == null) {
            return;
        }
        if (state().equals("playing")) {
            skipGuard.playing(Page.nowMs());
        }
        lobby = client.lobby().entries.isEmpty() ? lobby : client.lobby();
        Welcome welcome = client.welcome();
        NetClient net = client.net();
        if (range == null && welcome != null && net != null) {
            tracker.follow(net.confirmedWorld(), welcome);
        }
        for (ChatLine said = client.chat.poll(); said != null; said = client.chat.poll()) {
            TeamPing ping = said.ping();
            if (ping == null) {
                element.chat.add(said.name(), said.text(), said.teamOnly());
            } else {
                element.hud.pings.add(said.playerId(), said.name(), ping, Page.nowMs());
            }
        }
    }

    @Override
    public void setPaused(boolean paused) {
        connection.setPaused(paused && hasBegun());
    }

    @Override
    public void draw(double seconds) {
        RoomClient client = connection.client();
        Picture now = client == null || connection.ending() != null ? null : client.draw(connection.nowMs());
        hasPicture = now != null;
        if (client == null || now == null) {
            return;
        }
        boolean first = picture == null;
        picture = now;
        aim(now, seconds);
        live.present(now.world, seconds);
        Sight sight = new Sight(now, live, this::nameOf, seat());
        KillCam cam = client.killCam();
        element.show(cam == null ? sight : replay(cam, seconds), cam != null);

        Match match = match();
        boolean over = match != null && match.phase == Match.Phase.RESULT;
        element.hud.showMatch(
                sight,
                element.intent.isDown(Action.SCORES) || (over && cam == null),
                connection.hasReplay(),
                Page.nowMs());
        element.hud.pings.update(live.list.camera, cam == null, Page.nowMs());
        if (range != null) {
            element.hud.damageNumbers.update(sight);
        }
        if (element.panels.current().equals("heroes")) {
            markHeroes(now.world);
        }
        if (first) {
            greet(match);
        }
        element.hud.netGraph.update(
                client, connection.transport(), element.frames.meanCpuMs(), element.screen.drawCalls(), Page.nowMs());
        Welcome welcome = welcome();
        captions.update(sight, cam, over, spectator.followed(), welcome == null ? 0 : welcome.delayTicks);
        captions.explainHits(client, Page.nowMs());
        mapVote.update(over && cam == null ? client.ownLobby().ballot() : Ballot.CLOSED, seat() != Ids.NONE);
        events.emit(sight, over ? match : null);
    }

    /** The announcer plays music only when the phase changes, and a match may be under way at the first frame. */
    private void greet(@Nullable Match match) {
        Dom.setClass(element.host.getFrame(), "on-range", range != null);
        if (range == null && match != null && match.phase == Match.Phase.PLAYING) {
            element.play(Tune.START);
        }
    }

    private void markHeroes(World world) {
        Player player = seat() == Ids.NONE ? null : world.find(Ids.avatar(seat()), Player.TYPE);
        boolean alive = player != null && Statuses.isAlive(world, Ids.avatar(seat()));
        element.matchPicker.mark(
                alive ? world.get(Ids.avatar(seat()), Kit.TYPE).hero : -1, player == null ? -1 : player.wantedHero);
    }

    private String nameOf(int seat) {
        return range == null || seat == seat() ? lobby.nameOf(seat) : range.nameOf(seat);
    }

    private void aim(Picture picture, double seconds) {
        Viewpoint view = element.prepare(live, picture);
        if (seat() == Ids.NONE) {
            spectator.camera.rise =
                    (element.intent.isDown(Action.JUMP) ? 1 : 0) - (element.intent.isDown(Action.CROUCH) ? 1 : 0);
            spectator.aim(view, picture.world, seconds);
            return;
        }
        view.side = Teams.sideOf(picture.world, Ids.avatar(seat()));
        Pose pose = picture.world.find(Ids.avatar(seat()), Pose.TYPE);
        if (pose != null && !pose.tangible) {
            ChaseCamera.place(view, Stages.level(picture.world), pose);
        }
    }

    private Sight replay(KillCam cam, double seconds) {
        Picture past = cam.draw(connection.nowMs());
        element.prepare(replayed, past).side =
                cam.playOfTheMatch ? Teams.sideOf(past.world, Ids.avatar(cam.kill.killer())) : side();
        replayed.present(past.world, seconds);
        return new Sight(past, replayed, cam.playback::nameOf, seat());
    }

    @Override
    public void act(Action action, boolean down) {
        RoomClient client = connection.client();
        if (client == null || picture == null) {
            return;
        }
        if (action.button() != 0) {
            client.controls.setButton(action.button(), down);
        }
        if (down) {
            pressed(action, client, picture);
        }
    }

    private void pressed(Action action, RoomClient client, Picture shown) {
        boolean watching = seat() == Ids.NONE;
        if (action == Action.JUMP
                && skipGuard.allows(Page.nowMs())
                && (state().equals("killcam") || state().equals("dead"))) {
            client.skip();
        } else if (action == Action.PRIMARY && watching) {
            spectator.followNext(shown.world);
        } else if (action == Action.PRIMARY) {
            mapVote.firePressed();
        } else if (action == Action.SECONDARY && watching) {
            spectator.flyFreely();
        } else if (action == Action.HEROES && !watching) {
            element.panels.show("heroes");
        } else if (action == Action.CHAT || action == Action.TEAM_CHAT) {
            element.chat.open(action == Action.TEAM_CHAT);
        } else if (action == Action.PING && shown.firstPerson && state().equals("playing")) {
            client.request(Request.of(PingAim.of(shown)));
        } else if (action == Action.NET_GRAPH) {
            element.hud.netGraph.toggle();
        }
    }

    @Override
    public void move(double forward, double strafe) {
        spectator.camera.forward = forward;
        spectator.camera.strafe = strafe;
        RoomClient client = connection.client();
        if (client != null) {
            client.controls.move(forward, strafe);
        }
    }

    @Override
    public void turn(double yaw, double pitch) {
        spectator.camera.turn(yaw, pitch);
        RoomClient client = connection.client();
        if (client != null) {
            double scale = element.settings.turnScale(live.feedback().magnification);
            client.controls.turn(yaw * scale, pitch * scale);
        }
    }

    @Override
    public void addStats(JsRecord stats) {
        RoomClient client = connection.client();
        if (client != null) {
            stats.put("transport", connection.transport());
            MatchStats.add(stats, client, live.viewpoint);
        }
    }

    @Override
    public void close() {
        connection.close();
        element.chat.clear();
        alerts.clear();
        element.hud.pings.clear();
        element.hud.damageNumbers.clear();
        Dom.setClass(element.host.getFrame(), "on-range", false);
        mapVote.close();
        element.hud.setRuling("");
    }
}
