import { type ForcesEvent, groupsOf } from "warscore";
import { idOf } from "../../../src/games/0ad/players.js";
import { isFighter, now, placeOf, valueOf } from "./entities.js";

/** In metres. A formation, or a camp of woodcutters, lies within this of its middle. */
const REACH = 32;

/** Each player's army. Citizen soldiers at work are part of it, since they are who meets a raid. */
export class Forces {
  /** Oldest first. The game is slow to work out a cost, so each is asked for once. */
  private readonly fighters = new Map<Entity, { readonly owner: number; readonly value: number }>();
  /** By player, the groups that were last told, as text. */
  private readonly told = new Map<number, string>();

  changeOwner(entity: Entity, owner: number): void {
    if (owner < 0) this.forget(entity);
    else if (isFighter(entity)) this.fighters.set(entity, { owner, value: valueOf(entity) });
  }

  /** The dead keep their owner and their place until the turn is over. */
  forget(entity: Entity): void {
    this.fighters.delete(entity);
  }

  lookAt(player: number): ForcesEvent | undefined {
    const army = [];
    for (const [entity, { owner, value }] of this.fighters) {
      const at = owner === player && placeOf(entity);
      if (at) army.push({ at, value });
    }
    const groups = groupsOf(army, REACH);
    const text = JSON.stringify(groups);
    if (text === (this.told.get(player) ?? "[]")) return undefined;
    this.told.set(player, text);
    return { t: now(), type: "forces", player: idOf(player), groups };
  }
}
