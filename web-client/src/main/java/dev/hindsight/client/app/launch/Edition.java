package dev.hindsight.client.app.launch;

import dev.hindsight.client.browser.LocalTask;

/**
 * What one compiled program can start by itself. The compiler keeps only the code that it reaches, so the smaller
 * editions are smaller downloads. Each hands what it lacks to a larger one.
 */
@FunctionalInterface
public interface Edition {
    void start(Launcher launcher, LocalTask task);

    /** Plays on a server. It has no room, bots or culling. */
    static void online(Launcher launcher, LocalTask task) {
        launcher.handOver(opensAFile(task) ? "client" : "game", task);
    }

    /** Also runs a room in the page. It has no replay viewer. */
    static void game(Launcher launcher, LocalTask task) {
        if (opensAFile(task)) {
            launcher.handOver("client", task);
        } else {
            launcher.practice.start(task);
        }
    }

    static void whole(Launcher launcher, LocalTask task) {
        if (opensAFile(task)) {
            launcher.files.open(task);
        } else {
            launcher.practice.start(task);
        }
    }

    private static boolean opensAFile(LocalTask task) {
        return task.getKind().equals(LocalTask.FILE) || task.getKind().equals(LocalTask.REPLAY);
    }
}
