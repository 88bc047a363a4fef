import { useLayoutEffect, useState } from "preact/hooks";
import type { SessionState } from "../session.js";
import { layersIn } from "../worker/protocol.js";
import { Civ4Calculator } from "./civ4-calculator.js";
import { GalCiv2Calculator } from "./galciv2-calculator.js";

const GAMES = {
  civ4: ["Civilization IV", "What a win is worth, and when to take it."],
  galciv2: ["Galactic Civilizations II", "What each turn earned, and what getting there sooner is worth."],
} as const;
type Game = keyof typeof GAMES;

export function CalculatePage({ state: { result, civ4, stack } }: { state: SessionState }) {
  const fitting: Game = !civ4 && result && result.curves.size > 0 ? "galciv2" : "civ4";
  const [game, setGame] = useState<Game>(fitting);
  useLayoutEffect(() => setGame(fitting), [fitting, civ4]);
  const layers = layersIn(stack);
  return (
    <>
      <div class="headline">
        <div>
          <h1>{GAMES[game][0]}</h1>
          <p class="result">{GAMES[game][1]}</p>
        </div>
        <div class="segments" role="group" aria-label="Game">
          {(Object.keys(GAMES) as Game[]).map((id) => (
            <button type="button" key={id} aria-pressed={id === game} onClick={() => setGame(id)}>
              {GAMES[id][0]}
            </button>
          ))}
        </div>
      </div>
      {/* Both stay in the page, so that what was typed into one outlasts a look at the other. */}
      <div hidden={game !== "civ4"}>
        <Civ4Calculator source={civ4} layers={layers} />
      </div>
      <div hidden={game !== "galciv2"}>
        <GalCiv2Calculator result={result} layers={layers} />
      </div>
    </>
  );
}
