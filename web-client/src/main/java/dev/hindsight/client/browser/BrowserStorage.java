package dev.hindsight.client.browser;

import dev.hindsight.client.career.Storage;
import java.util.Arrays;
import java.util.List;
import org.teavm.jso.JSBody;

/** The browser's local storage if it is to last, or else this tab's. Where that is blocked, it is empty and takes nothing. */
public final class BrowserStorage implements Storage {
    private final boolean lasting;

    public BrowserStorage(boolean lasting) {
        this.lasting = lasting;
    }

    @Override
    public String read(String key) {
        return Page.recall(key, lasting);
    }

    @Override
    public boolean write(String key, String text) {
        return Page.store(key, text, lasting);
    }

    @Override
    public void remove(String key) {
        removeFrom(key, lasting);
    }

    @Override
    public List<String> keys() {
        return Arrays.asList(keysOf(lasting));
    }

    @JSBody(
            params = {"key", "lasting"},
            script = "try { (lasting ? localStorage : sessionStorage).removeItem(key); } catch (failure) {}")
    private static native void removeFrom(String key, boolean lasting);

    @JSBody(
            params = "lasting",
            script =
                    "try { return Object.keys(lasting ? localStorage : sessionStorage); } catch (failure) { return []; }")
    private static native String[] keysOf(boolean lasting);
}
