export type Backend = "auto" | "wasm" | "js";

export type Mode = "control" | "deathmatch" | "payload" | "team-deathmatch";

export type Hero = "flint" | "vault" | "rime" | "solder" | "quill" | "kite";

export type Scene =
  | "authority" | "prediction" | "rollback" | "interpolation" | "loss" | "transports" | "rewind"
  | "movers" | "cover" | "peeking" | "high-ping" | "killcam" | "culling" | "contacts";

/** A number, or its digits as they stand in markup. */
type Numeric = number | `${number}`;

/** The attributes of both elements. They are read when the element starts. */
interface SharedAttributes {
  /** Starts without the poster. The game also skips its menu, and spawns. */
  autoplay?: boolean;
  backend?: Backend;
  /** A round trip in ms that is added to the link. */
  lag?: Numeric;
  /** A further 0 to so many ms each way. */
  jitter?: Numeric;
  /** In percent. */
  loss?: Numeric;
}

export interface GameAttributes extends SharedAttributes {
  /** A server's HTTP base URL. Without it, the room runs in the page. */
  server?: string;
  /** A room's code, or its invite or host link. */
  room?: string;
  /** A shipped map, or one that the server hosts. */
  map?: "arena" | "foundry" | "harbour" | "summit" | (string & {});
  mode?: Mode;
  bots?: Numeric;
  /** The player's name. */
  name?: string;
  hero?: Hero;
  spectate?: boolean;
  /** The URL of a replay file. */
  replay?: string;
  transport?: "auto" | "websocket";
  /** A fixed render scale, from 0.1 to 1. */
  scale?: Numeric;
}

export interface LabAttributes extends SharedAttributes {
  scene?: Scene;
  "target-lag"?: Numeric;
  "target-jitter"?: Numeric;
  "target-loss"?: Numeric;
  link?: "datagram" | "tcp";
  "target-link"?: "datagram" | "tcp";
  /** The rewind cap, in ms. */
  "max-rewind"?: Numeric;
  /** Ticks from one snapshot to the next. */
  "snapshot-every"?: Numeric;
  /** A fixed interpolation delay in ms, in place of the adaptive one. */
  interpolation?: Numeric | "auto";
  /** Mechanisms to switch off, separated by commas. */
  off?: string;
  /** How fast the scene plays; 1 is real time. */
  speed?: 1 | 0.5 | 0.25 | 0.1 | "1" | "0.5" | "0.25" | "0.1";
  /** What is drawn over the views, separated by commas. */
  overlays?: string;
  contacts?: "on" | "off";
  /** Whether the server believes the cheat of the scene `authority`. */
  trust?: "on" | "off";
  /** Opens paused on this tick. */
  tick?: Numeric;
  /** The ticks on which the shooter is cut off, separated by commas. */
  outages?: string;
  /** A key press to follow, as Copy link names it. */
  follow?: Numeric;
  controls?: "none";
  captions?: "none";
}

export type GameState =
  | "idle" | "loading" | "menu" | "playing" | "dead" | "killcam" | "spectating"
  | "replay" | "paused" | "reconnecting" | "disconnected" | "error";

/** Only `state` is present until the client has loaded. */
export interface GameStats {
  state: GameState;
  backend?: "wasm" | "js";
  room?: string;
  /** Lasts across a reconnect. */
  playerId?: number;
  /** People in the room, spectators included. */
  humans?: number;
  /** Whether this player is the room's host. */
  host?: boolean;
  /** This player's own, in this match; 0 while they only watch. */
  kills?: number;
  deaths?: number;
  /** The charge of this player's ultimate, from 0 to 1. */
  ultimate?: number;
  tick?: number;
  tickMs?: number;
  rttMs?: number;
  mispredictions?: number;
  /** What carries snapshots now. */
  transport?: "datagram" | "websocket" | "page";
  /** Ticks on which the server guessed this player's input. */
  starvedTicks?: number;
  /** 2 in a kill cam. */
  worlds?: number;
  /** The predicted feet, in metres. */
  position?: [x: number, y: number, z: number];
  /** Radians; 0 along -z, growing to the left. */
  yaw?: number;
  pitch?: number;
  health?: number;
  idleWarning?: boolean;
  frames?: number;
  /** Mean script time of a frame over the last second. */
  frameCpuMs?: number;
  drawCalls?: number;
  /** Own rays that hit a hero on this screen, and those of them that the server confirmed. */
  hitsPredicted?: number;
  hitsConfirmed?: number;
  /** False in the first moments on a level, while its light is still being worked out. */
  lit?: boolean;
}

