// Defines <hindsight-game> and <hindsight-lab>. Each shows a poster, and fetches the compiled client when activated.

/**
 * What the compiled client gives back for one element.
 * @typedef {object} Program
 * @property {(command: "play" | "pause" | "step" | "back" | "show" | "hide" | "dispose") => void} command
 * @property {() => object} stats
 */

/**
 * The compiled client, in either backend.
 * @typedef {object} Client
 * @property {(kind: string, host: object) => Program} start
 * @property {(options: object, caller: object) => void} simulate
 * @property {() => string} arithmetic
 */

/** @typedef {{backend: string, file: string, client: Client}} Loaded */
/** @typedef {Record<string, string>} Texts Markup, styles and shaders, by file name. */

/** @typedef {(loadedBytes: number) => void} Progress */

/** Each can do all that the one before it can: play on a server; run a room in the page; open replays and the lab. */
const PROGRAMS = ["online", "game", "client"];

// The build fills in these four.
/** @type {Record<string, [url: URL, bytes: number]>} */
const ASSETS = {/* assets */};
/** The folder of lab.html. It is empty in the npm package, which has no pages. */
const PAGES_URL = "/* pages */";
const POSTER_CSS = "/* poster.css */";
const POSTER_HTML = "<!-- poster.html -->";

/** @param {string} name */
function findAsset(name) {
  return Object.hasOwn(ASSETS, name) ? ASSETS[name][0].href : null;
}

/** @param {string} name */
function assetUrl(name) {
  const url = findAsset(name);
  if (!url) throw new Error(`This build has no ${name}.`);
  return url;
}

/** The comments keep Vite and webpack from looking for the module at build time. @param {string} name */
function importAsset(name) {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ assetUrl(name));
}

