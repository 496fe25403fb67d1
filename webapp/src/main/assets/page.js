// For a page that is all one element: its query sets the element's attributes, and it starts without a poster.

const element = /** @type {HTMLElement & {play(): void}} */ (document.querySelector("[data-page]"));

// `server` is left out, so that a link cannot point a trusted page at somebody else's server.
const ATTRIBUTES = [
  "room", "map", "mode", "bots", "name", "hero", "spectate", "replay", "autoplay", "backend", "scale", "lag", "jitter",
  "loss", "transport", "scene", "target-lag", "target-jitter", "target-loss", "link", "max-rewind", "off", "controls", "captions",
  "snapshot-every", "interpolation", "speed", "overlays", "contacts", "target-link", "trust", "outages", "tick", "follow",
];

/** The lab's own link leaves these out, so they stay as the address had them. */
const PRESENTATION = ["backend", "controls", "captions"];

/** A slider changes many times a second, and Safari allows only so many changes of address. */
const ADDRESS_DELAY_MS = 300;

const query = new URLSearchParams(location.search);
for (const [name, value] of query) {
  if (ATTRIBUTES.includes(name)) element.setAttribute(name, value);
}

function keepAddressOfLab() {
  const unknown = [...query.keys()].filter((name) => !ATTRIBUTES.includes(name));
  if (unknown.length > 0) element.dataset.unknown = unknown.join(", ");
  /** @type {string | null} */
  let scene = null;
  let timer = 0;
  element.addEventListener("change", (event) => {
    const shown = new URLSearchParams(/** @type {CustomEvent<{query: string}>} */ (event).detail.query);
    for (const [name, value] of query) {
      if (PRESENTATION.includes(name)) shown.set(name, value);
    }
    const address = `?${shown}`.replaceAll("%2C", ",");
    clearTimeout(timer);
    if (scene !== null && scene !== shown.get("scene")) history.pushState(null, "", address);
    else timer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_DELAY_MS);
    scene = shown.get("scene");
  });
  // Attributes are read when the element starts, so Back and Forward start the page again.
  addEventListener("popstate", () => location.reload());
}

if (element.localName === "hindsight-lab") keepAddressOfLab();
await customElements.whenDefined(element.localName);
element.play();

export {};
