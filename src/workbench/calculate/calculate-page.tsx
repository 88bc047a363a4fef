import type { Calculator, Session } from "../session.js";
import { OtherTabs } from "../work/other-tabs.js";
import { namesIn, rulesIn, stackOf } from "../work/rule-stack.js";
import { UndoButtons } from "../work/undo-buttons.js";
import { Civ4Calculator } from "./civ4-calculator.js";
import { GalCiv2Calculator } from "./galciv2-calculator.js";

const GAMES = {
  civ4: ["Civilization IV", "What a win is worth, and when to take it."],
  galciv2: ["Galactic Civilizations II", "What each turn earned, and what getting there sooner is worth."],
} as const;

export function CalculatePage({ session }: { session: Session }) {
  const { work } = session;
  const { result, calculator, reportedCiv4 } = session.state;
  const stack = stackOf(work.now.tuning, result?.given);
  const layers = rulesIn(stack);
  return (
    <>
      <div class="headline">
        <div>
          <h1>{GAMES[calculator][0]}</h1>
          <p class="result">{GAMES[calculator][1]}</p>
          {stack.length > 0 && <p class="facts">Rules: {namesIn(stack)}</p>}
        </div>
        <div class="buttons">
          <div class="segments" role="group" aria-label="Game">
            {(Object.keys(GAMES) as Calculator[]).map((id) => (
              <button
                type="button"
                key={id}
                aria-pressed={id === calculator}
                onClick={() => session.update({ calculator: id })}
              >
                {GAMES[id][0]}
              </button>
            ))}
          </div>
          <UndoButtons work={work} />
        </div>
      </div>
      <OtherTabs work={work} />
      {calculator === "civ4" ? (
        <Civ4Calculator work={work} source={work.now.civ4 ?? reportedCiv4} layers={layers} />
      ) : (
        <GalCiv2Calculator work={work} result={result} layers={layers} />
      )}
    </>
  );
}
