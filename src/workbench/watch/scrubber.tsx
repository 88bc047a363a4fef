import { useMemo } from "preact/hooks";
import type { StandingsHistory } from "../../analysis/match-history.js";
import { biggestBattles, timeOf } from "../../export/sentences.js";
import { Emblem } from "../controls/emblem.js";
import { useStore } from "../hooks.js";
import { useHorizon, useViewing } from "../viewing.js";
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

/** A line at the playhead, across whatever holds it. */
export function Needle({ playhead, span }: { playhead: Playhead; span: Span }) {
  return <div class="needle" style={{ left: useStore(playhead, () => percentOf(playhead.t, span)) }} />;
}

export function Scrubber() {
  const { playhead, analysis, liveries } = useViewing();
  const span = useShownSpan();
  const horizon = useHorizon();
  const battles = useMemo(() => biggestBattles(analysis, MOST_BATTLES), [analysis]);
  const past = battles.filter(({ end }) => end <= horizon);
  const leads: StandingsHistory["leadChanges"][number][] = [];
  for (const change of analysis.standings.leadChanges.filter(({ t }) => t <= horizon).reverse()) {
    if ((leads.at(-1)?.t ?? Infinity) - change.t > LEAD_GAP * (span.end - span.start)) leads.push(change);
  }
  const stretch = ({ start, end }: Span) => ({
    left: percentOf(start, span),
    width: percentOf(span.start + end - start, span),
  });
  return (
    <div class="scrubber">
      <div class="scrubber-marks" aria-hidden="true">
        {past.map((battle) => (
          <i
            key={battle.id}
            class="battle-mark"
            style={{
              left: percentOf((battle.start + battle.end) / 2, span),
              height: `${4 + 18 * Math.sqrt(battle.value / (past[0]?.value || 1))}px`,
              background: liveries(battle.winner).color,
            }}
          />
        ))}
        {analysis.highlights
          .filter(({ end }) => end <= horizon)
          .map((clip) => (
            <i key={clip.start} class="highlight-mark" style={stretch(clip)} />
          ))}
        {leads.reverse().map(({ t, player }) => (
          <i key={t} class="lead-mark" style={{ left: percentOf(t, span) }}>
            <Emblem livery={liveries(player)} />
          </i>
        ))}
      </div>
      <Slider span={span} />
      <Needle playhead={playhead} span={span} />
    </div>
  );
}

function Slider({ span }: { span: Span }) {
  const { playhead, analysis } = useViewing();
  const t = useStore(playhead, () => playhead.t);
  return (
    <input
      type="range"
      aria-label="Time"
      aria-valuetext={timeOf(analysis.match, t)}
      min={span.start}
      max={span.end}
      step="any"
      onPointerDown={() => playhead.setScrubbing(true)}
      onPointerUp={() => playhead.setScrubbing(false)}
      onPointerCancel={() => playhead.setScrubbing(false)}
      onBlur={() => playhead.setScrubbing(false)}
      value={t}
      onInput={({ currentTarget }) => playhead.seek(currentTarget.valueAsNumber)}
    />
  );
}
