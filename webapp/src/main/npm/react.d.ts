import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { GameAttributes, HindsightEvents, HindsightGame, HindsightLab, LabAttributes } from "./hindsight.js";

export * from "./hindsight.js";

/** On a custom element, React 19 takes what follows `on` as the event's name, in the same letter case. */
type Listeners = { [Name in keyof HindsightEvents as `on${Name}`]?: (event: HindsightEvents[Name]) => void };

type Props<Element, Attributes> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & Attributes & Listeners;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "hindsight-game": Props<HindsightGame, GameAttributes>;
      "hindsight-lab": Props<HindsightLab, LabAttributes>;
    }
  }
}
