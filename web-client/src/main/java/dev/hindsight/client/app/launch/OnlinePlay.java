package dev.hindsight.client.app.launch;

import dev.hindsight.client.app.element.Attributes;
import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.client.connection.Invite;
import dev.hindsight.client.connection.KeyStore;
import dev.hindsight.client.connection.LinkOptions;
import dev.hindsight.client.connection.RoomAddress;
import dev.hindsight.client.connection.SeatStore;
import dev.hindsight.client.connection.ServerConnection;
import dev.hindsight.room.protocol.Hello;
import org.teavm.jso.browser.Window;

/** Finds, joins and creates rooms on a server. */
public final class OnlinePlay {
    private static final int MAX_ANSWER_BYTES = 1 << 16;

    private final GameElement element;
    private final Attributes attributes;
    private final LoadingScreen loading;
    private final MapLoader maps;
    private final Runnable onNews;

    /** Calls {@code onNews} whenever a socket has some. */
    OnlinePlay(GameElement element, LoadingScreen loading, MapLoader maps, Runnable onNews) {
        this.maps = maps;
        this.element = element;
        this.loading = loading;
        this.onNews = onNews;
        attributes = element.attributes;
    }

    void quickPlay(String server) {
        String query = parameter("map") + "&" + parameter("mode") + "&" + parameter("bots");
        connect(RoomAddress.ofQuickPlay(server, query), element.hello(attributes.has("spectate")), () -> {});
    }

    /** Takes a code or a link, with any words around it. */
    public void join(String text, boolean spectate) {
        Invite invite = Invite.in(text);
        if (invite.code().isEmpty()) {
            loading.fail("Could not join", "That holds no room code. Paste the invite link, or type the code.");
            return;
        }
        KeyStore.keepHostKey(invite);
        SeatStore.Seat seat = seats().find(invite.code());
        // A seat from earlier must not override the choice between playing and watching.
        String token = seat != null && seat.spectate() == spectate ? seat.token() : "";
        connect(
                RoomAddress.ofRoom(attributes.server(), invite.code()),
                element.hello(spectate).withToken(token),
                () -> {});
    }

    /** After a reload or Back, goes straight to the seat that this tab had. Returns false if it had none. */
    public boolean returnToSeat() {
        SeatStore.Seat seat = attributes.server().isEmpty() ? null : seats().interrupted();
        if (seat != null) {
            connect(
                    RoomAddress.ofRoom(seat.server(), seat.room()),
                    element.hello(seat.spectate()).withToken(seat.token()),
                    () -> {});
        }
        return seat != null;
    }

    void forgetLastRoom() {
        seats().forgetLastRoom();
    }

    /** Moves the key of a host's link from the address bar, where it could be copied, into storage. */
    public boolean takeHostKey() {
        String key = attributes.ownsPage() ? Invite.in(Page.fragment()).hostKey() : "";
        if (!key.isEmpty()) {
            KeyStore.keepHostKey(new Invite(Invite.in(attributes.text("room")).code(), key));
            Page.removeFragment();
        }
        return !key.isEmpty();
    }

    void rejoin(RoomAddress address, Hello hello) {
        connect(address, hello, () -> {});
    }

    /** Its maker arrives in the lobby or the pause menu, which both have the invite. */
    public void create(JsRecord options) {
        loading.begin("Creating a room", "");
        Transfers.Outcome joinIt = (status, body) -> {
            JsRecord answer = JsRecord.parse(body);
            String code = answer.text("code", "");
            if (code.isEmpty()) {
                loading.fail(
                        "No room was made",
                        answer.text("error", "The server did not answer."),
                        "Try again",
                        () -> create(options));
            } else {
                KeyStore.keepHostKey(Invite.in(answer.text("hostUrl", "")));
                connect(RoomAddress.ofRoom(attributes.server(), code), element.hello(false), element::pause);
            }
        };
        Transfers.post(attributes.server() + "api/rooms", options, MAX_ANSWER_BYTES, loading.unlessAbandoned(joinIt));
    }

    private void connect(RoomAddress address, Hello hello, Runnable onJoined) {
        if (address.server().startsWith("http")) {
            loading.enter(
                    new ServerConnection(
                            address,
                            hello.withPlayerKey(KeyStore.playerKey()).withHostKey(KeyStore.hostKey(address.room())),
                            new LinkOptions(attributes.conditions(), attributes.allowsDatagrams(), onNews),
                            seats(),
                            element.screen.level(),
                            new FetchedMap(maps)),
                    onJoined);
        } else {
            loading.fail("No such server", "The server attribute must be an http or https address.");
        }
    }

    private SeatStore seats() {
        return new SeatStore(attributes.server() + attributes.text("room"));
    }

    private String parameter(String attribute) {
        return attribute + "=" + Window.encodeURIComponent(attributes.text(attribute));
    }
}
