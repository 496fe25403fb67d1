package dev.hindsight.fuzz;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.net.link.Pipe;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A run of messages as one input of the fuzzer. Each has a byte of flags, two of length, and its bytes. */
final class Messages {
    /** The flag of a message that goes as a datagram. The lowest two bits are the ticks that pass after a message. */
    static final int DATAGRAM = 4;
    /** The flag of a message from the second client. */
    static final int GUEST = 8;

    @SuppressWarnings("ArrayRecordComponent") // Nobody compares messages.
    record Message(int flags, byte[] bytes) {
        int ticksAfter() {
            return flags & 3;
        }

        boolean has(int flag) {
            return (flags & flag) != 0;
        }
    }

    private final List<Message> recorded = new ArrayList<>();
    private final List<Integer> ticks = new ArrayList<>();

    /** Any bytes will do: the last message is as long as what is left. */
    static List<Message> of(byte[] input) {
        List<Message> messages = new ArrayList<>();
        for (int at = 0; at + 3 <= input.length; ) {
            int end = Math.min(at + 3 + ((input[at + 1] & 255) | (input[at + 2] & 255) << 8), input.length);
            messages.add(new Message(input[at], Arrays.copyOfRange(input, at + 3, end)));
            at = end;
        }
        return messages;
    }

    void record(Pipe pipe, int flags) {
        pipe.watch((bytes, sentMs, arrivesMs, lost) -> {
            recorded.add(new Message(flags, bytes));
            ticks.add((int) (sentMs / Ticks.MS));
        });
    }

    /** What has been recorded so far. */
    byte[] toInput() {
        ByteArrayOutputStream input = new ByteArrayOutputStream();
        for (int index = 0; index < recorded.size(); index++) {
            Message message = recorded.get(index);
            int ticksAfter = index + 1 < ticks.size() ? Math.min(ticks.get(index + 1) - ticks.get(index), 3) : 1;
            input.write(message.flags() | ticksAfter);
            input.write(message.bytes().length);
            input.write(message.bytes().length >> 8);
            input.writeBytes(message.bytes());
        }
        return input.toByteArray();
    }
}
