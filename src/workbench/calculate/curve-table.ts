// What the GalCiv II calculator needs of a table, which can be kept when its match is not.
import type { CurveTable } from "../work/work.js";
import type { Result } from "../worker/protocol.js";

/** A century has 4,800 turns. More would crowd the rest of the work out of the browser's storage. */
const MOST_KEPT_ROWS = 5000;

export function curveTableOf({ name, curves, statistics, analysis }: Result): CurveTable | null {
  if (curves.size === 0) return null;
  const nameOf = (id: string) => analysis.match.players.find((player) => player.id === id)?.name ?? id;
  return {
    name,
    players: [...curves].map(([id, turns]) => ({ id, name: nameOf(id), turns })),
    statistics,
    notes: analysis.diagnostics.filter(({ at }) => at?.file !== undefined),
  };
}

export function canBeKept({ players }: CurveTable): boolean {
  return players.reduce((rows, { turns }) => rows + turns.length, 0) <= MOST_KEPT_ROWS;
}
