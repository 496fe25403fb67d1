// Only compiled: what the package's types must accept, and what they must refuse.
import { simulate } from "hindsight-game";
import "hindsight-game/react";

const game = document.querySelector("hindsight-game")!;
const onKill = (event: CustomEvent<{ victim: string }>) => event.detail.victim.length;
game.addEventListener("kill", onKill, { once: true });
game.removeEventListener("kill", onKill);
game.addEventListener("keydown", (event) => event.code);
game.stats.position?.[2].toFixed();
document.createElement("hindsight-lab").step();
(await simulate({ scenario: "range" })).shots.toFixed();

<hindsight-game hero="kite" map="my_own" lag="80" className="wide" onmatchend={({ detail }) => detail.winner?.length} />;
<hindsight-lab scene="peeking" snapshot-every={3} interpolation={100} controls="none" />;

// @ts-expect-error: no such hero
<hindsight-game hero="nobody" />;
// @ts-expect-error: the game has no scenes
<hindsight-game scene="rewind" />;
// @ts-expect-error: a kill has no winner
<hindsight-game onkill={({ detail }) => detail.winner} />;
// @ts-expect-error: no such key
game.stats.nothing;
