package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Sprite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** The rewind works from a browser, over a real socket with lag. */
@Isolated
class ConfirmedHitsIT extends BrowserTest {
    /** After each frame, runs and fires at the nearest hero on screen, whom it finds by the shadow under their feet. */
    private static final String HUNT = """
            const [stride, shadow, ink] = arguments;
            const gl = part('canvas.view').getContext('webgl2');
            const upload = gl.bufferData;
            let feet = [];
            gl.bufferData = (target, floats, usage, first, count) => {
              for (let at = 0; at < count; at += stride) {
                if (floats[at + 3] === shadow && floats[at + 7] === ink) feet.push([...floats.slice(at, at + 3)]);
              }
              upload.call(gl, target, floats, usage, first, count);
            };
            const mouse = (type, more) => part('canvas.view').dispatchEvent(new MouseEvent(type, {bubbles: true, composed: true, ...more}));
            const key = (code, down) => part('.frame').dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', {code}));
            (async () => {
              while (!window.enough) {
                const frames = game.stats.frames;
                feet = [];
                await until(() => game.stats.frames > frames);
                const {position, yaw, pitch, state} = game.stats;
                const ways = feet.map((at) => at.map((value, axis) => value - position[axis]));
                const [x, y, z] = ways.sort((a, b) => Math.hypot(...a) - Math.hypot(...b))[0] ?? [Math.cos(yaw), 0.6, -Math.sin(yaw)];
                const right = yaw - Math.atan2(-x, -z), down = pitch - Math.atan2(y - 0.6, Math.hypot(x, z));
                const movement = {movementX: Math.atan2(Math.sin(right), Math.cos(right)) / 0.0022 / 5, movementY: down / 0.0022 / 5};
                for (let step = 0; step < 5; step++) mouse('mousemove', movement);
                if (ways.length > 0) ['mousedown', 'mouseup'].forEach((type) => mouse(type));
                key('KeyW', true);
                key('Space', state !== 'playing' || frames % 16 === 0);
              }
            })();
            """;

    @Override
    String[] serverOptions() {
        return new String[] {"--maps", TEST_MAPS};
    }

    @Test
    @RacesTheClock("inputs must reach the server within the rewind cap")
    void at150MsPredictedHitsOnMovingBotsAreConfirmed() throws Exception {
        String room = server.createRoom("{\"map\": \"cage\", \"bots\": 2, \"skill\": \"easy\", \"private\": true}");
        // A software GPU would stall the page, and push the lag past the rewind cap.
        Tab tab = play(chromium.newTab().beforeEachPage(Chromium.EMPTY_DRAWS), room, "hero=flint&lag=150")
                .takeControl()
                .press("F3");
        tab.run(HUNT, DrawList.SPRITE_FLOATS, Sprite.SHADOW.ordinal(), Colours.INK);
        tab.await("stats.hitsConfirmed >= 12").run("window.enough = true;");
        tab.awaitTicks(60);

        System.out.println(
                "At 150 ms: " + tab.get("`${stats.hitsConfirmed} of ${stats.hitsPredicted} predicted hits confirmed`"));
        // Not all: a machine that stalls sends an input late, and a bot may blink away.
        assertThat(tab.number("stats.hitsConfirmed")).isGreaterThanOrEqualTo(tab.number("stats.hitsPredicted") * 2 / 3);
        tab.await(
                "part('.net-graph').textContent.includes(`${stats.hitsConfirmed} of ${stats.hitsPredicted} predicted`)");
    }
}
