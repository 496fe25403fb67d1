// For a page that is all one element: its query sets the element's attributes, and it starts without a poster.

const element = /** @type {HTMLElement & {play(): void}} */ (document.querySelector("[data-page]"));

// `server` is left out, so that a link cannot point a trusted page at somebody else's server.
const ATTRIBUTES = [
  "room", "map", "mode", "bots", "name", "hero", "spectate", "replay", "autoplay", "backend", "scale", "lag", "jitter",
  "loss", "transport", "scene", "target-lag", "target-jitter", "target-loss", "link", "max-rewind", "off", "controls", "captions",
  "snapshot-every", "interpolation", "speed", "overlays", "contacts",
];

for (const [name, value] of new URLSearchParams(location.search)) {
  if (ATTRIBUTES.includes(name)) element.setAttribute(name, value);
}
await customElements.whenDefined(element.localName);
element.play();

export {};
