import type { AttackEvent, Cause, DeathEvent } from "warscore";
import { idOf } from "../../../src/games/0ad/players.js";
import { hasClass, isCounted, nameOf, now, ownerOf, placeOf, squareOf, valueOf } from "./entities.js";

/** `by` is the player who killed or captured it, with the unit that struck if there is one. */
export function deathOf(
  entity: Entity,
  owner: number,
  cause: Cause,
  by?: { readonly player: number; readonly unit?: Entity },
): DeathEvent | undefined {
  if (owner < 0 || !isCounted(entity)) return undefined;
  const killer = by?.unit === undefined ? {} : { at: placeOf(by.unit), unit: String(by.unit) };
  return {
    t: now(),
    type: "death",
    at: placeOf(entity),
    owner: idOf(owner),
    value: valueOf(entity),
    unit: String(entity),
    unitType: nameOf(entity),
    ...(cause !== "combat" && { cause }),
    ...(hasClass(entity, "Hero") && { major: true }),
    ...(by && by.player >= 0 && { killer: { player: idOf(by.player), ...killer } }),
  };
}

/** Less damage than this in a while, in resources, is no fight: a tower can scratch at a house all game long. */
const LEAST_VALUE = 4;
const WHILE_TICKS = 5000;
/** The game works a cost out anew through every technology, which is too slow for each blow. It is kept for this long. */
const PRICE_TICKS = 30_000;

/** What a point of damage, and one of capture, costs its owner in resources. */
interface Price {
  readonly damage: number;
  readonly capture: number;
}

function priceOf(entity: Entity): Price {
  const value = valueOf(entity);
  const health = Engine.QueryInterface(entity, IID_Health)?.GetMaxHitpoints();
  const hold = Engine.QueryInterface(entity, IID_Capturable)?.GetMaxCapturePoints();
  return { damage: health ? value / health : 0, capture: hold ? value / hold : 0 };
}

/** A fight is hundreds of blows a second, so those between two players in one square make an event a second. */
export class Attacks {
  private readonly squares = new Map<string, { toldAt: number; untold: number; untoldSince: number }>();
  private readonly prices = new Map<Entity, Price>();
  private pricedAt = 0;

  hear({ target, attacker, attackerOwner, damage, capture }: AttackedMessage): AttackEvent | undefined {
    const owner = ownerOf(target);
    if (owner < 0 || attackerOwner < 0 || owner === attackerOwner) return undefined;
    // Hunting is no fight, nor is a wolf's bite.
    const at = hasClass(target, "Animal") || hasClass(attacker, "Animal") ? undefined : placeOf(target);
    if (!at) return undefined;

    const t = now();
    const key = `${squareOf(at)} ${attackerOwner} ${owner}`;
    const square = this.squares.get(key) ?? { toldAt: -Infinity, untold: 0, untoldSince: t };
    this.squares.set(key, square);
    if (t - square.untoldSince > WHILE_TICKS) [square.untold, square.untoldSince] = [0, t];
    const price = this.priceAt(t, target);
    square.untold += damage * price.damage + capture * price.capture;
    if (t - square.toldAt < 1000 || square.untold < LEAST_VALUE) return undefined;

    const value = Math.round(square.untold * 10) / 10;
    this.squares.set(key, { toldAt: t, untold: 0, untoldSince: t });
    const sides = { player: idOf(attackerOwner), against: idOf(owner) };
    return { t, type: "attack", at, ...sides, unit: String(attacker), target: String(target), value };
  }

  private priceAt(t: number, target: Entity): Price {
    if (t - this.pricedAt > PRICE_TICKS) {
      this.prices.clear();
      this.pricedAt = t;
    }
    const price = this.prices.get(target) ?? priceOf(target);
    this.prices.set(target, price);
    return price;
  }
}
