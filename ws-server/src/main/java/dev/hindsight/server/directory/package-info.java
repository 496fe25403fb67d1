/**
 * Says which nodes are alive and which rooms each has. A node is the authority on its own rooms, and writes them again
 * when the directory has lost them. No tick thread ever calls into this package.
 */
@NullMarked
package dev.hindsight.server.directory;

import org.jspecify.annotations.NullMarked;
