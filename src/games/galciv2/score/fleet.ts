import * as z from "zod/mini";
import { parseOrRefuse } from "../../../model/schema-errors.js";
import { numberIn } from "../../../model/settings.js";
import { sum } from "../../../systems/standings/scorer.js";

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