/** @param {string} name @param {Progress} [progress] */
async function download(name, progress) {
  const response = await fetch(assetUrl(name));
  if (!response.ok || !response.body) throw new Error(`${name} could not be fetched (status ${response.status}).`);
  const reader = response.body.getReader();
  const pieces = [];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    progress?.(piece.value.length);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/** @param {string} name @param {Progress} [progress] @returns {Promise<Texts>} */
async function downloadTexts(name, progress) {
  return JSON.parse(new TextDecoder().decode(await download(name, progress)));
}

/**
 * The file of a program, or of the next larger one that this build has.
 * @param {string} program @param {"wasm" | "js"} type
 */
function fileOf(program, type) {
  const names = PROGRAMS.slice(PROGRAMS.indexOf(program)).map((name) => `${name}.${type}`);
  return names.find(findAsset) ?? names[0];
}

/**
 * WebAssembly first. An old browser or a strict Content-Security-Policy stops it, and then JavaScript takes over.
 * @param {string} program
 * @param {string | null | undefined} wanted
 * @param {Progress} [progress]
 * @returns {Promise<Loaded>}
 */
async function loadClient(program, wanted, progress) {
  if (wanted !== "js") {
    try {
      // The runtime needs eval. Asking first spares the download where that is forbidden.
      new Function("");
      // Handing over bytes works even where the host gives .wasm the wrong type.
      const file = fileOf(program, "wasm");
      const [runtime, bytes] = await Promise.all([importAsset("wasm-runtime.js"), download(file, progress)]);
      return { backend: "wasm", file, client: (await runtime.load(bytes)).exports };
    } catch (failure) {
      console.info("Hindsight runs as JavaScript, because WebAssembly did not load:", failure);
    }
  }
  const file = fileOf(program, "js");
  return { backend: "js", file, client: await importAsset(file) };
}

/** A constructed sheet, unlike a style element, is allowed under `default-src 'self'`. @param {string} css */
function sheet(css) {
  const styles = new CSSStyleSheet();
  styles.replaceSync(css);
  return styles;
}

// Server-side rendering imports this module where there is no DOM.
const BaseElement = globalThis.HTMLElement ?? Object;

class HindsightElement extends BaseElement {
  #kind;
  #root = this.attachShadow({ mode: "open" });
  #state = "idle";
  /** @type {Program | undefined} */
  #program;
  /** Counts disposals, so that a load which outlives its element's stay in the page is dropped. */
  #generation = 0;
  #visible = true;
  #observer = new IntersectionObserver((entries) => {
    this.#visible = entries[entries.length - 1].isIntersecting;
    this.#program?.command(this.#visible ? "show" : "hide");
  });

  /** @param {"game" | "lab"} kind */
  constructor(kind) {
    super();
    this.#kind = kind;
    this.#showPoster("idle");
  }

  get stats() {
    return this.#program?.stats() ?? { state: this.#state };
  }

  connectedCallback() {
    this.#observer.observe(this);
    if (this.hasAttribute("autoplay") && !this.#program) this.play();
  }

  disconnectedCallback() {
    // After a move, by moveBefore or by append, the element is already in its new place, and its match goes on.
    if (this.isConnected) return;
    this.#observer.disconnect();
    this.dispose();
  }

  /** Styles and listeners belong to the document that the element has left. */
  adoptedCallback() {
    this.dispose();
  }

  async play() {
    if (this.#program) return this.#program.command("play");
    if (this.#state === "loading") return;
    const generation = this.#generation;
    try {
      await this.#load(generation);
    } catch (failure) {
      if (generation !== this.#generation) return;
      const message = `Hindsight could not start. ${failure instanceof Error ? failure.message : failure}`;
      this.#showPoster("error", message);
      this.#emit("error", { message });
    }
  }

  pause() {
    this.#program?.command("pause");
  }

  step() {
    this.#program?.command("step");
  }

  stepBack() {
    this.#program?.command("back");
  }

  dispose() {
    this.#generation++;
    this.#program?.command("dispose");
    this.#program = undefined;
    this.#showPoster("idle");
  }

  /** @param {number} generation */
  async #load(generation) {
    this.#showPoster("loading");
    const bar = /** @type {HTMLProgressElement} */ (this.#root.querySelector("progress"));
    const needsAll = this.#kind === "lab" || this.getAttribute("replay");
    const program = needsAll ? "client" : this.hasAttribute("server") ? "online" : "game";
    bar.max = ASSETS[`${this.#kind}.json`][1] + (ASSETS[fileOf(program, "wasm")]?.[1] ?? 0);
    /** @type {Progress} */
    const progress = (bytes) => void (bar.value += bytes);
    const [loaded, texts] = await this.#fetch(program, this.getAttribute("backend"), downloadTexts(`${this.#kind}.json`, progress), progress)
      .catch((failure) => {
        console.error(failure);
        throw new Error("Its files could not be loaded. Check the connection, and try again.");
      });
    if (generation === this.#generation) this.#start(loaded, texts, null);
  }

  /**
   * A program, with the texts that it needs. Only the largest has the replay viewer.
   * @param {string} program @param {string | null} backend @param {Texts | Promise<Texts>} common @param {Progress} [progress]
   * @returns {Promise<[Loaded, Texts]>}
   */
  async #fetch(program, backend, common, progress) {
    const [loaded, texts] = await Promise.all([loadClient(program, backend, progress), common]);
    const hasViewer = this.#kind === "game" && loaded.file.startsWith("client.");
    return [loaded, hasViewer ? { ...texts, ...(await downloadTexts("replay.json")) } : texts];
  }

  /** @param {Loaded} loaded @param {Texts} texts @param {object | null} task What the last program handed over. */
  #start({ backend, client }, texts, task) {
    const generation = this.#generation;
    /** @type {[Loaded, Texts]} */
    let next;
    const joined = (/** @type {string} */ type) => Object.keys(texts).sort().filter((name) => name.endsWith(type)).map((name) => texts[name]).join("");
    const hadFocus = this.#root.activeElement !== null;
    this.#root.adoptedStyleSheets = [sheet(POSTER_CSS), sheet(joined(".css"))];
    this.#root.innerHTML = `<div class="frame ${this.#kind}" tabindex="-1">${joined(".html")}</div>`;
    const frame = /** @type {HTMLElement} */ (this.#root.firstElementChild);
    if (hadFocus) frame.focus({ preventScroll: true });
    this.#program = client.start(this.#kind, {
      element: this,
      frame,
      backend,
      base: PAGES_URL,
      text: (/** @type {string} */ name) => texts[name],
      assetUrl: findAsset,
      task,
      fetchProgram: (/** @type {string} */ name, /** @type {(fetched: boolean) => void} */ then) =>
        this.#fetch(name, backend, texts).then(
          (fetched) => {
            next = fetched;
            then(true);
          },
          () => then(false),
        ),
      switchProgram: (/** @type {object} */ handed) =>
        queueMicrotask(() => {
          if (generation !== this.#generation) return;
          this.#program?.command("dispose");
          this.#start(...next, handed);
        }),
      emit: (/** @type {string} */ type, /** @type {object} */ detail) => this.#emit(type, detail),
    });
    if (!this.#visible) this.#program.command("hide");
  }

  /** Later, so that a listener may dispose of the element. @param {string} type @param {object} detail */
  #emit(type, detail) {
    queueMicrotask(() => this.dispatchEvent(new CustomEvent(type, { detail })));
  }

  /** @param {"idle" | "loading" | "error"} state */
  #showPoster(state, message = "") {
    const hadFocus = this.#root.activeElement !== null;
    this.#state = state;
    this.#root.adoptedStyleSheets = [sheet(POSTER_CSS)];
    this.#root.innerHTML = POSTER_HTML;
    const poster = /** @type {HTMLElement} */ (this.#root.firstElementChild);
    poster.classList.add(this.#kind, state);
    // An element that starts by itself would fetch the picture only to cover it.
    if (!this.matches("[autoplay], [data-page]")) poster.style.setProperty("--picture", `url("${assetUrl("poster.jpg")}")`);
    /** @type {HTMLElement} */ (poster.querySelector(".message")).textContent = message;
    poster.addEventListener("click", () => this.play());
    if (hadFocus) poster.focus({ preventScroll: true });
  }
}

for (const kind of /** @type {const} */ (["game", "lab"])) {
  // A page may include this script twice, under two URLs.
  if (globalThis.customElements && !customElements.get(`hindsight-${kind}`)) {
    customElements.define(`hindsight-${kind}`, class extends HindsightElement {
      constructor() {
        super(kind);
      }
    });
  }
}

/** @type {typeof import("./hindsight.d.ts").simulate} */
export async function simulate({ backend, ...options } = {}) {
  const { client } = await loadClient("client", backend);
  return new Promise((resolve, reject) => {
    client.simulate(options, { assetUrl: findAsset, resolve, reject: (/** @type {string} */ why) => reject(new Error(why)) });
  });
}

/** @type {typeof import("./hindsight.d.ts").checkArithmetic} */
export async function checkArithmetic(wanted) {
  const { backend, client } = await loadClient("client", wanted);
  return { backend, hash: client.arithmetic() };
}
