import type { Faction, VictoryCellRules } from "./settings.js";

/** The settings of a faction, whose name may be spelt in any case here and in the rules. */
export function factionOf(rules: VictoryCellRules, name: string | undefined): Faction {
  const own = Object.entries(rules.factions).filter(([key]) => key.toLowerCase() === name?.toLowerCase());
  const inherits = own.length === 0 || rules.factionsInherit;
  const field = (key: keyof Faction) =>
    Math.fround(own.reduce((under, [, faction]) => faction[key] ?? under, inherits ? rules[key] : 0));
  return {
    deathFactor: field("deathFactor"),
    killFactor: field("killFactor"),
    threshold: field("threshold"),
    cellRatio: field("cellRatio"),
    majorUnitValue: field("majorUnitValue"),
  };
}
