import type { Colors } from "../colors.js";
import { useViewing } from "../viewing.js";

export function Emblem({ colors }: { colors: Colors }) {
  return (
    <svg class="emblem" viewBox="-1.3 -1.3 2.6 2.6" aria-hidden="true">
      <path d={colors.shape} fill={colors.color} />
    </svg>
  );
}

/** A player's emblem and name. */
export function PlayerName({ player }: { player: string | null }) {
  const colors = useViewing().colorsOf(player);
  return (
    <span class="player">
      <Emblem colors={colors} />
      <bdi>{colors.name}</bdi>
    </span>
  );
}
