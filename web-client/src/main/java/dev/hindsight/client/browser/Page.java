package dev.hindsight.client.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The page around the element. Whatever a sandbox or a privacy setting may forbid fails quietly here. */
public final class Page {
    private Page() {}

    @JSBody(script = "return performance.now();")
    public static native double nowMs();

    @JSBody(script = "return Math.floor(Math.random() * 2147483647);")
    public static native int randomInt();

    @JSBody(script = "return document.hidden;")
    public static native boolean isHidden();

    @JSBody(params = "query", script = "return matchMedia(query).matches;")
    public static native boolean matches(String query);

    @JSBody(
            params = {"url", "base"},
            script = "try { return new URL(url, base || document.baseURI).href; } catch (failure) { return ''; }")
    public static native String resolve(String url, String base);

    /** From local storage when lasting, or else from this tab's storage. Empty when there is nothing. */
    @JSBody(
            params = {"key", "lasting"},
            script =
                    "try { return (lasting ? localStorage : sessionStorage).getItem(key) || ''; } catch (failure) { return ''; }")
    public static native String recall(String key, boolean lasting);

    /** Whether it was stored. */
    @JSBody(
            params = {"key", "value", "lasting"},
            script =
                    "try { (lasting ? localStorage : sessionStorage).setItem(key, value); return true; } catch (failure) { return false; }")
    public static native boolean store(String key, String value, boolean lasting);

    /** Selects a field's text and tries to copy it. Plain HTTP has no clipboard API, and the selection remains. */
    @JSBody(
            params = "field",
            script =
                    "field.select(); if (navigator.clipboard) navigator.clipboard.writeText(field.value).then(null, function() {}); else document.execCommand('copy');")
    public static native void copy(HTMLElement field);

    @JSBody(
            params = "element",
            script =
                    "var done = document.fullscreenElement ? document.exitFullscreen() : element.requestFullscreen && element.requestFullscreen(); if (done) done.then(null, function() {});")
    public static native void toggleFullscreen(HTMLElement element);

    /** False on an iPhone, and in a frame that is not allowed it. */
    @JSBody(script = "return !!document.fullscreenEnabled;")
    public static native boolean hasFullscreen();

    /** Goes to a page, or for an empty URL loads this one again. */
    @JSBody(params = "url", script = "if (url && url !== location.href) location.assign(url); else location.reload();")
    public static native void load(String url);

    @JSBody(script = "return window.top !== window;")
    public static native boolean isFramed();

    /** Whether a click or a key was recent enough for the browser to grant the pointer or sound. */
    @JSBody(script = "return !navigator.userActivation || navigator.userActivation.isActive;")
    public static native boolean hasGesture();

    /** The host name of an absolute URL, with brackets if it is an IPv6 address. */
    @JSBody(params = "url", script = "return new URL(url).hostname;")
    public static native String hostOf(String url);

    /** Removes a key from this tab's storage. */
    @JSBody(params = "key", script = "try { sessionStorage.removeItem(key); } catch (failure) {}")
    public static native void forget(String key);

    /** One record for all the elements of this page, which lasts as long as the page does. */
    @JSBody(script = "var key = Symbol.for('hindsight'); return window[key] || (window[key] = {});")
    public static native JsRecord memory();

    /** 128 bits that nobody can guess, in hexadecimal. */
    @JSBody(
            script =
                    "return Array.from(crypto.getRandomValues(new Uint8Array(16)), function(each) { return each.toString(16).padStart(2, '0'); }).join('');")
    public static native String randomKey();

    /** Differs for each load of a page. */
    public static String id() {
        String id = memory().text("id", randomKey());
        memory().put("id", id);
        return id;
    }

    /** By the user, or by a browser that had discarded the tab to save memory. */
    public static boolean wasReloaded() {
        return navigationType().equals("reload");
    }

    /** By Back or Forward, or as the duplicate of a tab. */
    public static boolean cameFromHistory() {
        return navigationType().equals("back_forward");
    }

    @JSBody(
            script =
                    "var entry = performance.getEntriesByType('navigation')[0]; return document.wasDiscarded ? 'reload' : entry ? entry.type : '';")
    private static native String navigationType();

    /** The address's fragment, with its "#"; or empty. */
    @JSBody(script = "return location.hash;")
    public static native String fragment();

    @JSBody(
            script =
                    "try { history.replaceState(history.state, '', location.pathname + location.search); } catch (failure) {}")
    public static native void removeFragment();
}
