/** What one view shows, as plain arrays. Nothing here touches the browser, so all of it runs in JVM tests. */
@NullMarked
package dev.hindsight.client.scene;

import org.jspecify.annotations.NullMarked;
