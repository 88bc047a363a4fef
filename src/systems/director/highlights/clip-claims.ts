// What a clip of fighting is named after.
import type { Point } from "../../../model/geometry.js";
import type { Battle } from "../../../model/outcomes.js";
import type { Places } from "../../../model/places.js";
import { NOBODY } from "../../../model/players.js";
import { battleClaim, type Claim } from "../../../narration/claims.js";
import { addTypeLoss, type TypeLoss } from "../../../narration/losses.js";
import type { MatchContext } from "../../../pipeline/system.js";
import { type Exchange, pairOf } from "./exchanges.js";

export interface ClipTopic {
  readonly claim: Claim;
  readonly at: Point | null;
}

export interface ClipSetting {
  readonly context: MatchContext;
  readonly places: Places | undefined;
  /** The battles whose result the clip may tell. */
  readonly battles: readonly Battle[];
  /** The net gain of plots that is worth telling. */
  readonly leastPlots: number;
}

/** Losses this far from a clip's peak, as a share of the map's side, are another fight's. */
const REACH_SHARE = 0.2;

/** The fight between the two players who lost most to each other, and what they lost in all. */
export function fightTopic(
  all: readonly Exchange[],
  { context: { players, geometry }, places, battles, leastPlots }: ClipSetting,
): (ClipTopic & { value: number }) | undefined {
  const values = new Map<number, number>();
  for (const one of all) values.set(pairOf(one), (values.get(pairOf(one)) ?? 0) + one.value);
  const [pair, value] = [...values].reduce((a, b) => (b[1] > a[1] ? b : a), [0, 0]);
  if (value === 0) return undefined;
  const theirs = all.filter((one) => pairOf(one) === pair);
  const reach = REACH_SHARE * Math.max(geometry?.spanX ?? 0, geometry?.spanY ?? 0);
  const within = (among: readonly Exchange[], spot: Point | null, distance: number) =>
    among.filter((one) => !spot || !one.at || !geometry || geometry.distance(spot, one.at) <= distance);
  // The greatest loss, weighed by all that was lost around it.
  const [peak] = theirs
    .map((one) => [one, one.value * sumOf(within(theirs, one.at, reach / 2)).value] as const)
    .reduce((a, b) => (b[1] > a[1] ? b : a));
  const { t, at, striker, victim } = peak;
  const here = within(all, at, reach);
  const done = (strikers: readonly number[], victims: readonly number[], among = here) =>
    sumOf(among.filter((one) => strikers.includes(one.striker) && victims.includes(one.victim)));
  const idsOf = (seats: readonly number[]) =>
    seats.flatMap((seat) => (seat === NOBODY ? [] : players.idOf(seat)));
  const query = { from: (theirs[0] ?? peak).t, to: t, owners: idsOf([victim, striker]) };
  const place = at && geometry ? places?.landmarkAt(...geometry.toPlane(at), query) : undefined;
  const about = (one: number, other: number) => ({
    t,
    place,
    players: idsOf([one]),
    against: idsOf([other]),
  });
  const topic = (claim: Claim) => ({ claim, at, value });

  if (striker !== NOBODY && peak.captured !== undefined)
    return topic({ type: "capture", ...about(striker, victim), unitType: peak.captured });
  const plots = done([striker], [victim], theirs).plots - done([victim], [striker], theirs).plots;
  if (Math.abs(plots) >= leastPlots) {
    const sides = plots > 0 ? about(striker, victim) : about(victim, striker);
    return topic({ type: "ground", entry: "clip_ground", ...sides, plots: Math.abs(plots) });
  }

  const isBetween = ({ sides }: Battle) =>
    sides.slice(0, 2).every((side) => query.owners.some((id) => side.includes(id))) && striker !== NOBODY;
  const battle = battles.find(
    (one) =>
      one.start <= t && t <= one.end && within([peak], one.at, one.radius + 1).length > 0 && isBetween(one),
  );
  if (battle) {
    const claim = battleClaim(battle);
    const fought = within(here, battle.at, battle.radius + 1);
    const seatsOf = (side: readonly string[]) => side.map((id) => players.seatOf(id));
    const [won, lost] = [seatsOf(claim.players), seatsOf(claim.against)];
    const [dealt, taken] = [done(won, lost, fought), done(lost, won, fought)];
    // A result is told only where the clip bears it out.
    const isShown = claim.isWon
      ? dealt.value > taken.value
      : 2 * Math.min(dealt.value, taken.value) > Math.max(dealt.value, taken.value);
    const isRout = 4 * claim.lost[0] < battle.value && dealt.units >= 5;
    if (isShown) return topic({ ...claim, t, destroyed: dealt.types, isRout });
  }
  const [loser, killer] =
    striker === NOBODY || done([striker], [victim]).value >= done([victim], [striker]).value
      ? [victim, striker]
      : [striker, victim];
  const { types, units } = done([killer], [loser]);
  return topic({ type: "losses", ...about(loser, killer), types, units });
}

/** A fall, with its place if the clip shows the conqueror taking the player's land. */
export function fallTopic(
  claim: Claim,
  all: readonly Exchange[],
  { context: { players, geometry }, places, leastPlots }: ClipSetting,
): ClipTopic {
  const suffered = all.filter(
    ({ victim, striker }) =>
      striker !== NOBODY &&
      players.idOf(victim) === claim.players[0] &&
      claim.against.includes(players.idOf(striker)),
  );
  if (claim.players.length > 1 || sumOf(suffered).plots < leastPlots) return { claim, at: null };
  const at = suffered.filter((one) => one.at).at(-1)?.at ?? null;
  const query = { from: claim.t, to: claim.t, owners: [] };
  const place = at && geometry ? places?.landmarkAt(...geometry.toPlane(at), query) : undefined;
  return { claim: { ...claim, place }, at };
}

function sumOf(exchanges: readonly Exchange[]) {
  const sum = { value: 0, units: 0, plots: 0, types: [] as TypeLoss[] };
  for (const one of exchanges) {
    sum.value += one.value;
    sum.units += one.captured === undefined ? one.units : 0;
    sum.plots += one.plots;
    for (const loss of one.types ?? []) addTypeLoss(sum.types, loss);
  }
  return sum;
}
