import { sum } from "../../../systems/standings/scorer.js";
import type { Civ4PlanOptions } from "../score/index.js";
import type { Civ4File, Civ4Player } from "./inputs.js";

/** What a save tells `planCiv4` of how the game can end for one of its players. A map tells nothing. */
export function civ4PlanOptions(file: Civ4File | undefined, player: Civ4Player | undefined): Civ4PlanOptions {
  if (file?.kind !== "save") return {};
  const { players, victories, victory } = file;
  const mates = players.filter(({ id, team }) => team === player?.team && id !== player.id);
  return {
    // The game leaves colonies out of this count.
    teams: new Set(players.filter(({ colony }) => !colony).map(({ team }) => team)).size || undefined,
    domination: victories?.includes("domination"),
    teamMatesLand: sum(mates.map(landOf)),
    ...(victory && { turnsAhead: 0 }),
  };
}

/** The land that scores, which has the vassals' share in it, and the tiles that are too new to. */
function landOf({ raw, own, tiles }: Civ4Player): number {
  const held = own?.land ?? 0;
  return (raw?.land ?? held) + Math.max(0, (tiles ?? 0) - held);
}
