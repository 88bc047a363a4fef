// What a save records that play never rewrites, and so is in every later save of its game. It has no text, since
// players are renamed and a log is in its writer's language. The random seeds are no use: they move with each draw.
import { MESSAGE } from "./event-log.js";
import type { Civ4History, Civ4Player } from "./inputs.js";
import type { Save } from "./save.js";
import { findScoreHistory } from "./score-history.js";

export function historyOf(save: Save, players: readonly Civ4Player[]): Civ4History {
  const { setup, world } = save;
  return {
    mapSize: world ? `${world.map.width} by ${world.map.height}` : null,
    relief: world?.map.tiles?.reduce((hash, { plot }) => (Math.imul(hash, 31) + plot) >>> 0, 0) ?? null,
    borders: bordersOf(save),
    // A colony joins late, and may take the slot of a player who fell.
    players: players
      .filter(({ colony }) => !colony)
      .map((player) => {
        const leader = setup.slots[Number(player.id)]?.leader ?? -1;
        return { id: player.id, leader: leader < 0 ? null : leader, scores: pastScoresOf(save, player) };
      }),
  };
}

function bordersOf({ setup, world }: Save): string[] | null {
  if (!world || (world.messages.length === 0 && world.map.ownedTiles > 0)) return null;
  const byTurn = Array.from({ length: setup.turn + 1 }, () => "");
  for (const { turn, type, x, y, player } of world.messages)
    if (type === MESSAGE.plotOwner && turn <= setup.turn)
      byTurn[turn] = `${byTurn[turn] ?? ""}${x},${y},${player};`;
  return byTurn;
}

function pastScoresOf({ game, records, stockVersion }: Save, { id, storedScore }: Civ4Player): number[] {
  const record = records?.players[Number(id)];
  // Any run of zeros would pass for a fallen player's.
  if (!game || !record || !storedScore) return [];
  const scores = findScoreHistory(record, game.startTurn, game.turn, storedScore, undefined);
  // The game rewrites the last entry until the turn ends. AdvCiv's last may be that of the turn before.
  const settled = scores.slice(0, stockVersion ? -1 : -2);
  // A list that does not go back to the start may be some other numbers.
  return scores.length > game.turn - game.startTurn
    ? [...Array<number>(game.startTurn).fill(0), ...settled]
    : [];
}
