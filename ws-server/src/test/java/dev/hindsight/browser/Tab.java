package dev.hindsight.browser;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.openqa.selenium.chrome.ChromeDriver;

/**
 * One window, driven by real input events. Its scripts can use {@code game} for the first element, {@code stats} for
 * its stats, and {@code part(selector)} for what is inside it.
 */
final class Tab {
    /** Only a failing test waits this long. */
    static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("hindsight.patience", 90));

    private static final Duration POLL = Duration.ofMillis(60);

    private static final String PRELUDE = """
            const game = document.querySelector('hindsight-game, hindsight-lab');
            const stats = game?.stats ?? {};
            const part = (selector) => game.shadowRoot.querySelector(selector);
            const shown = (selector) => game.shadowRoot && part(selector)?.checkVisibility() === true;
            const until = async (condition) => { while (!condition()) await new Promise((wake) => setTimeout(wake, 4)); };
            """;

    private final ChromeDriver driver;
    private final String window;
    private double mouseX = 320;
    private double mouseY = 180;
    private int buttons;

    Tab(ChromeDriver driver) {
        this.driver = driver;
        window = driver.getWindowHandle();
    }

    Tab go(String url) {
        selected().get(url);
        return this;
    }

    Tab reload() {
        selected().navigate().refresh();
        return this;
    }

    Tab back() {
        selected().navigate().back();
        return this;
    }

    /** Opens the pause menu, unless it is open already. */
    Tab openMenu() {
        return awaitWhile("shown('[data-panel=pause]')", () -> run("game.pause();"));
    }

    /** Runs the body of an async function. */
    Object run(String script, Object... arguments) {
        return selected().executeScript("return (async () => {" + PRELUDE + script + "})();", arguments);
    }

    Object get(String expression) {
        return run("return " + expression + ";");
    }

    double number(String expression) {
        return ((Number) get(expression)).doubleValue();
    }

    String text(String selector) {
        return (String) run("return part(arguments[0]).textContent;", selector);
    }

    Tab await(String condition) {
        return awaitWhile(condition, () -> {});
    }

    Tab awaitState(String state) {
        return await("stats.state === '" + state + "'");
    }

    /** Repeats a step until the condition holds. */
    Tab awaitWhile(String condition, Runnable step) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!Boolean.TRUE.equals(get("!!(" + condition + ")"))) {
            if (System.nanoTime() > deadline) {
                throw new AssertionError("Never came true: " + condition + "\nstats: " + get("JSON.stringify(stats)")
                        + "\nnotice: " + get("game && part('.message')?.textContent"));
            }
            step.run();
            LockSupport.parkNanos(POLL.toNanos());
        }
        return this;
    }

    void awaitTicks(int ticks) {
        await("stats.tick >= " + (number("stats.tick") + ticks));
    }

    void awaitFrames(int frames) {
        await("stats.frames >= " + (number("stats.frames") + frames));
    }

    /** Clicks the middle of something inside the element, once it shows. */
    Tab click(String selector) {
        double[] middle = middleOf(selector);
        return clickAt(middle[0], middle[1]);
    }

    double[] middleOf(String selector) {
        await("shown(`" + selector + "`)");
        List<?> middle = (List<?>) run("""
                part(arguments[0]).scrollIntoView({block: 'nearest'});
                const box = part(arguments[0]).getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
                """, selector);
        return middle.stream()
                .mapToDouble(value -> ((Number) value).doubleValue())
                .toArray();
    }

    Tab clickAt(double x, double y) {
        mouseX = x;
        mouseY = y;
        button("left", true);
        button("left", false);
        return this;
    }

    /** Starts a match from the main menu as a page with no server would. */
    Tab playInPage() {
        awaitState("menu").run("game.removeAttribute('server');");
        return click(".quick-play").awaitState("playing");
    }

    /** Clicks the picture, and waits for the pointer lock. */
    Tab takeControl() {
        cdp("Page.bringToFront", Map.of());
        return click("canvas.view").await("game.shadowRoot.pointerLockElement");
    }

    void button(String button, boolean down) {
        buttons = down ? (button.equals("left") ? 1 : button.equals("back") ? 8 : 2) : 0;
        cdp(
                "Input.dispatchMouseEvent",
                Map.of(
                        "type",
                        down ? "mousePressed" : "mouseReleased",
                        "x",
                        mouseX,
                        "y",
                        mouseY,
                        "button",
                        button,
                        "buttons",
                        buttons,
                        "clickCount",
                        1));
    }

    void moveMouse(double dx, double dy) {
        mouseX += dx;
        mouseY += dy;
        cdp(
                "Input.dispatchMouseEvent",
                Map.of(
                        "type",
                        "mouseMoved",
                        "x",
                        mouseX,
                        "y",
                        mouseY,
                        "buttons",
                        buttons,
                        "button",
                        buttons == 0 ? "none" : buttons == 1 ? "left" : "right"));
    }

    Tab wheel(double down) {
        cdp(
                "Input.dispatchMouseEvent",
                Map.of("type", "mouseWheel", "x", mouseX, "y", mouseY, "deltaX", 0, "deltaY", down));
        return this;
    }

    Tab withTouchScreen() {
        cdp("Emulation.setTouchEmulationEnabled", Map.of("enabled", true, "maxTouchPoints", 5));
        return this;
    }

    /** Puts a finger on something inside the element, and leaves it there. */
    Tab touch(String selector) {
        double[] middle = middleOf(selector);
        cdp(
                "Input.dispatchTouchEvent",
                Map.of("type", "touchStart", "touchPoints", List.of(Map.of("x", middle[0], "y", middle[1]))));
        return this;
    }

    Tab liftFingers() {
        cdp("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
        return this;
    }

    Tab tap(String selector) {
        return touch(selector).liftFingers();
    }

    /** The code is the key's position, and the key is what the layout prints there. */
    void key(String code, String key, boolean down) {
        cdp(
                "Input.dispatchKeyEvent",
                Map.of(
                        "type",
                        down ? "keyDown" : "keyUp",
                        "code",
                        code,
                        "key",
                        key,
                        "text",
                        down && key.equals("Enter") ? "\r" : ""));
    }

    Tab press(String code) {
        key(code, code, true);
        key(code, code, false);
        return this;
    }

    Tab type(String text) {
        cdp("Input.insertText", Map.of("text", text));
        return this;
    }

    /** Sets a form control as a user's choice would. */
    Tab choose(String selector, Object value) {
        run("""
                const control = part(arguments[0]);
                control[control.type === 'checkbox' ? 'checked' : 'value'] = arguments[1];
                control.dispatchEvent(new Event('input', {bubbles: true}));
                """, selector, value);
        return this;
    }

    /** Drops a file on the element. */
    Tab drop(String name, byte[] content) {
        run("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([Uint8Array.from(atob(arguments[1]), (c) => c.charCodeAt(0))], arguments[0]));
                part('.frame').dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));
                """, name, Base64.getEncoder().encodeToString(content));
        return this;
    }

    void resize(int width, int height, double pixelRatio) {
        cdp(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", pixelRatio, "mobile", false));
    }

    /** Writes what the window shows into {@code target/screenshots}. */
    void screenshot(String name) throws IOException {
        String format = System.getProperty("hindsight.format", "png");
        Object data = cdp("Page.captureScreenshot", Map.of("format", format, "quality", 84))
                .get("data");
        Files.write(
                Files.createDirectories(Path.of("target/screenshots"))
                        .resolve(name + "." + format.replace("jpeg", "jpg")),
                Base64.getDecoder().decode((String) data));
    }

    /** Runs a script in each page that is loaded from now on, before the page's own. */
    Tab beforeEachPage(String script) {
        cdp("Page.addScriptToEvaluateOnNewDocument", Map.of("source", "{" + script + "}"));
        return this;
    }

    Map<String, Object> cdp(String command, Map<String, Object> parameters) {
        return selected().executeCdpCommand(command, parameters);
    }

    ChromeDriver selected() {
        if (!driver.getWindowHandle().equals(window)) {
            driver.switchTo().window(window);
        }
        return driver;
    }
}
