// What a kill or a pillage does to culture, and what it takes to flip a plot or a city. Each figure is played.
import type { Point } from "../model/geometry.js";
import type { InfluenceRules } from "../systems/influence/settings.js";
import { type Act, ACTS, BorderStage, type Veteran } from "./border-stage.js";

export interface Raid extends Veteran {
  /** The defender's, on every plot. The attacker has none. */
  readonly culture: number;
  /** The city's. Without it, there is always a citizen to draft. */
  readonly population?: number | undefined;
}

export interface Moves {
  /** On the victim's own plot. */
  readonly moved: number;
  readonly total: number;
  /** Each plot on which culture moves, counted from the victim's. The killer stands at `[-1, 0]`. */
  readonly plots: readonly { readonly at: Point; readonly moved: number }[];
}

export interface Siege {
  /** Of last defenders, the militia among them. `null` if the city holds out, or the rules have no sieges. */
  readonly killsToFall: number | null;
  /** `null` if they never end. */
  readonly militia: number | null;
  readonly healthPercent: number | null;
  /** Of all the drafts together. */
  readonly angerTurns: number | null;
}

/** A count is `null` where no number up to `MOST_ACTS` will do. */
export interface InfluenceAnswer {
  /** Until the attacker has more culture on the plot than the defender. */
  readonly killsToFlip: number | null;
  readonly pillagesToFlip: number | null;
  readonly moves: Readonly<Record<Act, Moves>>;
  readonly city: Siege;
}

export const USUAL_CULTURE = 1000;
export const MOST_ACTS = 100_000;

export function tryInfluence(rules: InfluenceRules, raid: Raid): InfluenceAnswer {
  const moves = ACTS.map((act) => [act, movesOf(rules, raid, act)] as const);
  return {
    killsToFlip: actsToFlip(rules, raid, "field"),
    pillagesToFlip: actsToFlip(rules, raid, "pillage"),
    moves: Object.fromEntries(moves) as InfluenceAnswer["moves"],
    city: siegeOf(rules, raid),
  };
}

export function movesOf(rules: InfluenceRules, raid: Raid, act: Act): Moves {
  const { stage, centre } = stageFor(rules, raid, act, Math.max(0, rules.radius));
  stage.act("attacker", act, centre, raid);
  const movedAt = (at: Point) => stage.match.cultureAt(at, "attacker");
  const plots = stage.plots
    .map((at) => ({ at: [at[0] - centre[0], at[1] - centre[1]] as const, moved: movedAt(at) }))
    .filter(({ moved }) => moved > 0);
  return { moved: movedAt(centre), total: plots.reduce((sum, { moved }) => sum + moved, 0), plots };
}

/** The defender's land as far as `reach` from both fighters. */
function stageFor(rules: InfluenceRules, { culture, population }: Raid, act: Act, reach = 0) {
  const stage = new BorderStage(rules, 2 * reach + 2, 2 * reach + 1);
  const centre: Point = [reach + 1, reach];
  for (const at of stage.plots) stage.give("defender", at, culture);
  if (act === "lastInCity") stage.found("defender", centre, population);
  return { stage, centre };
}

function actsToFlip(rules: InfluenceRules, raid: Raid, act: Act): number | null {
  const { stage, centre } = stageFor(rules, raid, act);
  for (let acts = 1, before = 0; acts <= MOST_ACTS; acts++) {
    stage.act("attacker", act, centre, raid);
    const gained = stage.match.cultureAt(centre, "attacker");
    if (gained > stage.match.cultureAt(centre, "defender")) return acts;
    if (gained === before) break;
    before = gained;
  }
  return null;
}

function siegeOf(rules: InfluenceRules, raid: Raid): Siege {
  const { stage, centre } = stageFor(rules, raid, "lastInCity");
  let angerTurns = 0;
  let healthPercent: number | null = null;
  for (let militia = 0; militia < MOST_ACTS; militia++) {
    const outcomes = stage.act("attacker", "lastInCity", centre, raid);
    const outcome = outcomes.at(-1);
    if (outcome?.type !== "militia")
      return {
        killsToFall: outcome?.type === "city-falls" ? militia + 1 : null,
        militia,
        healthPercent,
        angerTurns,
      };
    angerTurns += outcome.angerTurns;
    ({ healthPercent } = outcome);
    // Nothing has changed, so the next kill would do the same.
    if (outcome.population === null && !outcomes.some(({ type }) => type === "culture-moved")) break;
  }
  return { killsToFall: null, militia: null, healthPercent, angerTurns: null };
}
