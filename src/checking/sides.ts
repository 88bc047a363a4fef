// What adapters get wrong about players, their statistics and their cities.
import { counted, formatNumber, listedInShort } from "../export/text.js";
import { quote } from "../model/diagnostics.js";
import type { CityEvent } from "../model/events.js";
import { groupBy } from "../model/group-by.js";
import { type Check, ENOUGH } from "./survey.js";

const named = (ids: Iterable<string>) => listedInShort([...new Set(ids)].map(quote));

const playsOn: Check = ({ gainsWhileOut: events }) =>
  events.length >= 3 && {
    code: "out-but-playing",
    events,
    message: `${counted(events.length, "event")} give land or a city to a player who is out: ${named(events.flatMap((event) => ("player" in event && event.player) || []))}.`,
    remedy:
      'In an "eliminated" event, "player" is the one who is out and "by" the conqueror. Send "joined" for one who comes back.',
  };

const winnersOut: Check = ({ players, ofType }) => {
  const events = ofType("end");
  const ranked = players.seats.filter(({ role }) => role === "player");
  const winners = ranked.filter(({ result }) => result === "win");
  return (
    winners.length > 0 &&
    winners.every(({ eliminatedAt }) => eliminatedAt !== null && eliminatedAt < (events[0]?.t ?? 0)) &&
    ranked.some(({ result, eliminatedAt }) => result === "loss" && eliminatedAt === null) && {
      code: "winner-is-out",
      events,
      message: `Every winner was out before the end (${named(winners.map(({ id }) => id))}), and a loser was still in.`,
      remedy: 'In an "eliminated" event, "player" is the one who is out. See that, and the "winners".',
    }
  );
};

const oneSidedStats: Check = ({ header, players, ofType }) => {
  const events = ofType("stats");
  const told = new Set(events.map(({ player }) => player));
  // One who joins late or falls early may miss every round of statistics.
  const untold = header.players
    .map(({ id }) => players.at(players.seatOf(id)))
    .filter(({ id, role, eliminatedAt }) => role === "player" && eliminatedAt === null && !told.has(id));
  return (
    events.length >= ENOUGH &&
    untold.length > 0 && {
      code: "no-stats",
      events,
      message: `None of ${counted(events.length, "stats event")} is for ${named(untold.map(({ id }) => id))}, so the standings cannot be fair.`,
      remedy:
        'Send the same statistics for every player. Give "role": "observer" or "neutral" to one who does not play.',
    }
  );
};

const frozenStats: Check = ({ ofType }) => {
  const events = ofType("stats");
  const byPlayer = [...groupBy(events, ({ player }) => player).values()];
  return (
    byPlayer.some((own) => own.length >= 3 * ENOUGH) &&
    byPlayer.every((own) => new Set(own.map(({ values }) => JSON.stringify(values))).size === 1) && {
      code: "frozen-stats",
      events,
      message: `No statistic ever changes in ${counted(events.length, "stats event")}.`,
      remedy: "Read them anew each time. Each value is the player's present total, and not the change.",
    }
  );
};

const ownCaptures: Check = ({ ofType }) => {
  const owners = new Map<string, string>();
  const events: CityEvent[] = [];
  const captures = ofType("city").filter(({ change }) => change === "captured");
  for (const event of ofType("city")) {
    if (event.change === "captured" && owners.get(event.city) === event.player) events.push(event);
    owners.set(event.city, event.player);
  }
  return (
    events.length > captures.length / 2 && {
      code: "own-capture",
      events,
      message: `The city was already that player's in ${formatNumber(events.length)} of ${counted(captures.length, "capture")}.`,
      remedy: 'In a "captured" event, "player" is the new owner.',
    }
  );
};

export const SIDE_CHECKS = [playsOn, winnersOut, oneSidedStats, frozenStats, ownCaptures];
