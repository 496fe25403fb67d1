/** Bindings to the page: the loader's host object, DOM, network and clock. It holds no game logic. */
@NullMarked
package dev.hindsight.client.browser;

import org.jspecify.annotations.NullMarked;
