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
 * A client's first message. With no hero named, the player chooses one before spawning. The token is a returning
 * player's.
 */
public record Hello(String name, String hero, boolean spectate, String token) {
    /** Raise it when a message changes. A change of the schema is noticed by itself. */
    private static final int PROTOCOL = 1;

    static final int MAX_TOKEN = 64;
    private static final int MAX_HERO = 32;

    public static Hello player(String name, String hero) {
        return new Hello(name, hero, false, "");
    }

    public Hello withToken(String token) {
        return new Hello(name, hero, spectate, token);
    }

    /** Builds that give the same number can play together. */
    public static int version(Game game) {
        return Hashes.mix(PROTOCOL, game.schema.fingerprint());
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
        new Hello(
                        PlainText.clean(name, PlainText.MAX_NAME),
                        PlainText.clean(hero, MAX_HERO),
                        spectate,
                        PlainText.clean(token, MAX_TOKEN))
                .code(out);
        return out.toBytes();
    }

    private Hello code(Bits bits) {
        return new Hello(
                bits.text(name, PlainText.MAX_NAME),
                bits.text(hero, MAX_HERO),
                bits.flag(spectate),
                bits.text(token, MAX_TOKEN));
    }
}
