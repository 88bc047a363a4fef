// What adapters get wrong about deaths.
import { counted, formatNumber } from "../export/text.js";
import type { DeathEvent } from "../model/events.js";
import { groupBy } from "../model/group-by.js";
import { areMostOf, type Check, ENOUGH, type Survey } from "./survey.js";

function share(some: readonly unknown[], all: readonly unknown[]): string {
  if (some.length < all.length) return `${formatNumber(some.length)} of ${counted(all.length, "death")}`;
  return all.length === 1 ? "the 1 death" : `all ${counted(all.length, "death")}`;
}

/** In a real game, half of all units may expire or be spent. */
const NEARLY_ALL = 0.9;

const noKiller: Check = ({ fallen }) => {
  const events = fallen.filter(({ killer }) => !killer);
  return (
    events.length >= NEARLY_ALL * fallen.length && {
      code: "no-killer",
      events,
      message: `No killer is named in ${share(events, fallen)}, so nobody earns a kill there.`,
      remedy: 'Add "killer": { "player": ID }. Give "cause": "other" to a death that no enemy caused.',
    }
  );
};

const ownKiller: Check = ({ fallen, friendlyKills: all }) => {
  const friendlyKills = all.filter(({ cause }) => cause !== "other");
  const named = fallen.filter(({ killer }) => killer);
  if (!areMostOf(friendlyKills, named)) return false;
  const own = friendlyKills.filter(({ owner, killer }) => killer?.player === owner);
  return own.length > friendlyKills.length / 2
    ? {
        code: "own-killer",
        events: own,
        message: `The killer is the owner in ${share(own, fallen)}, so they are no kills.`,
        remedy: '"owner" is the player who lost the unit, and "killer.player" the one who killed it.',
      }
    : {
        code: "allied-killer",
        events: friendlyKills,
        message: `The killer is the owner's ally in ${share(friendlyKills, fallen)}, so they are no kills.`,
        remedy: 'Give enemies different teams, or none. Send a "relation" of "war" when an alliance ends.',
      };
};

/** Only other events can tell whose a unit is. */
const swappedKiller: Check = ({ events: all }) => {
  const owners = new Map<string | undefined, string>();
  const [known, events]: [DeathEvent[], DeathEvent[]] = [[], []];
  for (const event of all) {
    if (event.type === "unit") owners.set(event.unit, event.player);
    else if (event.type === "attack")
      owners.set(event.unit, event.player).set(event.target, event.against).delete(undefined);
    else if (event.type === "death" && event.killer && event.killer.player !== event.owner) {
      const [victim, killer] = [owners.get(event.unit), owners.get(event.killer.unit)];
      if (victim !== undefined || killer !== undefined) known.push(event);
      if (victim === event.killer.player || killer === event.owner) events.push(event);
    }
  }
  return (
    areMostOf(events, known) && {
      code: "swapped-killer",
      events,
      message: `In ${counted(events.length, "death")}, earlier events give the dead unit to the killer, or the killer's unit to the owner.`,
      remedy:
        'Swap them: "owner" is the player who lost the unit, and "killer.player" the one who killed it.',
    }
  );
};

const runningTotals =
  (field: "value" | "count"): Check =>
  ({ ofType }) => {
    const deaths = ofType("death");
    const series = [...groupBy(deaths, ({ owner }) => owner).values()].map((own) =>
      own.map((death) => death[field] ?? 1),
    );
    const steps = series.flatMap((figures) =>
      figures.slice(1).map((figure, index) => figure - (figures[index] ?? 0)),
    );
    const rises = steps.filter((step) => step > 0);
    return (
      rises.length >= Math.max(ENOUGH, steps.length / 10) &&
      steps.every((step) => step >= 0) && {
        code: "running-total",
        events: deaths,
        message: `Over ${counted(deaths.length, "death")}, each player's "${field}" only ever rises, like a running total.`,
        remedy: 'Send only what died in that event. Totals belong in "stats".',
      }
    );
  };

const diesTwice: Check = ({ ofType }) => {
  const named = ofType("death").filter(({ unit }) => unit !== undefined);
  const lives = groupBy(named, ({ t, owner, unit }) => JSON.stringify([t, owner, unit]));
  const repeats = new Set([...lives.values()].flatMap((deaths) => deaths.slice(1)));
  const events = named.filter((death) => repeats.has(death));
  return (
    events.length >= Math.max(ENOUGH, named.length / 3) && {
      code: "dies-twice",
      events,
      message: `${share(events, named)} are of a unit that has already died in the same tick.`,
      remedy: 'Send each death once. "unit" is the id of one unit; its kind goes in "unitType".',
    }
  );
};

/** Two units may well die alike, but not always two. */
const sentTwice: Check = ({ ofType }) => {
  const deaths = ofType("death");
  const pairs =
    deaths.length % 2 === 0 ? [...groupBy(deaths, (death) => JSON.stringify(death)).values()] : [];
  return (
    pairs.length >= 2 * ENOUGH &&
    pairs.every(({ length }) => length % 2 === 0) && {
      code: "dies-twice",
      events: pairs.flatMap((alike) => alike.slice(alike.length / 2)),
      message: `Each of ${counted(deaths.length / 2, "death")} is sent twice.`,
      remedy: "Send each death once, and not once for each side.",
    }
  );
};

const worthless: Check = ({ fallen }) =>
  fallen.every(({ value }) => value === 0) && {
    code: "no-value",
    events: fallen,
    message: `"value" is 0 in ${share(fallen, fallen)}, so no fight costs anything.`,
    remedy: "Give what the unit cost, or leave it out to count each death as 1.",
  };

export const DEATH_CHECKS = [
  noKiller,
  ownKiller,
  swappedKiller,
  runningTotals("value"),
  runningTotals("count"),
  (survey: Survey) => sentTwice(survey) || diesTwice(survey),
  worthless,
];
