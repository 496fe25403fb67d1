import { simulate } from "hindsight-game";
import { createElement } from "react";
import { renderToString } from "react-dom/server";

console.log(typeof simulate, renderToString(createElement("hindsight-game", { bots: 5 })));
