package dev.hindsight.lab;

import dev.hindsight.engine.picture.Picture;
import dev.hindsight.room.client.RoomClient;

/** Plays for a simulated client, with what that client draws and nothing else. */
@FunctionalInterface
public interface Driver {
    Driver IDLE = (picture, client) -> {};

    /** Called after each drawn frame. */
    void drive(Picture picture, RoomClient client);
}
