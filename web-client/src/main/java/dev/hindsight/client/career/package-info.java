/**
 * What this browser's player has done over all their matches. Each match is stored under a key of its own, so tabs do not
 * overwrite each other. Nothing unreadable is ever changed or removed.
 */
@NullMarked
package dev.hindsight.client.career;

import org.jspecify.annotations.NullMarked;
