/** Plug-ins that TeaVM runs while it compiles the client. Nothing here reaches the browser. */
@NullMarked
package dev.hindsight.client.compiler;

import org.jspecify.annotations.NullMarked;
