import { useContext, useMemo, useState } from "preact/hooks";
import { counted, formatNumber } from "../../export/text.js";
import { type Rules, resolveRules } from "../../rules/rules.js";
import {
  type GalCiv2Options,
  type GalCiv2Score,
  type GalCiv2Turn,
  scoreGalCiv2,
  scoreGalCiv2Sooner,
} from "../../games/galciv2/score/calculator.js";
import { GALCIV2_CURVES, GALCIV2_READINGS, GALCIV2_VICTORIES } from "../../games/galciv2/score/rules.js";
import { Chart, Legend } from "../controls/chart.js";
import { Icon, IconButton } from "../controls/icon.js";
import { baseNameOf } from "../file-names.js";
import { seriesLivery } from "../liveries.js";
import { DarkContext } from "../viewing.js";
import { signed, wordsOf } from "../words.js";
import type { Result } from "../worker/protocol.js";
import { attempt, ChoiceField, Figures, NumberField, NumberInput, Stat } from "./fields.js";
import { EXAMPLE, type Milestone, turnsThrough } from "./milestones.js";

const READINGS = {
  rules: "As the rules in force say",
  galciv2: "Each turn divided twice",
  "galciv2-stardock": "Stardock’s, with a square root",
  "galciv2-legacy": "Before version 1.1",
} as const;
type Reading = keyof typeof READINGS;

const USUAL_TURNS_SOONER = 5;
const ENDINGS = ["none", ...GALCIV2_VICTORIES] as const;
const COLUMNS = ["turn", ...GALCIV2_CURVES] as const;

export function GalCiv2Calculator({ result, layers }: { result: Result | null; layers: readonly Rules[] }) {
  const inForce = useMemo(() => resolveRules(layers).rules.standings.galciv2, [JSON.stringify(layers)]);
  const [milestones, setMilestones] = useState(EXAMPLE);
  const [wanted, setWanted] = useState("");
  const [reading, setReading] = useState<Reading>("rules");
  const [ending, setEnding] = useState<(typeof ENDINGS)[number]>("none");
  const [difficulty = String(inForce.difficulty), setDifficulty] = useState<string | undefined>(undefined);

  const curves = result?.curves ?? new Map<string, GalCiv2Turn[]>();
  const player = curves.has(wanted) ? wanted : [...curves.keys()][0];
  const given = player === undefined ? undefined : curves.get(player);
  const answer = useMemo(
    () =>
      attempt(() => {
        const turns = given ?? turnsThrough(milestones);
        const rules = {
          ...inForce,
          ...(reading !== "rules" && GALCIV2_READINGS[reading]),
          difficulty: Number(difficulty),
        };
        const options = { victory: ending === "none" ? undefined : ending, rules };
        return { turns, options, score: scoreGalCiv2(turns, options) };
      }),
    [given, milestones, inForce, reading, ending, difficulty],
  );
  return (
    <div class="calculator">
      <div class="card inputs">
        <p class="subtitle">
          {result && given
            ? `Filled from ${baseNameOf(result.name)}.`
            : "An example. Type a few turns, and the curves run straight between them; or drop a table with these columns."}{" "}
          Population is in millions. This is a model: the game’s own formula is not public.
        </p>
        {!given && <Milestones rows={milestones} onChange={setMilestones} />}
        {curves.size > 1 && (
          <ChoiceField
            label="Player"
            choices={[...curves.keys()]}
            nameOf={(id) => result?.analysis.match.players.find((known) => known.id === id)?.name ?? id}
            value={player}
            onChange={setWanted}
          />
        )}
        <div class="fields">
          <ChoiceField label="Victory" choices={ENDINGS} value={ending} onChange={setEnding} />
          <NumberField label="Difficulty" value={difficulty} onChange={setDifficulty} />
        </div>
        <ChoiceField
          label="Reading of the sources"
          choices={Object.keys(READINGS) as Reading[]}
          nameOf={(choice) => READINGS[choice]}
          value={reading}
          onChange={setReading}
        />
      </div>
      <div class="card answer">
        {typeof answer === "string" ? (
          <p class="empty" role="status">
            {answer}
          </p>
        ) : (
          <Answer {...answer} />
        )}
      </div>
    </div>
  );
}

