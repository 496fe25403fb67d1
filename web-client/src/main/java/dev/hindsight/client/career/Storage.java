package dev.hindsight.client.career;

import java.util.List;

/** Texts under keys, as a browser keeps them. Nothing here throws. */
public interface Storage {
    /** Empty when there is nothing. */
    String read(String key);

    /** Whether it was stored. */
    boolean write(String key, String text);

    void remove(String key);

    List<String> keys();
}
