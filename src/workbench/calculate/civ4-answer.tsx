import { useContext, useMemo } from "preact/hooks";
import { COMPONENT_NAMES } from "../../export/civ4-advice.js";
import { formatCsvFile } from "../../export/csv.js";
import { formatNumber } from "../../export/text.js";
import {
  CIV4_COMPONENTS,
  type Civ4Calendar,
  civ4Year,
  formatCiv4Year,
} from "../../games/civ4/score/index.js";
import { Chart, Legend, type Line } from "../controls/chart.js";
import { Icon } from "../controls/icon.js";
import { Figures } from "../controls/table.js";
import { download } from "../download.js";
import { seriesColors } from "../colors.js";
import { DarkContext } from "../viewing.js";
import { percentOf } from "../watch/scrubber.js";
import type { Civ4Answer } from "./civ4-form.js";
import { Stat } from "./fields.js";

interface AnswerProps {
  readonly answer: Civ4Answer;
  readonly calendar: Civ4Calendar | null;
}

export function Answer(props: AnswerProps) {
  return props.answer.won ? <Decided {...props.answer} /> : <Plan {...props} />;
}

function Decided({ won, scores: { scoreboard, win, loss, leader } }: Civ4Answer) {
  return (
    <>
      <dl class="stats">
        <Stat label="A win now" figure={formatNumber(win.total)}>
          Ranks with {leader.win.name}
        </Stat>
        <Stat label="A loss" figure={formatNumber(loss.total)}>
          Ranks with {leader.loss.name}
        </Stat>
        <Stat label="Scoreboard" figure={formatNumber(scoreboard.total)} />
      </dl>
      <section role="status">{won}</section>
      <section>
        <Figures
          label="Points from"
          rows={[
            ["Points from", "Scoreboard", "A win now", "A loss"],
            ...CIV4_COMPONENTS.map((part) => [
              COMPONENT_NAMES[part],
              ...[scoreboard, win, loss].map((points) => formatNumber(points[part])),
            ]),
          ]}
        />
      </section>
    </>
  );
}

function Plan({ answer, calendar }: AnswerProps) {
  const { scores, plan, gainsGiven, standingStill, land } = answer;
  const { rows, best, worth, breakEven, turnCost } = plan;
  const dark = useContext(DarkContext);
  const { x, lines } = useMemo(() => {
    const lineOf = (name: string, index: number, of = plan): Line => ({
      colors: seriesColors(name, index, dark),
      values: of.rows.map(({ win }) => win.total),
    });
    return {
      x: rows.map(({ turn }) => turn),
      lines: standingStill
        ? [lineOf("With these gains", 0), lineOf("Standing still", 1, standingStill)]
        : [lineOf("Standing still", 0)],
    };
  }, [answer, dark]);
  const dateOf = (turn: number) => (calendar ? `${formatCiv4Year(civ4Year(turn, calendar))}, ` : "");
  const rising = rows.length > 1 && best === rows.at(-1) ? ", and still rising" : "";
  const oneMore = [worth.win.citizen, worth.win.tile, worth.win.techByEra[0] ?? 0, worth.win.wonder];
  const units = ["a citizen", "a tile", "a point", "a wonder"];
  const table = CIV4_COMPONENTS.map((component, index) => [
    COMPONENT_NAMES[component],
    ...[scores.scoreboard, scores.win, turnCost].map((points) => formatNumber(points[component])),
    `${formatNumber(oneMore[index] ?? 0)} ${units[index] ?? ""}`,
    breakEven.each[component] === null ? "–" : formatNumber(breakEven.each[component]),
  ]);
  const csv = () =>
    formatCsvFile([
      ["turn", ...CIV4_COMPONENTS, "scoreboard", "win"],
      ...rows.map(({ turn, raw, scoreboard, win }) => [
        turn,
        ...CIV4_COMPONENTS.map((part) => raw[part]),
        scoreboard,
        win.total,
      ]),
    ]);
  return (
    <>
      <dl class="stats">
        <Stat label="A win now" figure={formatNumber(scores.win.total)}>
          Ranks with {scores.leader.win.name}
        </Stat>
        <Stat label="Best turn to win" figure={gainsGiven ? String(best.turn) : "–"}>
          {gainsGiven
            ? `${dateOf(best.turn)}for ${formatNumber(best.win.total)}${rising}`
            : "Fill in what you gain a turn"}
        </Stat>
        <Stat label="Scoreboard" figure={formatNumber(scores.scoreboard.total)}>
          A loss scores {formatNumber(scores.loss.total)}
        </Stat>
        <Stat label="An idle turn costs" figure={formatNumber(Math.max(0, turnCost.total))}>
          Off the score of a win
        </Stat>
      </dl>
      <section>
        <div class="chart-head">
          <h2>Score against the turn of victory</h2>
          <Legend lines={lines} />
        </div>
        <Chart
          label="A chart of the final score against the turn of victory"
          x={x}
          lines={lines}
          formatX={(turn) => `Turn ${turn}`}
        >
          {gainsGiven && (
            <div
              class="needle"
              style={{ left: percentOf(best.turn, { start: x[0] ?? 0, end: x.at(-1) ?? 0 }) }}
            />
          )}
        </Chart>
        <p class="subtitle">{land}</p>
      </section>
      <section>
        <Figures
          label="Points from"
          rows={[
            ["Points from", "Scoreboard", "A win now", "Lost a turn", "One more adds", "Gain to break even"],
            ...table,
          ]}
        />
        <button type="button" onClick={() => download("civ4-plan.csv", csv())}>
          <Icon name="download" /> The plan <span class="kind">CSV</span>
        </button>
      </section>
    </>
  );
}
