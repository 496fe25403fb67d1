/** The simulate command: its options, its scenarios and one run. */
@NullMarked
package dev.hindsight.lab.simulate;

import org.jspecify.annotations.NullMarked;
