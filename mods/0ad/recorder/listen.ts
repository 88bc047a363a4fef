// Hears of what the game sends no message for, by wrapping its components' methods.
import type { Cause } from "warscore";
import { ownerOf } from "./entities.js";

type Arguments<Method> = NonNullable<Method> extends (...given: infer Given) => unknown ? Given : never;

/** Has `listener` hear each call of a method, first. The game, or another mod, may or may not have defined it. */
type Listen = <Owner, Name extends keyof Owner>(
  prototype: Owner,
  name: Name,
  listener: (self: Owner, ...given: Arguments<Owner[Name]>) => void,
) => void;

/** `guard` runs each listener, and decides what a fault in it does. */
export function listenUnder(guard: (action: () => void) => void): Listen {
  return (prototype, name, listener) => {
    const original = prototype[name] as ((...given: unknown[]) => unknown) | undefined;
    prototype[name] = function (this: typeof prototype, ...given: never) {
      guard(() => listener(this, ...given));
      return original?.apply(this, given);
    } as never;
  };
}

export interface LossListener {
  /** The entity still stands, and has its owner. */
  lose(entity: Entity, cause: Cause, by?: { readonly player: number; readonly unit?: Entity }): void;
}

export function listenToLosses(listen: Listen, listenerNow: () => LossListener | null | undefined): void {
  listen(Health.prototype, "KilledBy", ({ entity }, unit, struckFor) => {
    // As the game does, credit whoever owns the unit now, if it still lives.
    listenerNow()?.lose(entity, "combat", { player: ownerOf(unit) < 0 ? struckFor : ownerOf(unit), unit });
  });
  listen(Health.prototype, "Kill", (health) => {
    if (health.GetHitpoints() > 0) listenerNow()?.lose(health.entity, "other");
  });
  listen(Capturable.prototype, "RegisterCapturePointsChanged", (capturable) => {
    const listener = listenerNow();
    if (!listener) return;
    const points = capturable.GetCapturePoints();
    if ((points[ownerOf(capturable.entity)] ?? 1) > 0) return;
    const player = points.indexOf(Math.max(...points));
    // What falls to Gaia has decayed, cut off from its owner's land.
    if (player === 0) listener.lose(capturable.entity, "other");
    else listener.lose(capturable.entity, "capture", { player });
  });
}
