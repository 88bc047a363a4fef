// What was lost, by type of unit.
import type { Battle } from "../model/outcomes.js";

/** A notable goes by its own name. */
export type TypeLoss = [type: string, count: number, value: number, isName?: boolean];

const MOST_TYPES = 32;

export function addTypeLoss(types: TypeLoss[], loss: TypeLoss): void {
  for (const known of types) {
    if (known[0] !== loss[0]) continue;
    known[1] += loss[1];
    known[2] += loss[2];
    return;
  }
  if (types.length < MOST_TYPES) types.push([...loss]);
}

/** Those of which a whole unit was lost. Of two as dear, the first by name. */
export function dearestFirst(types: readonly TypeLoss[]): TypeLoss[] {
  return types.filter(([, count]) => count >= 1).sort((a, b) => b[2] - a[2] || (a[0] < b[0] ? -1 : 1));
}

export function typesLost({ losses }: Battle, players: readonly string[]): TypeLoss[] {
  const all: TypeLoss[] = [];
  for (const player of players)
    for (const [type, { units, value }] of Object.entries(losses[player]?.types ?? {}))
      addTypeLoss(all, [type, units, value]);
  return all;
}

export function valueLost({ losses }: Battle, players: readonly string[]): number {
  return players.reduce((sum, player) => sum + (losses[player]?.value ?? 0), 0);
}
