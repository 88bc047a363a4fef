import type { Point } from "warscore";
import type { BonusRules } from "../../../src/games/0ad/rewards.js";
import type { World } from "./world.js";

export interface SavedBonuses {
  readonly rules: BonusRules;
  readonly rewarded: readonly (readonly [unit: Entity, readyAt: number])[];
}

/** One rout wins several times in a few seconds, so each unit has a cooldown. Fresh units have none. */
export class Bonuses {
  private readonly world: World;
  private readonly rules: BonusRules;
  private readonly readyAt: Map<Entity, number>;

  constructor(world: World, { rules, rewarded }: SavedBonuses) {
    this.world = world;
    this.rules = rules;
    this.readyAt = new Map(rewarded);
  }

  /** Those whose bonus or cooldown is running, and some who have died since. */
  units(): Entity[] {
    return [...this.readyAt.keys()];
  }

  advanceTo(t: number): void {
    for (const [unit, readyAt] of this.readyAt) if (readyAt <= t) this.readyAt.delete(unit);
  }

  reward(t: number, player: number, at: Point, radius: number): void {
    const { world, rules } = this;
    if (!rules.enabled) return;
    const units = world.unitsNear(at, radius, player).filter((unit) => !this.readyAt.has(unit));
    for (const unit of units) {
      world.giveBonus(unit, rules);
      this.readyAt.set(unit, t + (rules.seconds + rules.cooldownSeconds) * 1000);
    }
    const who = units.length === 1 ? "1 unit is" : `${units.length} units are`;
    if (units.length > 0)
      world.tell(player, `You are winning the fight: ${who} stronger for ${rules.seconds} s.`);
  }

  /** A promoted unit is a new entity. The game hands it the bonus, and this the cooldown. */
  rename(unit: Entity, successor: Entity): void {
    const readyAt = this.readyAt.get(unit);
    if (readyAt !== undefined) this.readyAt.set(successor, readyAt);
  }

  save(): SavedBonuses {
    return { rules: this.rules, rewarded: [...this.readyAt] };
  }
}
