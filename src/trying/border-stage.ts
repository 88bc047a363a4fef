// A small grid on which kills and pillage are staged for the influence system. No turn passes, so no city emits.
import type { Killer } from "../model/events.js";
import type { Point } from "../model/geometry.js";
import type { Outcome } from "../model/outcomes.js";
import { type Feed, Pipeline } from "../pipeline/pipeline.js";
import type { InfluenceQueries } from "../systems/influence/queries.js";
import type { InfluenceRules } from "../systems/influence/settings.js";
import { influenceSystem } from "../systems/influence/system.js";
import { otherThan, type Side, SIDES } from "./sides.js";

/** What can be done on a plot, as the fields that it gives a death. */
const KILLS = {
  field: { site: "field" },
  fort: { site: "fort" },
  lastInFort: { site: "fort", lastDefender: true },
  lastInCity: { site: "city", lastDefender: true },
} as const;
export const ACTS = ["field", "fort", "lastInFort", "lastInCity", "pillage"] as const;
export type Act = (typeof ACTS)[number];

export type Veteran = Pick<Killer, "experience" | "warlord">;

export class BorderStage {
  readonly plots: readonly Point[];
  readonly match: Feed & InfluenceQueries;

  constructor(rules: InfluenceRules, width: number, height: number) {
    this.plots = Array.from({ length: width * height }, (_, at) => [at % width, Math.floor(at / width)]);
    this.match = new Pipeline(
      [influenceSystem],
      { warscore: 1, start: 0, map: { width, height, grid: "square" }, players: SIDES.map((id) => ({ id })) },
      { rules: { plotSize: 1, influence: { ...rules, plotScale: 1, emission: false } }, diagnostics: [] },
    ).match();
  }

  give(player: Side, at: Point, amount: number): void {
    this.match.push({ t: 0, type: "culture", at, player, amount });
  }

  /** A city that reaches as far as any can. It takes the place of the one that stood there. */
  found(player: Side, at: Point, population: number | undefined): Outcome[] {
    return this.match.push({
      t: 0,
      type: "city",
      change: "founded",
      city: at.join(),
      at,
      player,
      population,
      culture: 1e15,
    });
  }

  /** The attacker stands west of its victim, and the defender east. */
  act(player: Side, act: Act, at: Point, { experience, warlord }: Veteran): Outcome[] {
    const owner = otherThan(player);
    if (act === "pillage") return this.match.push({ t: 0, type: "pillage", at, player, owner });
    const killer: Killer = {
      player,
      at: [at[0] + (player === "attacker" ? -1 : 1), at[1]],
      experience,
      warlord,
    };
    return this.match.push({ t: 0, type: "death", at, owner, killer, ...KILLS[act] });
  }
}
