/** Puts a server together. Its packages import in one direction: directory, host, http, load, cli. */
@NullMarked
package dev.hindsight.server;

import org.jspecify.annotations.NullMarked;
