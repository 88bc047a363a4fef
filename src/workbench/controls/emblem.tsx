import type { Livery } from "../liveries.js";
import { useViewing } from "../viewing.js";

export function Emblem({ livery }: { livery: Livery }) {
  return (
    <svg class="emblem" viewBox="-1.3 -1.3 2.6 2.6" aria-hidden="true">
      <path d={livery.shape} fill={livery.color} />
    </svg>
  );
}

/** A player's emblem and name. */
export function PlayerName({ player }: { player: string | null }) {
  const livery = useViewing().liveries(player);
  return (
    <span class="player">
      <Emblem livery={livery} />
      <bdi>{livery.name}</bdi>
    </span>
  );
}
