// What the lists beside the map can do to it and to the playhead.
import { createContext } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { MatchSummary } from "../../analysis/analysis.js";
import type { Battle } from "../../model/outcomes.js";
import type { War } from "../../systems/wars/wars.js";
import { useProvided } from "../hooks.js";
import { useViewing } from "../viewing.js";
import type { Span } from "./playhead.js";
import { stepTicksOf } from "./stops.js";

/** A swing or a finding: a stretch of the match over which `player`'s chance moved. */
export interface Passage extends Span {
  readonly player: string;
  readonly battle: number | null;
  /** Shown while it plays. A row that has the sentence in sight already gives none. */
  readonly caption?: string;
}

/** What the map and the lists dwell on. */
interface Choice {
  readonly chosen: Battle | undefined;
  readonly passage: Passage | undefined;
  readonly war: War | undefined;
}

/** Each of these also brings what it moves into sight. */
export interface Stage extends Choice {
  /** Pauses at `t`, which is the battle's end unless given. */
  readonly onChoose: (battle: Battle | undefined, t?: number) => void;
  /** Goes to its start. */
  readonly onChooseWar: (war: War | undefined) => void;
  readonly onPlay: (passage: Passage) => void;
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

/** The same in every run of a match that has the war. */
export const idOfWar = ({ start, players }: War) => JSON.stringify([start, players]);

/** When a viewer can know that a war is over. Its last blow looks like any other, unless a side fell by it. */
export function closeOf({ end, closedAt, fallen }: War): number {
  return fallen.length > 0 ? end : (closedAt ?? Infinity);
}

interface Chooser extends Choice {
  readonly choose: Stage["onChoose"];
  readonly chooseWar: Stage["onChooseWar"];
  readonly play: Stage["onPlay"];
}

type Kept = Span & { readonly battle?: number | null; readonly passage?: Passage; readonly war?: string };

/** A choice lasts for as long as the playhead stays with it. */
export function useChoice(): Chooser {
  const { analysis, playhead, noSpoilers } = useViewing();
  const [choice, setChoice] = useState<Kept | null>(null);
  // The start, to which No spoilers goes back, may lie within what was chosen.
  useLayoutEffect(() => setChoice((latest) => (noSpoilers ? null : latest)), [noSpoilers]);
  const holds = () => choice !== null && choice.start <= playhead.t && playhead.t <= choice.end;
  useLayoutEffect(() => {
    function letGo() {
      if (!holds()) setChoice((latest) => (latest === choice ? null : latest));
    }
    letGo();
    return playhead.subscribe(letGo);
  }, [choice]);

  const battleOf = (battle?: number | null) => analysis.battles.find(({ id }) => id === battle);
  const held = holds() ? choice : null;
  return {
    chosen: battleOf(held?.battle),
    passage: held?.passage,
    war: held?.war === undefined ? undefined : analysis.wars.find((war) => idOfWar(war) === held.war),
    chooseWar(war) {
      if (war) playhead.seek(war.start);
      setChoice(war ? { war: idOfWar(war), start: war.start, end: closeOf(war) } : null);
    },
    choose(battle, t = battle?.end) {
      if (t !== undefined) {
        playhead.pause();
        playhead.seek(t);
      }
      setChoice(
        battle ? { battle: battle.id, ...clipOf({ ...battle, end: playhead.t }, analysis.match) } : null,
      );
    },
    play(passage) {
      playhead.playThrough(passage);
      const { start, end } = battleOf(passage.battle) ?? passage;
      const both = { start: Math.min(start, passage.start), end: Math.max(end, passage.end) };
      // A copy, so that playing the same one again is a change too.
      setChoice({ battle: passage.battle, passage: { ...passage }, ...clipOf(both, analysis.match) });
    },
  };
}