function Milestones({
  rows,
  onChange,
}: {
  rows: readonly Milestone[];
  onChange: (rows: readonly Milestone[]) => void;
}) {
  const replace = (index: number, ...more: Milestone[]) =>
    onChange([...rows.slice(0, index), ...more, ...rows.slice(index + 1)]);
  const last = rows.at(-1);
  return (
    <>
      <table class="entries milestones">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th scope="col" key={column}>
                {wordsOf(column)}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {COLUMNS.map((column) => (
                <td key={column}>
                  <NumberInput
                    label={`${wordsOf(column)}, row ${index + 1}`}
                    value={row[column]}
                    onChange={(text) => replace(index, { ...row, [column]: text })}
                  />
                </td>
              ))}
              <td>
                {rows.length > 1 && (
                  <IconButton icon="close" label={`Remove row ${index + 1}`} onClick={() => replace(index)} />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <button
        type="button"
        onClick={() => last && replace(rows.length, { ...last, turn: String(Number(last.turn) + 48) })}
      >
        <Icon name="plus" /> Add a turn
      </button>
    </>
  );
}

interface AnswerProps {
  readonly turns: readonly GalCiv2Turn[];
  readonly options: GalCiv2Options;
  readonly score: GalCiv2Score;
}

function Answer({ turns, options, score }: AnswerProps) {
  const dark = useContext(DarkContext);
  const [wanted, setWanted] = useState(USUAL_TURNS_SOONER);
  const mostSooner = Math.floor(score.lastTurn / 2);
  const turnsSooner = Math.min(wanted, mostSooner);
  const sooner = scoreGalCiv2Sooner(turns, turnsSooner, options);
  const { x, curves, earned } = useMemo(() => {
    const linesOf = (valuesOf: (curve: (typeof GALCIV2_CURVES)[number]) => number[]) =>
      GALCIV2_CURVES.map((curve, index) => ({
        livery: seriesLivery(wordsOf(curve), index, dark),
        values: valuesOf(curve),
      }));
    return {
      x: score.turns.map(({ turn }) => turn),
      curves: linesOf((curve) => {
        let held = 0;
        return turns.map((row) => (held = row[curve] ?? held));
      }),
      earned: linesOf((curve) =>
        score.turns.map(({ turn, lastTurn, shares }) => shares[curve] / (lastTurn - turn + 1)),
      ),
    };
  }, [score, dark]);
  const against = (total: number) =>
    `${signed(Number(((100 * (total - score.total)) / (score.total || 1)).toFixed(1)))}%`;
  const formatX = (turn: number) => `Turn ${turn}`;
  return (
    <>
      <dl class="stats">
        <Stat label="Score" figure={formatNumber(score.total)}>
          After {counted(score.lastTurn, "turn")}
        </Stat>
        <Stat label="Half earned by" figure={score.halfTurn === null ? "–" : `Turn ${score.halfTurn}`} />
        <Stat label="Had it come sooner" figure={formatNumber(sooner.total)}>
          {against(sooner.total)}, ending sooner too
        </Stat>
        <Stat label="And played to the same end" figure={formatNumber(sooner.totalAtSameEnd)}>
          {against(sooner.totalAtSameEnd)}
        </Stat>
      </dl>
      <section>
        <label class="slider">
          <span>{counted(turnsSooner, "turn")} sooner</span>
          <input
            type="range"
            aria-label="Turns sooner"
            min={0}
            max={mostSooner}
            value={turnsSooner}
            onInput={({ currentTarget }) => setWanted(currentTarget.valueAsNumber)}
          />
        </label>
      </section>
      <section>
        <div class="chart-head">
          <h2>The curves</h2>
          <Legend lines={curves} />
        </div>
        <Chart label="A chart of the four curves by turn" x={x} lines={curves} formatX={formatX} />
        <h2>What each turn earned</h2>
        <Chart
          label="A chart of what each curve earned on each turn"
          x={x}
          lines={earned}
          formatX={formatX}
          logarithmic
        />
      </section>
      <section>
        <Figures
          rows={[
            ["Curve", "Points earned", "Component the game may show"],
            ...GALCIV2_CURVES.map((curve) => [
              wordsOf(curve),
              formatNumber(score.shares[curve]),
              formatNumber(score.components[curve]),
            ]),
          ]}
        />
      </section>
    </>
  );
}
