import { useMemo, useState } from "preact/hooks";
import type { Analysis, Series } from "../../engine/analysis.js";
import { formatSeconds } from "../../model/clock.js";
import { Chart, Legend, type Line } from "../controls/chart.js";
import { indexAt } from "../sorted.js";
import { useHorizon, useViewing } from "../viewing.js";
import { Needle, useShownSpan } from "../watch/scrubber.js";
import { wordsOf } from "../words.js";

const SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800];
const CLOCK_STEPS = [...SECONDS, ...Array.from({ length: 34 }, (_, power) => 3600 * 2 ** power)];
const MOST_LINES = 24;

/** The score, or one of its parts, over the match. With `before`, that run's scores lie faintly underneath. */
export function StandingsChart({ before }: { before?: Analysis }) {
  const { analysis, liveries, playhead } = useViewing();
  const { match, standings } = analysis;
  const span = useShownSpan();
  const horizon = useHorizon();
  const parts = [...new Set(standings.final.flatMap((row) => Object.keys(row.parts)))];
  const [wanted, setWanted] = useState<string | undefined>(undefined);
  const part = parts.find((name) => name === wanted);

  const turns = match.clock === "turns";
  const known = indexAt(standings.t, horizon, (t) => t) + 1;
  const { x, lines } = useMemo(() => {
    const ticks = standings.t.slice(0, known);
    if (span.end > (ticks.at(-1) ?? Infinity)) ticks.push(span.end);
    const best = new Set(standings.final.slice(0, MOST_LINES).map(({ player }) => player));
    const players = match.players.filter(({ id }) => best.has(id));
    const linesOf = (run: Analysis, faint: boolean) =>
      players.map(({ id }): Line => {
        const series = seriesOf(run, id, part);
        const values = ticks.map((t, index) =>
          index < known ? series[indexAt(run.standings.t, t, (at) => at)] : null,
        );
        return { livery: liveries(id), faint, values: values.map((value) => value ?? null) };
      });
    return {
      x: turns ? ticks : ticks.map((t) => (t - match.start) / match.ticksPerSecond),
      lines: [...(before ? linesOf(before, true) : []), ...linesOf(analysis, false)],
    };
  }, [analysis, before, liveries, part, known, span.end]);

  if (standings.final.length === 0) return <p class="empty">Nobody is ranked under these rules.</p>;
  return (
    <div class="standings-chart">
      <div class="chart-head">
        {parts.length > 1 ? (
          <select
            aria-label="What the chart shows"
            value={part === undefined ? -1 : parts.indexOf(part)}
            onChange={({ currentTarget }) => setWanted(parts[Number(currentTarget.value)])}
          >
            <option value={-1}>Score</option>
            {parts.map((name, index) => (
              <option key={name} value={index}>
                {wordsOf(name)}
              </option>
            ))}
          </select>
        ) : (
          <h2>Score</h2>
        )}
        <Legend lines={lines} />
      </div>
      <Chart
        label={`A chart of each player’s ${part ?? "score"} over the match`}
        x={x}
        lines={lines}
        formatX={turns ? (turn) => `Turn ${Math.floor(turn)}` : formatSeconds}
        stepsX={turns ? undefined : CLOCK_STEPS}
        onPick={(at) => playhead.seek(turns ? at : match.start + at * match.ticksPerSecond)}
      >
        {span.end > span.start && <Needle playhead={playhead} span={span} />}
      </Chart>
    </div>
  );
}

function seriesOf({ standings }: Analysis, player: string, part: string | undefined): Series {
  const own = <T,>(record: Readonly<Record<string, T>> | undefined, key: string) =>
    record && Object.hasOwn(record, key) ? record[key] : undefined;
  return (part === undefined ? own(standings.scores, player) : own(own(standings.parts, player), part)) ?? [];
}
