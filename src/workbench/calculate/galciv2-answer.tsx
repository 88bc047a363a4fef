import { useContext, useMemo } from "preact/hooks";
import { counted, formatNumber } from "../../export/text.js";
import {
  type GalCiv2Options,
  type GalCiv2Score,
  type GalCiv2Turn,
  scoreGalCiv2,
  scoreGalCiv2Sooner,
} from "../../games/galciv2/score/calculator.js";
import { everyTurn, MOST_TURNS } from "../../games/galciv2/score/every-turn.js";
import { GALCIV2_CURVES } from "../../games/galciv2/score/rules.js";
import { Chart, Legend } from "../controls/chart.js";
import { Figures } from "../controls/table.js";
import { useLasting } from "../hooks.js";
import { seriesColors } from "../colors.js";
import { DarkContext } from "../viewing.js";
import { signed, wordsOf } from "../words.js";
import { Stat } from "./fields.js";

const USUAL_TURNS_SOONER = 5;

interface AnswerProps {
  readonly turns: readonly GalCiv2Turn[];
  readonly options: GalCiv2Options;
  readonly score: GalCiv2Score;
}

export function Answer({ turns, options, score }: AnswerProps) {
  const dark = useContext(DarkContext);
  const [wanted, setWanted] = useLasting("turns sooner", USUAL_TURNS_SOONER);
  const mostSooner = Math.floor(score.lastTurn / 2);
  const turnsSooner = Math.min(wanted, mostSooner);
  const sooner = scoreGalCiv2Sooner(turns, turnsSooner, options);
  const { x, curves, earned } = useMemo(() => {
    const linesOf = (valuesOf: (curve: (typeof GALCIV2_CURVES)[number]) => number[]) =>
      GALCIV2_CURVES.map((curve, index) => ({
        colors: seriesColors(wordsOf(curve), index, dark),
        values: valuesOf(curve),
      }));
    // A line from one given turn to the next would show a rise that the score does not count.
    const drawn = score.lastTurn <= MOST_TURNS ? everyTurn(turns, "level") : turns;
    const stretches = scoreGalCiv2(drawn, options).turns;
    return {
      x: stretches.map(({ turn }) => turn),
      curves: linesOf((curve) => {
        let held = 0;
        return drawn.map((row) => (held = row[curve] ?? held));
      }),
      earned: linesOf((curve) =>
        stretches.map(({ turn, lastTurn, shares }) => shares[curve] / (lastTurn - turn + 1)),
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
        <label class="turn-picker">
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
          label="Curve"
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
