// Questions to the simulation. None of them changes its state.
import type { Point } from "warscore";

export function system<Component>(id: InterfaceId<Component>): Component {
  const component = Engine.QueryInterface(SYSTEM_ENTITY, id);
  if (!component) throw new Error(`The game has no system component ${id}.`);
  return component;
}

export function ofPlayer<Component>(player: number, id: InterfaceId<Component>): Component {
  const component = QueryPlayerIDInterface(player, id);
  if (!component) throw new Error(`Player ${player} has no component ${id}.`);
  return component;
}

export const now = (): number => system(IID_Timer).GetTime();

/** The players' numbers, without Gaia's. */
export const playerNumbers = (): number[] =>
  Array.from({ length: system(IID_PlayerManager).GetNumPlayers() - 1 }, (_, index) => index + 1);

export const ownerOf = (entity: Entity): number =>
  Engine.QueryInterface(entity, IID_Ownership)?.GetOwner() ?? -1;

export const hasClass = (entity: Entity, name: string): boolean =>
  Engine.QueryInterface(entity, IID_Identity)?.HasClass(name) ?? false;

export const isFighter = (entity: Entity): boolean =>
  ["Soldier", "Siege", "Warship", "Dog"].some((name) => hasClass(entity, name));

/** Neither a building site nor what a player remembers of a building in the fog. */
export const isReal = (entity: Entity): boolean =>
  !Engine.QueryInterface(entity, IID_Foundation) && !Engine.QueryInterface(entity, IID_Mirage);

/** Whether the game's own statistics count its loss. */
export const isCounted = (entity: Entity): boolean =>
  hasClass(entity, "Unit") ? !hasClass(entity, "Animal") : hasClass(entity, "Structure") && isReal(entity);

export function valueOf(entity: Entity): number {
  const costs = Engine.QueryInterface(entity, IID_Cost)?.GetResourceCosts() ?? {};
  return Object.values(costs).reduce((sum, cost) => sum + cost, 0);
}

export function nameOf(entity: Entity): string | undefined {
  const { GenericName, SpecificName } = Engine.QueryInterface(entity, IID_Identity)?.template ?? {};
  // Some heroes have their own name only in their own language.
  return GenericName === "Hero" ? (SpecificName ?? GenericName) : (GenericName ?? SpecificName);
}

/** To a tenth of a metre. A garrisoned unit is where its holder is. */
export function placeOf(entity: Entity): Point | undefined {
  const position = Engine.QueryInterface(entity, IID_Position);
  if (position?.IsInWorld()) {
    const { x, y } = position.GetPosition2D();
    return [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
  }
  const holder = Engine.QueryInterface(entity, IID_Garrisonable)?.HolderID();
  return holder ? placeOf(holder) : undefined;
}

/** Nearby events share a number: that of their square of 32 m. */
export const squareOf = ([x, z]: Point): number => Math.floor(x / 32) * 1000 + Math.floor(z / 32);
