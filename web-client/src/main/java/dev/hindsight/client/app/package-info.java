/**
 * The program of {@code <hindsight-game>}: it joins input, a connection, the presentation and the menus. Each element
 * has its own, and they share nothing.
 */
@NullMarked
package dev.hindsight.client.app;

import org.jspecify.annotations.NullMarked;
