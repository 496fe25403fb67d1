import "hindsight-game/react";
import type { HindsightGame } from "hindsight-game";
import { StrictMode, useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";

function Page() {
  const game = useRef<HindsightGame>(null);
  const [mounts, setMounts] = useState(0);
  const [starts, setStarts] = useState(0);

  useEffect(() => {
    const element = game.current;
    setMounts((count) => count + 1);
    element?.play();
    return () => element?.dispose();
  }, []);

  return (
    <>
      <output>{`mounts ${mounts}, starts ${starts}`}</output>
      <hindsight-game ref={game} autoplay map="arena" mode="deathmatch" bots={1} scale={0.3} onready={() => setStarts((count) => count + 1)} />
    </>
  );
}

createRoot(document.querySelector("main")!).render(<StrictMode><Page /></StrictMode>);
