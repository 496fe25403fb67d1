package dev.hindsight.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hindsight.server.people.Digests;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.jetty.http.CompressedContentFormat;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpURI;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ResourceHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.resource.ResourceFactory;

/** Gives the site's files their policies. Jetty does the types, the ETags, and the choice of the build's compressed copies. */
final class StaticFiles extends Handler.Wrapper {
    /** The WebAssembly runtime needs eval. Sockets may go to other nodes, and a replay may come from anywhere. */
    private static final String PAGE_POLICY =
            "default-src 'self'; script-src 'self' 'unsafe-eval' %s; img-src 'self' data: blob:; "
                    + "connect-src 'self' ws: wss: http: https: blob:; object-src 'none'; base-uri 'none'; form-action 'self'";

    /** An exported front page runs its room by itself. This copy of it plays on the server that serves it. */
    private static final String FRONT_PAGE = "/index-with-server.html";

    private static final Pattern INLINE_SCRIPT = Pattern.compile("(?s)<script>(.*?)</script>");

    private final Set<String> paths;
    private final String policy;

    StaticFiles(Site site) {
        paths = Set.copyOf(site.paths());
        policy = PAGE_POLICY.formatted(inlineScriptHashes(site));
        ResourceHandler files = new ResourceHandler();
        files.setBaseResource(ResourceFactory.of(this).newClassLoaderResource(Site.FOLDER));
        files.setPrecompressedFormats(CompressedContentFormat.BR, CompressedContentFormat.GZIP);
        files.setEtags(true);
        files.setAcceptRanges(false);
        setHandler(files);
    }

    private static String inlineScriptHashes(Site site) {
        try {
            return INLINE_SCRIPT
                    .matcher(new String(site.read(FRONT_PAGE.substring(1)), UTF_8))
                    .results()
                    .map(script ->
                            "'sha256-" + Base64.getEncoder().encodeToString(Digests.sha256(script.group(1))) + "'")
                    .collect(Collectors.joining(" "));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** False when the site has no such file. */
    @Override
    public boolean handle(Request request, Response response, Callback done) throws Exception {
        String path = Request.getPathInContext(request);
        boolean frontPage = path.equals("/") || path.equals("/index.html");
        if (!frontPage && !paths.contains(path.substring(1))) {
            return false;
        }
        HttpFields.Mutable headers = response.getHeaders();
        headers.put(
                HttpHeader.CACHE_CONTROL,
                path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache");
        headers.put(HttpHeader.ACCESS_CONTROL_ALLOW_ORIGIN, "*");
        headers.put("Cross-Origin-Resource-Policy", "cross-origin");
        // A browser applies a policy only to a page, and it is as long as all the other headers together.
        if (frontPage || path.endsWith(".html")) {
            headers.put("Content-Security-Policy", policy);
        }
        return super.handle(
                frontPage
                        ? Request.serveAs(
                                request, HttpURI.build(request.getHttpURI()).path(FRONT_PAGE))
                        : request,
                response,
                done);
    }
}
