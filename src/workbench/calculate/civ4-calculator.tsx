import { useContext, useMemo, useState } from "preact/hooks";
import { formatCsvFile } from "../../export/csv.js";
import { formatNumber } from "../../export/text.js";
import type { Rules } from "../../rules/rules.js";
import {
  CIV4_COMPONENTS,
  CIV4_DIFFICULTIES,
  CIV4_ERAS,
  CIV4_SPEEDS,
  type Civ4Calendar,
  type Civ4Era,
  type Civ4Speed,
  civ4Setup,
  civ4Year,
  formatCiv4Year,
} from "../../games/civ4/score/index.js";
import { Chart, Legend, type Line } from "../controls/chart.js";
import { DiagnosticList } from "../controls/diagnostic-list.js";
import { Icon } from "../controls/icon.js";
import { download } from "../download.js";
import { baseNameOf } from "../file-names.js";
import { seriesLivery } from "../liveries.js";
import { DarkContext } from "../viewing.js";
import { percentOf } from "../watch/scrubber.js";
import type { Civ4Source } from "../worker/protocol.js";
import {
  answerOf,
  type Civ4Answer,
  type Civ4Form,
  COMPONENT_NAMES,
  civ4RulesOf,
  formOf,
} from "./civ4-form.js";
import { attempt, ChoiceField, Figures, NumberField, NumberInput, Stat } from "./fields.js";

const COLUMNS = { raw: "Yours", max: "Maximum", growth: "Gain a turn" } as const;

export function Civ4Calculator({ source, layers }: { source: Civ4Source | null; layers: readonly Rules[] }) {
  const file = source?.file;
  const rules = useMemo(() => civ4RulesOf(file, layers), [file, JSON.stringify(layers)]);
  const filled = useMemo(() => formOf(file, rules), [rules]);
  const [typed, setTyped] = useState<{ over: Civ4Form; changes: Partial<Civ4Form> } | null>(null);
  // Another file or other rules fill the form anew.
  const changes = typed?.over === filled ? typed.changes : {};
  const form = { ...filled, ...changes };
  const set = (more: Partial<Civ4Form>) => setTyped({ over: filled, changes: { ...changes, ...more } });
  const answer = useMemo(() => attempt(() => answerOf(form, rules)), [filled, typed]);

  const { edition } = form.calendar ?? {};
  const era = CIV4_ERAS.find(
    (choice) => civ4Setup({ edition, era: choice }).rules.initial.tech === form.initial.tech,
  );
  const setEra = (choice: Civ4Era) => set({ initial: civ4Setup({ edition, era: choice }).rules.initial });
  const setSpeed = (speed: Civ4Speed) =>
    set({
      calendar: { ...form.calendar, speed },
      endTurn: String(civ4Setup({ edition, speed }).rules.endTurn),
    });
  const players = file?.players.filter(({ alive }) => alive) ?? [];
  const columns = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];
  return (
    <div class="calculator">
      <div class="card inputs">
        <p class="subtitle">
          {source
            ? `Filled from ${baseNameOf(source.name)}.`
            : "An example. Drop a save or a map, or type your own."}{" "}
          The game shows yours and the maximum when you point at your name on the scoreboard.
        </p>
        {players.length > 0 && (
          <ChoiceField
            label="Player"
            choices={players.map(({ id }) => id)}
            nameOf={(id) => players.find((player) => player.id === id)?.name ?? id}
            value={form.player}
            onChange={(player) => set({ player, raw: formOf(file, rules, player).raw })}
          />
        )}
        <table class="entries">
          <thead>
            <tr>
              <td />
              {columns.map((column) => (
                <th scope="col" key={column}>
                  {COLUMNS[column]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {CIV4_COMPONENTS.map((component) => (
              <tr key={component}>
                <th scope="row">{COMPONENT_NAMES[component]}</th>
                {columns.map((column) => (
                  <td key={column}>
                    <NumberInput
                      label={`${COMPONENT_NAMES[component]}: ${COLUMNS[column].toLowerCase()}`}
                      value={form[column][component]}
                      onChange={(text) => set({ [column]: { ...form[column], [component]: text } })}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <div class="fields">
          <NumberField label="Turn" value={form.turn} onChange={(turn) => set({ turn })} />
          <NumberField label="Last turn" value={form.endTurn} onChange={(endTurn) => set({ endTurn })} />
          <ChoiceField label="Speed" choices={CIV4_SPEEDS} value={form.calendar?.speed} onChange={setSpeed} />
          <ChoiceField label="Starting era" choices={CIV4_ERAS} value={era} onChange={setEra} />
          <ChoiceField
            label="Difficulty"
            choices={CIV4_DIFFICULTIES}
            value={CIV4_DIFFICULTIES[form.difficulty ?? -1]}
            onChange={(choice) => set({ difficulty: CIV4_DIFFICULTIES.indexOf(choice) })}
          />
        </div>
        <DiagnosticList diagnostics={file?.diagnostics ?? []} />
      </div>
      <div class="card answer">
        {typeof answer === "string" ? (
          <p class="empty" role="status">
            {answer}
          </p>
        ) : (
          <Answer answer={answer} calendar={form.calendar} />
        )}
      </div>
    </div>
  );
}

function Answer({ answer, calendar }: { answer: Civ4Answer; calendar: Civ4Calendar | null }) {
  const { scores, plan, standingStill } = answer;
  const { rows, best, worth, breakEven, turnCost } = plan;
  const dark = useContext(DarkContext);
  const { x, lines } = useMemo(() => {
    const lineOf = (name: string, index: number, of = plan): Line => ({
      livery: seriesLivery(name, index, dark),
      values: of.rows.map(({ win }) => win.total),
    });
    return {
      x: rows.map(({ turn }) => turn),
      lines: standingStill
        ? [lineOf("With these gains", 0), lineOf("Standing still", 1, standingStill)]
        : [lineOf("A win", 0)],
    };
  }, [answer, dark]);
  const dateOf = (turn: number) => (calendar ? `${formatCiv4Year(civ4Year(turn, calendar))}, ` : "");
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
        <Stat label="Best turn to win" figure={String(best.turn)}>
          {dateOf(best.turn)}for {formatNumber(best.win.total)}
        </Stat>
        <Stat label="Scoreboard" figure={formatNumber(scores.scoreboard.total)}>
          A loss scores {formatNumber(scores.loss.total)}
        </Stat>
        <Stat label="An idle turn costs" figure={formatNumber(turnCost.total)}>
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
          <div
            class="needle"
            style={{ left: percentOf(best.turn, { start: x[0] ?? 0, end: x.at(-1) ?? 0 }) }}
          />
        </Chart>
      </section>
      <section>
        <Figures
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
