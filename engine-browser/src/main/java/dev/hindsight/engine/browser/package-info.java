/** The engine's links in a browser. This code runs only after TeaVM has compiled it. */
@NullMarked
package dev.hindsight.engine.browser;

import org.jspecify.annotations.NullMarked;
