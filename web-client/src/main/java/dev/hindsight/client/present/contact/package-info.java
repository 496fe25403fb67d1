/** Impacts on surfaces. They wait in a list, so that one system can rank, merge and limit them. */
@NullMarked
package dev.hindsight.client.present.contact;

import org.jspecify.annotations.NullMarked;
