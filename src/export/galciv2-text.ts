// The GalCiv II calculator's answer, for people.
import type { Reading } from "../games/galciv2/score/readings.js";
import { counted, formatNumber } from "./text.js";
import { formatTable } from "./text-table.js";
import { GALCIV2_CURVES } from "../games/galciv2/score/rules.js";
import { formatCsv } from "./csv.js";

export const MODEL_NOTE = "This is a model: the game's own formula is not public.";

export function formatReadings(readings: readonly Reading[], difficulty: number, victory?: string): string {
  const [first] = readings;
  if (!first) return "";
  const ending = victory
    ? `${victory} victory (x${Number(first.victoryMultiplier.toPrecision(6))})`
    : "no victory";
  const each = (cells: (reading: Reading) => (string | number)[]) => readings.flatMap(cells);
  const percent = (part: number, whole: number) =>
    whole > 0 ? Number(((100 * part) / whole).toFixed(1)) : 0;

  const points = formatTable([
    ["", ...each(({ reading }) => [reading, "%", "component"])],
    ...GALCIV2_CURVES.map((curve) => [
      curve,
      ...each(({ shares, total, components }) => [
        shares[curve],
        percent(shares[curve], total),
        components[curve],
      ]),
    ]),
    ["total", ...each(({ total }) => [total, "", ""])],
  ]);
  const timing = formatTable([
    ["", ...each(({ reading }) => [reading])],
    ["half was earned by turn", ...each(({ halfTurn }) => [halfTurn ?? "-"])],
    ["the last turn earned", ...each(({ turns }) => [turns.at(-1)?.earned ?? 0])],
    ["total / components", ...each(({ frontLoading }) => [frontLoading?.toPrecision(3) ?? "-"])],
  ]);
  const sooner = formatTable([
    ["turns sooner", ...each(({ reading }) => [reading, "gain %", "played on"])],
    ...first.sooner.map(({ turnsSooner }, index) => [
      turnsSooner,
      ...each(({ sooner, total }) => {
        const { total: early = 0, totalAtSameEnd = 0 } = sooner[index] ?? {};
        return [early, percent(early - total, total), totalAtSameEnd];
      }),
    ]),
  ]);
  return [
    `Galactic Civilizations II score: ${formatNumber(first.total)}\n${counted(first.lastTurn, "turn")}, difficulty ${difficulty}, ${ending}. ${MODEL_NOTE}\n`,
    `Points by curve, and the components that the game is thought to show\n${points}`,
    `How front-loaded it was\n${timing}`,
    ...(first.sooner.length > 0
      ? [
          `The same curves reached sooner: with the end as much sooner, and played on to the same end\n${sooner}`,
        ]
      : []),
  ].join("\n");
}

export function turnsCsv({ turns }: Reading): string {
  return formatCsv([
    ["turn", "lastTurn", ...GALCIV2_CURVES, "earned", "total"],
    ...turns.map(({ turn, lastTurn, shares, earned, total }) => [
      turn,
      lastTurn,
      ...Object.values(shares),
      earned,
      total,
    ]),
  ]);
}
