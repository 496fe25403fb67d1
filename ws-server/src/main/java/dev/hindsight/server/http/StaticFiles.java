package dev.hindsight.server.http;

import java.util.Set;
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
            "default-src 'self'; script-src 'self' 'unsafe-eval'; img-src 'self' data: blob:; "
                    + "connect-src 'self' ws: wss: http: https: blob:; object-src 'none'; base-uri 'none'; form-action 'self'";

    /** An exported front page runs its room by itself. This copy of it plays on the server that serves it. */
    private static final String FRONT_PAGE = "/index-with-server.html";

    private final Set<String> paths;

    StaticFiles(Site site) {
        paths = Set.copyOf(site.paths());
        ResourceHandler files = new ResourceHandler();
        files.setBaseResource(ResourceFactory.of(this).newClassLoaderResource(Site.FOLDER));
        files.setPrecompressedFormats(CompressedContentFormat.BR, CompressedContentFormat.GZIP);
        files.setEtags(true);
        files.setAcceptRanges(false);
        setHandler(files);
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
        headers.put("Content-Security-Policy", PAGE_POLICY);
        return super.handle(
                frontPage
                        ? Request.serveAs(
                                request, HttpURI.build(request.getHttpURI()).path(FRONT_PAGE))
                        : request,
                response,
                done);
    }
}
