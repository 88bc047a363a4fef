// The players' counters in a layout that is not known. Every mod seen keeps population, land, wonders and technology
// together, a little before a row of switches and the player's slot, and states the first two again near the
// record's opening. Only the version and the distances differ, and within one save they are the same for every player.
import { eachComponent, scoreboardTotal } from "../score/formula.js";
import { Civ4Rules } from "../score/settings.js";
import { groupBy } from "../../../model/group-by.js";
import type { VassalDeal } from "./event-log.js";
import type { Game } from "./game-section.js";
import type { SavedMap } from "./map-section.js";
import { NO_PLACE, type PlayerRecord, type TeamRecord } from "./player-section.js";
import type { Slot } from "./setup-block.js";
import { viewOf } from "../../../formats/bytes.js";

interface Candidate extends Pick<PlayerRecord, "alive" | "own"> {
  readonly slot: number;
  readonly at: number;
  /** The same for all whose fields lie at the same distances. */
  readonly layout: string;
}

const COUNTER_BYTES = 16;
/** Numbers between the counters and the switches. */
const GAPS = [1, 2, 3, 4, 5];
const SWITCHES = { least: 9, most: 24 };
/** From the record's first statement of its population to the counters. */
const OPENING_BYTES = { least: 300, most: 500 };
const MOST_COUNT = 1e6;
const MOST_VERSION = 255;
/** Far above a real save's. It bounds the work on one that is all near misses. */
const MOST_TRIES = 100_000;

/** By slot. They are candidates until the stored scores confirm them. */
export function searchPlayers(
  body: Uint8Array,
  map: SavedMap,
  game: Game,
  scores: readonly number[],
): (PlayerRecord | undefined)[] {
  const scoring = { ...Civ4Rules.parse({}), max: game.max, endTurn: game.endTurn };
  const nearlyScores = ({ slot, own }: Candidate) =>
    Math.abs(scoreboardTotal(scoring, own) - (scores[slot] ?? 0)) <= 4;
  const isLiving = ({ slot, alive }: Candidate) => alive && scores[slot] !== 0;
  const [best = []] = [...groupBy(candidatesIn(body, map, scores), ({ layout }) => layout).values()]
    .map((candidates) => inSlotOrder(candidates, scores.length))
    .map((found) => ({ found, scoring: found.filter((one) => isLiving(one) && nearlyScores(one)).length }))
    // Under a mod's own factors none scores, and then most of the living must be there.
    .filter(
      ({ found, scoring }) =>
        scoring > 0 || 2 * found.filter(isLiving).length > scores.filter(Boolean).length,
    )
    .sort((a, b) => b.scoring - a.scoring || b.found.length - a.found.length)
    .map(({ found }) => found);
  return scores.map((_, slot) => {
    const index = best.findIndex((candidate) => candidate.slot === slot);
    const found = best[index];
    if (!found) return undefined;
    const { alive, own, at } = found;
    return { alive, everAlive: true, own, bytes: body.subarray(at, best[index + 1]?.at) };
  });
}

function inSlotOrder(candidates: readonly Candidate[], slots: number): Candidate[] {
  const found: Candidate[] = [];
  for (let slot = 0; slot < slots; slot++) {
    const after = found.at(-1)?.at ?? 0;
    const next = candidates.find((candidate) => candidate.slot === slot && candidate.at > after);
    if (next) found.push(next);
  }
  return found;
}

function candidatesIn(body: Uint8Array, map: SavedMap, scores: readonly number[]): Candidate[] {
  const view = viewOf(body);
  const int = (at: number) => view.getInt32(at, true);
  const within = (value: number, most: number) => value >= 0 && value <= most;

  /** A version and a starting tile. Zeros are everywhere, and nobody starts in the corner. */
  function opensRecord(at: number): boolean {
    const [x, y] = [int(at + 4), int(at + 8)];
    const onMap = within(x, map.width - 1) && within(y, map.height - 1) && x + y > 0;
    return within(int(at), MOST_VERSION) && (onMap || (x === NO_PLACE && y === NO_PLACE));
  }

  function openingsBefore(counters: number): string[] {
    const openings: string[] = [];
    for (let distance = OPENING_BYTES.least; distance <= OPENING_BYTES.most; distance++) {
      const at = counters - distance;
      if (int(at) !== int(counters) || int(at + 8) !== int(counters + 4)) continue;
      if (!within(int(at + 4) - int(at + 8), MOST_COUNT)) continue;
      // AdvCiv has a switch after the starting tile.
      for (const bytes of [12, 13])
        if (opensRecord(at - bytes)) openings.push(`${int(at - bytes)} ${distance} ${bytes}`);
    }
    return openings;
  }

  const candidates: Candidate[] = [];
  let tries = 0;
  const first = Math.max(map.end, 2 * OPENING_BYTES.most);
  for (let at = first; at + SWITCHES.most + 4 <= body.length && tries < MOST_TRIES; at++) {
    // The first switch is "alive", and the second "ever alive".
    if (body[at + 1] !== 1) continue;
    let switches = 0;
    while (switches < SWITCHES.most && (body[at + switches] ?? 2) <= 1) switches++;
    if (switches < SWITCHES.least) continue;
    const alive = body[at] === 1;
    for (const gap of GAPS) {
      const counters = at - 4 * gap - COUNTER_BYTES;
      const own = {
        population: int(counters),
        land: int(counters + 4),
        wonders: int(counters + 8),
        tech: int(counters + 12),
      };
      if (own.tech === 0 || !Object.values(own).every((count) => within(count, MOST_COUNT))) continue;
      if (!alive && own.population + own.land > 0) continue;
      tries++;
      for (const opening of openingsBefore(counters)) {
        for (let length = SWITCHES.least; length <= switches; length++) {
          const slot = int(at + length);
          if (!within(slot, scores.length - 1) || (!alive && scores[slot] !== 0)) continue;
          const layout = `${opening} ${gap} ${length}`;
          candidates.push({ slot, at, layout, alive, own: eachComponent((part) => own[part]) });
          tries++;
        }
      }
    }
  }
  return candidates;
}

/** A vassal's agreement is on file for as long as it stands, so the teams' own records are not needed. */
export function teamsByDeals(
  slots: readonly Slot[],
  players: readonly (PlayerRecord | undefined)[],
  deals: readonly VassalDeal[],
): TeamRecord[] {
  return slots.map((_, team) => {
    const deal = deals.find(({ vassal }) => slots[vassal]?.team === team);
    return {
      members: slots.filter((slot, index) => slot.team === team && (players[index] ?? slot.taken)).length,
      master: slots[deal?.master ?? -1]?.team ?? -1,
    };
  });
}
