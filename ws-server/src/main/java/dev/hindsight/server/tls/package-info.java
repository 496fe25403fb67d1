/**
 * Gets and keeps the certificate for HTTPS, from the host's own files or from an ACME authority. It knows no web server.
 * A failure never takes away a certificate that works, and its message names the cause and the remedy.
 */
@NullMarked
package dev.hindsight.server.tls;

import org.jspecify.annotations.NullMarked;
