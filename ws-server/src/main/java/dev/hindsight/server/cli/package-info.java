/**
 * The command line. A command exits with 0 on success, 1 on bad data or failure and 2 on bad usage, and an error is one
 * line on standard error that names the cause and the cure.
 */
@NullMarked
package dev.hindsight.server.cli;

import org.jspecify.annotations.NullMarked;
