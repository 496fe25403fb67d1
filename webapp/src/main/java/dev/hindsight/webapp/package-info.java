/** The build step that assembles the static site and the npm package. It runs under Maven and is not part of the JAR. */
@NullMarked
package dev.hindsight.webapp;

import org.jspecify.annotations.NullMarked;
