/** How scores are ranked and put into words, for the scoreboard and the career page. It needs no browser. */
@NullMarked
package dev.hindsight.client.score;

import org.jspecify.annotations.NullMarked;
