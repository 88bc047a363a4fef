// A player's tags, with the names that the other score models read added to them.
import { type Diagnostic, quote, warning } from "../../../model/diagnostics.js";
import { LIMITS } from "../../../model/limits.js";

const NEUTRAL_NAMES = [
  ["population", "pop", 1],
  ["land", "landarea", 1000],
  ["tech", "techs", 1],
  ["income", "bnp", 1],
  ["military", "munits", 1],
  ["research", "techout", 1],
  ["kills", "unitskilled", 1],
  ["losses", "unitslost", 1],
] as const;

const ARRIVED = 3;

export function statisticsOf(tags: ReadonlyMap<string, number>): Record<string, number> {
  const values = new Map(tags);
  for (const [name, tag, divisor] of NEUTRAL_NAMES) {
    const value = tags.get(tag);
    if (value !== undefined && !values.has(name)) values.set(name, value / divisor);
  }
  // The game's own score stands. The log lacks a ship's colonists and their chance of success, so a ship that has
  // arrived is worth what the other parts leave of that score.
  const rest = unexplainedPoints(tags);
  if (rest !== undefined) {
    const arrived = tags.get("spaceship") === ARRIVED;
    if (arrived) values.set("spaceshipPoints", rest);
    values.set("otherPoints", arrived ? 0 : rest);
  }
  return Object.fromEntries(values);
}

/** A warning if the `freeciv` preset will not give the score that the game showed. */
export function doubtScore(tags: ReadonlyMap<string, number>, name: string): Diagnostic | undefined {
  if (tags.get("spaceship") !== ARRIVED || tags.has("score")) return undefined;
  const message = `The spaceship of ${quote(name)} has arrived, but the log does not tell its points. They are left out.`;
  return warning("spaceship-unknown", message);
}

function unexplainedPoints(tags: ReadonlyMap<string, number>): number | undefined {
  const score = tags.get("score");
  if (score === undefined || !tags.has("pop") || !tags.has("techs")) return undefined;
  const of = (tag: string) => tags.get(tag) ?? 0;
  const counted =
    Math.floor(of("unitsbuilt") / 10) + Math.floor(of("unitskilled") / 3) + Math.floor(of("culture") / 50);
  const rest = score - of("pop") - 2 * of("techs") - 5 * of("wonders") - counted;
  return Math.abs(rest) <= LIMITS.amount ? rest : undefined;
}
