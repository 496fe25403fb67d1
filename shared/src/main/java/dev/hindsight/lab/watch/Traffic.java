package dev.hindsight.lab.watch;

import dev.hindsight.lab.Participant;
import java.util.List;

/** Payload bytes, summed over clients: live downstream, upstream, and kill-cam reels. */
record Traffic(double downBytes, double upBytes, double reelBytes) {
    static final Traffic NONE = new Traffic(0, 0, 0);

    /** All since they joined. */
    static Traffic of(List<Participant> participants) {
        double down = 0;
        double up = 0;
        double reel = 0;
        for (Participant participant : participants) {
            down += participant.client.stats.bytesDown;
            up += participant.bytesUp();
            reel += participant.client.reelBytes();
        }
        return new Traffic(down, up, reel);
    }

    Traffic since(Traffic earlier) {
        return new Traffic(downBytes - earlier.downBytes, upBytes - earlier.upBytes, reelBytes - earlier.reelBytes);
    }
}
