import * as z from "zod/mini";
import { parseOrRefuse } from "../../../model/schema-errors.js";
import type { Layer } from "../../../model/settings.js";
import { totalOf } from "./formula.js";
import { Civ4Rules } from "./settings.js";

/** Each leader, best first, with the share of a perfect scoreboard that a final score must exceed. */
const LADDER: readonly (readonly [share: number, name: string])[] = [
  [1.5, "Augustus Caesar"],
  [1.4, "Hammurabi"],
  [1.3, "Abraham Lincoln"],
  [1.2, "Charlemagne"],
  [1.1, "Winston Churchill"],
  [1.05, "Nelson Mandela"],
  [1.0, "Emperor Constantine"],
  [0.95, "Shaka Zulu"],
  [0.9, "Charles de Gaulle"],
  [0.85, "Simon Bolivar"],
  [0.8, "Lech Walesa"],
  [0.75, "Ivan the Terrible"],
  [0.7, "Henry VIII"],
  [0.65, "Herbert Hoover"],
  [0.6, "Louis XVI"],
  [0.55, "Neville Chamberlain"],
  [0.5, "Nero"],
  [0.4, "Warren G. Harding"],
  [0.3, "Ethelred the Unready"],
];

export interface Civ4Leader {
  readonly name: string;
  /** From 1, Augustus Caesar, to 20, Dan Quayle. */
  readonly rank: number;
}

const rankingSchema = z.object({ score: z.number(), rules: Civ4Rules });

/** The leader whom the game's closing screen compares a final score to. */
export function civ4Leader(score: number, rules: Layer<Civ4Rules> = {}): Civ4Leader {
  const { factors, victoryPercent } = parseOrRefuse(rankingSchema, { score, rules }, "The ranking").rules;
  const perfect = Math.floor(((100 + victoryPercent) * totalOf(factors)) / 100);
  const share = perfect > 0 ? score / perfect : 0;
  const rank = 1 + LADDER.filter(([bound]) => share <= bound).length;
  return { name: LADDER[rank - 1]?.[1] ?? "Dan Quayle", rank };
}
