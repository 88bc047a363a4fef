import * as z from "zod/mini";
import { parseOrRefuse } from "../../../model/schema-errors.js";
import { numberIn } from "../../../model/settings.js";
import { sum } from "../../../systems/standings/scorer.js";
import { refuse } from "../../../model/diagnostics.js";
import type { GalCiv2Turn } from "./calculator.js";

/** Living ships of one design. */
export interface GalCiv2Ships {
  /** 1 unless given. */
  readonly count?: number;
  readonly attack: number;
  readonly defence: number;
  readonly hitPoints: number;
  /** The military starbases that cover these ships. */
  readonly starbases?: number;
  /** Attack and defence that each starbase adds to each ship: 64, a full set of modules, unless given. */
  readonly starbaseBonus?: number;
}

const amount = numberIn();
const Fleet = z.array(
  z.object({
    count: z._default(amount, 1),
    attack: amount,
    defence: amount,
    hitPoints: amount,
    starbases: z._default(amount, 0),
    starbaseBonus: z._default(amount, 64),
  }),
);

/** The military rating of a fleet: attack + defence + hit points / 10 over its ships, with starbase bonuses. */
export function galciv2Might(fleet: readonly GalCiv2Ships[]): number {
  return sum(
    parseOrRefuse(Fleet, fleet, "The fleet").map(
      (ships) =>
        ships.count *
        (ships.attack + ships.defence + ships.hitPoints / 10 + ships.starbases * ships.starbaseBonus),
    ),
  );
}

/** The curves with `might` added to the military from a turn on. */
export function withFleet(turns: readonly GalCiv2Turn[], might: number, from: number): GalCiv2Turn[] {
  const end = turns.at(-1)?.turn ?? 1;
  if (from < 1 || from > end)
    refuse("bad-value", `--fleet-turn is ${from}; the curves cover turns 1 to ${end}.`);
  const all = turns.some(({ turn }) => turn === from) ? [...turns] : [...turns, { turn: from }];
  let held = 0;
  return all
    .sort((a, b) => a.turn - b.turn)
    .map((row) => {
      held = row.military ?? held;
      return { ...row, military: held + (row.turn >= from ? might : 0) };
    });
}
