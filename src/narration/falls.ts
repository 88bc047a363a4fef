// Who put a player out. The captions, the reel and the story all ask here, so they cannot disagree.
import type { NewsClaim, Side } from "./claims.js";

export type FallClaim = Extract<NewsClaim, { type: "fall" }>;

interface Fallen {
  readonly id: string;
  readonly team?: string | null | undefined;
  readonly resigned?: boolean;
  readonly eliminatedBy?: string;
}

interface LastWar {
  readonly winner: string | null;
  readonly fallen: Side;
}

/** The conqueror is whom the game names or, failing that, the one team that won every war in which the player fell. */
export function fallClaim(
  t: number,
  player: string,
  players: readonly Fallen[],
  wars: readonly LastWar[] = [],
): FallClaim {
  const find = (wanted: string | null) => players.find(({ id }) => id === wanted);
  const { resigned = false, eliminatedBy } = find(player) ?? {};
  const claim = { type: "fall", entry: "eliminated", t, players: [player], resigned } as const;
  if (resigned || eliminatedBy !== undefined)
    return { ...claim, against: eliminatedBy ? [eliminatedBy] : [] };
  const winners = wars.filter(({ fallen }) => fallen.includes(player)).map(({ winner }) => find(winner));
  const [first] = winners;
  const isConqueror = (one?: Fallen): one is Fallen =>
    one !== undefined && one.id !== player && (one === first || (!!one.team && one.team === first?.team));
  return { ...claim, against: winners.every(isConqueror) ? [...new Set(winners.map(({ id }) => id))] : [] };
}

/** Falls as one claim, which says only what is true of them all. Those who resigned are told only with each other. */
export function together(first: FallClaim, others: readonly FallClaim[]): FallClaim {
  const alike = others.filter(({ resigned }) => !resigned === !first.resigned);
  const isOneConqueror = alike.every(({ against }) => String(against) === String(first.against));
  return {
    ...first,
    players: [...new Set([first, ...alike].flatMap(({ players }) => players))],
    against: isOneConqueror ? first.against : [],
  };
}
