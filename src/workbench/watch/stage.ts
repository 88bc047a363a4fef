// What the lists beside the map can do to it and to the playhead.
import { createContext } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { MatchSummary } from "../../analysis/analysis.js";
import type { Battle, Swing } from "../../model/outcomes.js";
import { useProvided } from "../hooks.js";
import { useViewing } from "../viewing.js";
import type { Span } from "./playhead.js";
import { stepTicksOf } from "./stops.js";

/** Each of these also brings what it moves into sight. */
export interface Stage {
  readonly chosen: Battle | undefined;
  readonly onChoose: (battle: Battle | undefined) => void;
  readonly onSwing: (swing: Pick<Swing, "battle" | "end">) => void;
  readonly onWatch: (battle: Battle) => void;
  readonly onGoTo: (t: number) => void;
  readonly onPlayClips: (clips: readonly Span[]) => void;
}

export const StageContext = createContext<Stage | null>(null);
export const useStage = () => useProvided(StageContext);

/** A battle, with a moment before and after it. */
export function clipOf({ start, end }: Span, match: MatchSummary): Span {
  const margin = stepTicksOf(match) / 4;
  return { start: start - margin, end: Math.min(match.end, end + margin) };
}

type Choose = (battle: Battle | undefined, t?: number) => void;

/**
 * The battle that the map and the list dwell on, for as long as the playhead stays with it. Choosing pauses at `t`,
 * which is the battle's end unless given.
 */
export function useChosenBattle(): [Battle | undefined, Choose] {
  const { analysis, playhead } = useViewing();
  const [choice, setChoice] = useState<(Span & { readonly id: number }) | null>(null);
  const holds = () => choice !== null && choice.start <= playhead.t && playhead.t <= choice.end;
  useLayoutEffect(() => {
    function letGo() {
      if (!holds()) setChoice(null);
    }
    letGo();
    return playhead.subscribe(letGo);
  }, [choice]);

  const choose: Choose = (battle, t = battle?.end) => {
    if (t !== undefined) {
      playhead.pause();
      playhead.seek(t);
    }
    setChoice(battle ? { id: battle.id, ...clipOf({ ...battle, end: playhead.t }, analysis.match) } : null);
  };
  return [holds() ? analysis.battles.find(({ id }) => id === choice?.id) : undefined, choose];
}
