package dev.hindsight.room.protocol;

import dev.hindsight.engine.math.Hashes;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.Bits;
import dev.hindsight.engine.wire.MalformedException;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.game.Game;
import org.jspecify.annotations.Nullable;

/**
 * A client's first message. With no hero named, the player chooses one before spawning.
 *
 * @param token the seat token of a tab that has been here before, or empty
 * @param fetchesShippedMaps whether the client gets the shipped maps by itself, so that the room need only name them
 */
public record Hello(String name, String hero, boolean spectate, String token, Keys keys, boolean fetchesShippedMaps) {

    public static final int MAX_SECRET = 64;
    private static final int MAX_HERO = 32;

    /**
     * What a person shows at the door. Any of them may be empty, and none is ever passed on to another client.
     *
     * @param player random, and the same for every tab of one browser
     * @param host what the room's maker was given
     */
    public record Keys(String player, String host, String password) {
        public static final Keys NONE = new Keys("", "", "");

        @Override
        public String toString() {
            return "Keys";
        }
    }

    public Hello(String name, String hero, boolean spectate, String token) {
        this(name, hero, spectate, token, Keys.NONE, false);
    }

    public static Hello player(String name, String hero) {
        return new Hello(name, hero, false, "");
    }

    public Hello withToken(String token) {
        return new Hello(name, hero, spectate, token, keys, fetchesShippedMaps);
    }

    public Hello spectating(boolean spectate) {
        return new Hello(name, hero, spectate, token, keys, fetchesShippedMaps);
    }

    public Hello fetchingShippedMaps() {
        return new Hello(name, hero, spectate, token, keys, true);
    }

    private Hello withKeys(Keys keys) {
        return new Hello(name, hero, spectate, token, keys, fetchesShippedMaps);
    }

    public Hello withPlayerKey(String key) {
        return withKeys(new Keys(key, keys.host(), keys.password()));
    }

    public Hello withHostKey(String key) {
        return withKeys(new Keys(keys.player(), key, keys.password()));
    }

    public Hello withPassword(String password) {
        return withKeys(new Keys(keys.player(), keys.host(), password));
    }

    /** Builds that give the same number can play together. */
    public static int version(Game game) {
        return Hashes.mix(Build.SOURCES.hashCode(), game.schema.fingerprint());
    }

    /** Reads a first message. Returns null if it is a hello of another version, and throws if it is none at all. */
    public static @Nullable Hello read(byte[] message, Game game) {
        BitReader in = new BitReader().reset(message);
        if (MessageKind.read(in) != MessageKind.HELLO) {
            throw new MalformedException("the first message is not a hello");
        }
        if (in.bits(0, 32) != version(game)) {
            return null;
        }
        Hello hello = player("", "").code(in);
        in.expectEnd();
        return hello;
    }

    public byte[] toBytes(Game game) {
        BitWriter out = MessageKind.HELLO.start(new BitWriter());
        out.bits(version(game), 32);
        code(out);
        return out.toBytes();
    }

    private Hello code(Bits bits) {
        return new Hello(
                text(bits, name, PlainText.MAX_NAME),
                text(bits, hero, MAX_HERO),
                bits.flag(spectate),
                text(bits, token, MAX_SECRET),
                new Keys(
                        text(bits, keys.player(), MAX_SECRET),
                        text(bits, keys.host(), MAX_SECRET),
                        text(bits, keys.password(), MAX_SECRET)),
                bits.flag(fetchesShippedMaps));
    }

    private static String text(Bits bits, String value, int maxLength) {
        return bits.text(PlainText.clean(value, maxLength), maxLength);
    }
}
