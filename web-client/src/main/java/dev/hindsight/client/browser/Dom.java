package dev.hindsight.client.browser;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;

/** The few DOM operations that the views need. Text always goes in as text, never as markup. */
public final class Dom {
    private Dom() {}

    /** The first match, which the markup is known to hold. */
    @JSBody(
            params = {"root", "selector"},
            script =
                    "var found = root.querySelector(selector); if (!found) throw new Error('No ' + selector); return found;")
    public static native HTMLElement find(HTMLElement root, String selector);

    public static List<HTMLElement> findAll(HTMLElement root, String selector) {
        var nodes = root.querySelectorAll(selector);
        List<HTMLElement> all = new ArrayList<>();
        for (int i = 0; i < nodes.getLength(); i++) {
            all.add(nodes.get(i));
        }
        return all;
    }

    /** Appends a copy of the template that lies directly inside the list. */
    @JSBody(
            params = "list",
            script =
                    "return list.appendChild(list.querySelector(':scope > template').content.firstElementChild.cloneNode(true));")
    public static native HTMLElement addRow(HTMLElement list);

    @JSBody(params = "list", script = "list.replaceChildren(list.querySelector(':scope > template'));")
    public static native void clearRows(HTMLElement list);

    @JSBody(params = "element", script = "element.remove();")
    public static native void remove(HTMLElement element);

    /** Leaves the element alone when nothing changes, so that a view can set its texts on every frame. */
    @JSBody(
            params = {"element", "text"},
            script = "if (element.textContent !== text) element.textContent = text;")
    public static native void setText(HTMLElement element, String text);

    public static void setText(HTMLElement root, String selector, String text) {
        setText(find(root, selector), text);
    }

    @JSBody(
            params = {"element", "shown"},
            script = "if (element.hidden === !!shown) element.hidden = !shown;")
    public static native void show(HTMLElement element, boolean shown);

    public static void showAll(HTMLElement root, String selector, boolean shown) {
        for (HTMLElement element : findAll(root, selector)) {
            show(element, shown);
        }
    }

    /** Makes an element the list's last child, unless it is in the list already. It keeps the focus if it had it. */
    @JSBody(
            params = {"element", "list"},
            script =
                    "if (element.parentNode === list) return; var focused = list.getRootNode().activeElement; list.appendChild(element); if (element.contains(focused)) focused.focus();")
    public static native void moveInto(HTMLElement element, HTMLElement list);

    /** Has the browser explain the first visible field whose value is out of range. Returns whether there is none. */
    @JSBody(
            params = "root",
            script =
                    "return Array.from(root.querySelectorAll('input')).every(function(field) { return !field.offsetParent || field.reportValidity(); });")
    public static native boolean reportValidity(HTMLElement root);

    @JSBody(
            params = {"element", "name", "on"},
            script = "element.classList.toggle(name, !!on);")
    public static native void setClass(HTMLElement element, String name, boolean on);

    @JSBody(
            params = {"element", "name", "value"},
            script = "if (element.getAttribute(name) !== value) element.setAttribute(name, value);")
    public static native void setAttribute(HTMLElement element, String name, String value);

    /** Sets a CSS variable, to a thousandth. */
    @JSBody(
            params = {"element", "name", "value"},
            script =
                    "var text = String(Math.round(value * 1000) / 1000); if (element.style.getPropertyValue(name) !== text) element.style.setProperty(name, text);")
    public static native void setVariable(HTMLElement element, String name, double value);

    @JSBody(
            params = {"element", "name", "rgb"},
            script = "element.style.setProperty(name, '#' + rgb.toString(16).padStart(6, '0'));")
    public static native void setColour(HTMLElement element, String name, int rgb);

    /** The value of a form control; "true" or "false" for a check box. */
    @JSBody(
            params = "control",
            script = "return control.type === 'checkbox' ? String(control.checked) : control.value;")
    public static native String value(HTMLElement control);

    @JSBody(
            params = {"control", "value"},
            script = "if (control.type === 'checkbox') control.checked = value === 'true'; else control.value = value;")
    public static native void setValue(HTMLElement control, String value);

    @JSBody(params = "element", script = "element.focus({preventScroll: true});")
    public static native void focus(HTMLElement element);

    /** Whether the keyboard's focus is on the element or inside it. */
    @JSBody(params = "element", script = "return element.contains(element.getRootNode().activeElement);")
    public static native boolean hasFocus(HTMLElement element);

    /** Whether anything in the element's shadow tree has locked the pointer. */
    @JSBody(params = "element", script = "return !!element.getRootNode().pointerLockElement;")
    public static native boolean hasPointerLock(HTMLElement element);

    @JSBody(
            params = {"event", "selector"},
            script = "return event.target.closest ? event.target.closest(selector) : null;")
    public static native @Nullable HTMLElement closest(Event event, String selector);

    @JSBody(
            params = {"event", "element"},
            script = "return event.composedPath().includes(element);")
    public static native boolean passesThrough(Event event, HTMLElement element);

    /** Whether an input method has the key. Safari ends the composition first, and leaves only the key code to tell by. */
    @JSBody(params = "event", script = "return event.isComposing || event.keyCode === 229;")
    public static native boolean isComposing(Event event);

    /** It makes the browser lay the page out, so ask seldom. */
    @JSBody(
            params = "element",
            script = "return element.clientHeight / parseFloat(getComputedStyle(element).fontSize);")
    public static native double heightInEm(HTMLElement element);

    /** An attribute's text, or the fallback when it is absent. */
    public static String attribute(HTMLElement element, String name, String fallback) {
        return element.hasAttribute(name) ? element.getAttribute(name) : fallback;
    }

    /** The number in a text, or the fallback when it holds none. */
    @JSBody(
            params = {"text", "fallback"},
            script = "var number = parseFloat(text); return Number.isFinite(number) ? number : fallback;")
    public static native double number(String text, double fallback);

    @JSBody(
            params = {"value", "digits"},
            script = "return value.toFixed(digits);")
    public static native String fixed(double value, int digits);
}
