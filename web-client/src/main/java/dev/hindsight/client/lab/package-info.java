/**
 * The views and controls of {@code <hindsight-lab>}. The scenes themselves are in the shared module, and run without a
 * browser.
 */
@NullMarked
package dev.hindsight.client.lab;

import org.jspecify.annotations.NullMarked;