export interface SimulateOptions {
  scenario?: "roam" | "range" | "match";
  map?: string;
  mode?: Mode;
  hero?: string;
  clients?: number;
  seconds?: number;
  seed?: number;
  /** One round trip in ms, or several separated by commas. */
  rtt?: number | string;
  jitter?: number;
  loss?: number;
  bandwidth?: number;
  link?: "datagram" | "tcp";
  /** `START_S:LENGTH_MS` */
  outage?: string;
  maxRewind?: number;
  /** Ticks from one snapshot to the next. */
  snapshotEvery?: number;
  /** A fixed interpolation delay in ms. */
  interpolation?: number | "auto";
  /** Mechanisms to switch off, separated by commas. */
  off?: string;
  syncTest?: boolean;
  backend?: Backend;
}

export interface Report {
  ticks: number;
  clientTicks: number;
  stateHash: string;
  mispredictions: number;
  starvedTicks: number;
  presses: number;
  pressesLost: number;
  pressesDoubled: number;
  minTickMs: number;
  maxTickMs: number;
  bufferTicksMax: number;
  bufferTicksEnd: number;
  inputDelayMs: number;
  stutter: number;
  correctionMetres: number;
  shots: number;
  clientHits: number;
  serverHits: number;
  disagreements: number;
  disagreementsByCause: Record<string, number>;
  projectileHits: number;
  projectileDisagreements: number;
  withheldShare: number;
  sightings: number;
  popIns: number;
  largestDatagram: number;
  blockedByMovers: number;
  rewoundPerShot: number;
  maxRewindMs: number;
  extrapolatedTicks: number;
  ridingTicks: number;
  meanSpeed: number;
  downBytesPerTick: number;
  upBytesPerTick: number;
  reelBytesPerTick: number;
  kills: number;
  killCams: number;
  winner: string | null;
  payloadProgress: number;
  abilityUses: Record<string, number>;
  stuck: number;
  escaped: number;
  desyncs: number;
  firstDesync: string | null;
}

export interface HindsightEvents {
  /** The first frame has been drawn. */
  ready: CustomEvent<{}>;
  kill: CustomEvent<{ killer: string | null; victim: string }>;
  matchend: CustomEvent<{ winner: string | null }>;
  error: CustomEvent<{ message: string }>;
  /** The lab shows something else. The query opens `lab.html` on it. */
  change: CustomEvent<{ query: string }>;
}

interface HindsightElement extends HTMLElement {
  /** Loads the client if need be, and starts or resumes. */
  play(): Promise<void>;
  pause(): void;
  /** Releases the WebGL context, the socket and the sound, and shows the poster again. */
  dispose(): void;
  addEventListener<K extends keyof HindsightEvents>(
    type: K, listener: (event: HindsightEvents[K]) => void, options?: boolean | AddEventListenerOptions): void;
  addEventListener<K extends keyof HTMLElementEventMap>(
    type: K, listener: (event: HTMLElementEventMap[K]) => void, options?: boolean | AddEventListenerOptions): void;
  addEventListener(...parameters: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<K extends keyof HindsightEvents>(
    type: K, listener: (event: HindsightEvents[K]) => void, options?: boolean | EventListenerOptions): void;
  removeEventListener<K extends keyof HTMLElementEventMap>(
    type: K, listener: (event: HTMLElementEventMap[K]) => void, options?: boolean | EventListenerOptions): void;
  removeEventListener(...parameters: Parameters<HTMLElement["removeEventListener"]>): void;
}

export interface HindsightGame extends HindsightElement {
  readonly stats: GameStats;
}

export interface HindsightLab extends HindsightElement {
  /** Advances a paused lab by one tick. */
  step(): void;
  /** Goes back one tick, for up to 5 s. */
  stepBack(): void;
  readonly stats: { state: string; scene?: Scene; tick?: number } & Partial<Report>;
}

/** Runs a server and clients on a simulated link, as the `simulate` command does.  */
export function simulate(options?: SimulateOptions): Promise<Report>;

/** Hashes many nested floating-point expressions and array accesses. Every backend and the JVM must agree on it. */
export function checkArithmetic(backend?: Backend): Promise<{ backend: string; hash: string }>;

declare global {
  interface HTMLElementTagNameMap {
    "hindsight-game": HindsightGame;
    "hindsight-lab": HindsightLab;
  }
}
