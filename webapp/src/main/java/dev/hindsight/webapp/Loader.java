package dev.hindsight.webapp;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Fills in the blanks of {@code hindsight.js}. */
final class Loader {
    private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

    private Loader() {}

    static String forSite(Path folder, List<Asset> assets) throws IOException {
        return filled(folder, assets, "new URL(\".\", import.meta.url).href");
    }

    static String forBundlers(Path folder, List<Asset> assets) throws IOException {
        return filled(folder, assets, "\"\"");
    }

    private static String filled(Path folder, List<Asset> assets, String pagesUrl) throws IOException {
        return Sources.trimmed(folder.resolve("hindsight.js"))
                .replace(
                        "{/* assets */}",
                        assets.stream().map(Loader::entry).collect(Collectors.joining("", "{\n", "}")))
                .replace("\"/* pages */\"", pagesUrl)
                .replace("\"/* poster.css */\"", JSON.toJson(Sources.trimmed(folder.resolve("poster.css"))))
                .replace("\"<!-- poster.html -->\"", JSON.toJson(Sources.trimmed(folder.resolve("poster.html"))));
    }

    /** A bundler finds a file only where its path stands as a literal in this very expression. */
    private static String entry(Asset asset) {
        return "%s: [new URL(%s, import.meta.url), %s],\n"
                .formatted(JSON.toJson(asset.name()), JSON.toJson("./" + asset.path()), asset.content().length);
    }
}
