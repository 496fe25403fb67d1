/** Arithmetic that gives the same bits on the JVM, in JavaScript and in WebAssembly. */
@NullMarked
package dev.hindsight.engine.math;

import org.jspecify.annotations.NullMarked;
