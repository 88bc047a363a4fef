// Who should own a plot, by Civilization IV's rules or by culture alone.
import { NOBODY, type Players } from "../../model/players.js";
import { type Cities, CITY_AREA_RADIUS } from "./cities.js";
import type { Chunk } from "./chunk.js";
import type { Land } from "./land.js";
import type { Plots } from "./plots.js";

/** More than any distance within a city's area. */
const AFTER_MASTERS = 10;

export interface Claims {
  readonly plots: Plots;
  readonly land: Land;
  readonly cities: Cities;
  readonly players: Players;
  readonly needsCity: boolean;
}

export function rightfulOwner(claims: Claims, id: number): number {
  const claimant = claimantOf(claims, id);
  if (claimant !== NOBODY || !claims.needsCity) return claimant;
  // A hole in one player's land is that player's.
  let encloser = NOBODY;
  for (const side of claims.plots.sidesOf(id)) {
    const neighbour = claimantOf(claims, side);
    if (neighbour === NOBODY || (encloser !== NOBODY && neighbour !== encloser)) return NOBODY;
    encloser = neighbour;
  }
  return encloser;
}

function claimantOf(claims: Claims, id: number): number {
  const { land, cities, players } = claims;
  const city = cities.on(id);
  if (city && players.at(city.seat).eliminatedAt === null) return city.seat;
  const chunk = land.chunkOf(id);
  if (!chunk) return NOBODY;
  const cell = id & 63;
  const owner = chunk.ownerOf(cell);
  let best = NOBODY;
  let most = 0;
  let rivals = 0;
  for (let slot = 1; slot < chunk.seats.length; slot++) {
    if (!mayOwn(claims, chunk, slot, cell)) continue;
    const seat = chunk.seats[slot] ?? NOBODY;
    const culture = chunk.cultureOf(slot, cell);
    rivals++;
    // A tie goes to the present owner, and then to the lowest seat.
    if (culture > most || (culture === most && best !== owner && (seat === owner || seat < best))) {
      best = seat;
      most = culture;
    }
  }
  if (!claims.needsCity || rivals < 2) return best;
  const { master } = players.at(best);
  const teams = [players.teamOf(best), players.teamOf(master)];
  const friends = chunk.seats.filter(
    (seat, slot) => mayOwn(claims, chunk, slot, cell) && teams.includes(players.teamOf(seat)),
  );
  return friends.length > 1 ? nearestFriend(claims, id, best, friends) : best;
}

function mayOwn({ players, needsCity }: Claims, chunk: Chunk, slot: number, cell: number): boolean {
  if (chunk.cultureOf(slot, cell) === 0 || (needsCity && !chunk.inRange(slot, cell))) return false;
  return players.at(chunk.seats[slot] ?? NOBODY).eliminatedAt === null;
}

/** A plot beside a friend's city is left to it: a master's first, then the nearest, then the claimant's own. */
function nearestFriend(
  { plots, cities, players }: Claims,
  id: number,
  claimant: number,
  friends: number[],
): number {
  const place = plots.placeOf(id);
  let [best, least] = [claimant, Infinity];
  for (const other of plots.around(place, CITY_AREA_RADIUS).keys()) {
    const seat = cities.on(other)?.seat ?? NOBODY;
    if (!friends.includes(seat)) continue;
    // Rounded, so that equal distances on a hex grid are equal.
    const distance = Math.round(100 * plots.grid.distance(place, plots.placeOf(other))) / 100;
    const rank = distance + (players.teamOf(seat) === players.teamOf(claimant) ? AFTER_MASTERS : 0);
    if (rank < least || (rank === least && seat === claimant)) [best, least] = [seat, rank];
  }
  return best;
}
