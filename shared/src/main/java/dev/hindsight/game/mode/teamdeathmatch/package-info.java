/** Team deathmatch: two teams, to a number of kills, on any map. */
@NullMarked
package dev.hindsight.game.mode.teamdeathmatch;

import org.jspecify.annotations.NullMarked;
