package dev.hindsight.game.match;

import dev.hindsight.level.Level;

/**
 * What a match is about. Each mode has a folder under {@code game/mode}, and the rest of the game knows it only as this.
 *
 * @param id as options, attributes and routes spell it. Replay files store it in upper case, so keep a released one
 * @param title as menus show it
 * @param usualMap the shipped map that is played when none is named
 */
public record Mode(String id, String title, String usualMap, ModeRules rules, ModeBots bots, ModeHud hud) {
    public boolean canPlayOn(Level level) {
        return rules.missingFrom(level) == null;
    }
}
