/** The authoritative server. It trusts nothing but input, and runs one input of each client on each tick. */
@NullMarked
package dev.hindsight.engine.net.server;

import org.jspecify.annotations.NullMarked;
