import { useMemo } from "preact/hooks";
import type { StandingsHistory } from "../../analysis/analysis.js";
import { timeOf } from "../../analysis/narrate.js";
import { leadChangesOf } from "../../analysis/race.js";
import { biggestBattles } from "../../analysis/tallies.js";
import { Emblem } from "../controls/emblem.js";
import { useStore } from "../hooks.js";
import { useHoldsBack, useHorizon, useViewing } from "../viewing.js";
import type { Playhead, Span } from "./playhead.js";
import { stepTicksOf } from "./stops.js";

const MOST_BATTLES = 150;
/** Of changes of lead that are closer than this share of the scrubber, only the last is marked. */
const LEAD_GAP = 1 / 64;

/** The time that the scrubber and the chart span. Without spoilers it grows in steps that say nothing of the end. */
export function useShownSpan(): Span {
  const { playhead, noSpoilers, analysis } = useViewing();
  const { start, end } = analysis.match;
  const first = 10 * stepTicksOf(analysis.match);
  const shownEnd = useStore(playhead, () => {
    if (!noSpoilers || (playhead.seen >= end && !playhead.timeline.growing)) return end;
    return start + first * 2 ** Math.max(0, Math.ceil(Math.log2((1.1 * (playhead.seen - start)) / first)));
  });
  return { start, end: shownEnd };
}

export function percentOf(t: number, { start, end }: Span): string {
  return `${end > start ? (100 * (t - start)) / (end - start) : 100}%`;
}

export function stretchOf({ start, end }: Span, span: Span) {
  return { left: percentOf(start, span), width: percentOf(span.start + end - start, span) };
}

/** A line at the playhead, across whatever holds it. */
export function Needle({ playhead, span }: { playhead: Playhead; span: Span }) {
  return <div class="needle" style={{ left: useStore(playhead, () => percentOf(playhead.t, span)) }} />;
}

export function Scrubber() {
  const { playhead, analysis, colorsOf } = useViewing();
  const span = useShownSpan();
  const horizon = useHorizon();
  const holdsBack = useHoldsBack();
  const past = useMemo(
    () => biggestBattles({ battles: analysis.battles.filter(({ end }) => end <= horizon) }, MOST_BATTLES),
    [analysis, horizon],
  );
  // The highlights are the best of the whole match, so they tell what it has in store.
  const highlights = holdsBack ? [] : analysis.highlights.filter(({ end }) => end <= horizon);
  const leads: StandingsHistory["leadChanges"][number][] = [];
  for (const change of leadChangesOf(analysis)
    .filter(({ t }) => t <= horizon)
    .reverse()) {
    if ((leads.at(-1)?.t ?? Infinity) - change.t > LEAD_GAP * (span.end - span.start)) leads.push(change);
  }
  return (
    <div class="scrubber">
      <Slider span={span} />
      <div class="scrubber-marks" aria-hidden="true">
        {past.map((battle) => (
          <i
            key={battle.id}
            class="battle-mark"
            style={{
              left: percentOf((battle.start + battle.end) / 2, span),
              height: `${4 + 18 * Math.sqrt(battle.value / (past[0]?.value || 1))}px`,
              background: colorsOf(battle.winner).color,
            }}
          />
        ))}
        {highlights.map((clip) => (
          <i key={clip.start} class="highlight-mark" style={stretchOf(clip, span)} />
        ))}
        {leads.reverse().map(({ t, player }) => (
          <i key={t} class="lead-mark" style={{ left: percentOf(t, span) }}>
            <Emblem colors={colorsOf(player)} />
          </i>
        ))}
      </div>
      <Needle playhead={playhead} span={span} />
    </div>
  );
}

/** Without spoilers it reaches only as far as has been seen: one that went further could be dragged past the end. */
function Slider({ span }: { span: Span }) {
  const { playhead, analysis, noSpoilers } = useViewing();
  const t = useStore(playhead, () => playhead.t);
  const reach = useStore(playhead, () => (noSpoilers ? playhead.seen : span.end));
  return (
    <div class={reach < span.end ? "slider open-ended" : "slider"} style={{ width: percentOf(reach, span) }}>
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={timeOf(analysis.match, t)}
        min={span.start}
        max={reach}
        step="any"
        value={t}
        onInput={({ currentTarget }) => playhead.seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
