/** TeaVM plug-ins that make compiled code compute the same bits as the JVM. They run only in the build. */
@NullMarked
package dev.hindsight.engine.browser.compiler;

import org.jspecify.annotations.NullMarked;
