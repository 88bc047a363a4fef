// Notices when the rules and the game disagree on whether ground matters.
import { type Diagnostic, warning } from "../../model/diagnostics.js";
import type { BattleRules } from "./settings.js";

export interface Signs {
  deaths: number;
  heads: number;
  /** Whether the game records who holds what. */
  territory: boolean;
  /** The recorded plots that were taken in fights. */
  captures: number;
}

/** Where units die one by one, or in small stacks, their losses do say who won. */
const LEAST_HEADS_A_DEATH = 10;

export function adviceOn(signs: Signs, { groundPercent }: BattleRules, hearsBorders: boolean): Diagnostic[] {
  if (groundPercent > 0 && signs.territory && !hearsBorders) {
    const message = `Ground decides battles under these rules, but alone they hear of no border. Use createMatch from "warscore".`;
    return [warning("no-borders", message)];
  }
  if (groundPercent > 0 || signs.captures < 2 || signs.heads < LEAST_HEADS_A_DEATH * signs.deaths) return [];
  const message = `Troops die in numbers for recorded plots, but these rules judge battles by losses alone. Use the preset "territory": --rules territory, or { "extends": ["territory"] }.`;
  return [warning("territory-game", message)];
}
