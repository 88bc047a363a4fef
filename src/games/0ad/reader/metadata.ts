// A replay's metadata.json: each player's counters, sampled every 30 s and at the end, and who won.
import type { MatchFile } from "../../../formats/format.js";
import { info, refuse } from "../../../model/diagnostics.js";
import type { MatchEvent, StatsEvent } from "../../../model/events.js";
import { FORMAT } from "../../../model/header.js";
import { LIMITS } from "../../../model/limits.js";
import { conform, isSettings, type Shape } from "../../../model/shape.js";
import { type GamePlayer, hasTeams, idOf, playersOf, type Slot, slotOf } from "../players.js";
import { type Counters, statisticsOf } from "../statistics.js";

type Series = readonly number[];
type Sequences = Readonly<Record<string, Series | Readonly<Record<string, Series>>>> & {
  /** In seconds. */
  readonly time: Series;
};

interface Metadata {
  /** In milliseconds. */
  readonly timeElapsed: number;
  readonly playerStates: readonly (Omit<GamePlayer, "isAi" | "isRemoved"> & {
    readonly state: string;
    /** By player, as the match ended. */
    readonly isMutualAlly?: readonly unknown[];
    readonly isEnemy?: readonly unknown[];
    readonly sequences?: Sequences | null;
  })[];
  readonly mapSettings?: {
    readonly mapName?: string;
    readonly Name?: string;
    readonly LockTeams?: unknown;
    readonly LastManStanding?: unknown;
    readonly PlayerData?: readonly (Slot | null)[];
  };
}

const TOTALS = [
  "tradeIncome",
  "enemyUnitsKilledValue",
  "enemyBuildingsDestroyedValue",
  "unitsCapturedValue",
  "buildingsCapturedValue",
  "unitsLostValue",
  "buildingsLostValue",
  "percentMapExplored",
  "percentMapControlled",
];

const text = { type: "string" };
const amount = { type: "number", minimum: -1e12, maximum: 1e12 };
const listOf = (items: Shape): Shape => ({ type: "array", items });
const objectOf = (required: Record<string, Shape>, optional: Record<string, Shape> = {}): Shape => ({
  type: "object",
  properties: { ...required, ...optional },
  required: Object.keys(required),
});
const byResource: Shape = { type: "object", additionalProperties: listOf(amount), properties: {} };

const sequencesShape = objectOf(
  {
    time: listOf({ type: "number", minimum: 0, maximum: LIMITS.ticks / 1000 }),
    resourcesGathered: byResource,
    ...Object.fromEntries(TOTALS.map((name) => [name, listOf(amount)])),
  },
  { resourcesCount: byResource, populationCount: listOf(amount), teamPercentMapExplored: listOf(amount) },
);
const playerShape = objectOf(
  { name: text, civ: text, team: { type: "integer" }, state: text },
  {
    color: objectOf({ r: amount, g: amount, b: amount }),
    sequences: { ...sequencesShape, nullable: true },
    isMutualAlly: listOf({}),
    isEnemy: listOf({}),
  },
);
const metadataShape = objectOf(
  {
    timeElapsed: { type: "number", minimum: 0, maximum: LIMITS.ticks },
    playerStates: { ...listOf(playerShape), minItems: 2, maxItems: LIMITS.players },
  },
  {
    mapSettings: objectOf(
      {},
      {
        mapName: text,
        Name: text,
        LockTeams: {},
        LastManStanding: {},
        PlayerData: listOf({ ...objectOf({}, { AI: {}, Removed: {} }), nullable: true }),
      },
    ),
  },
) as Shape<Metadata>;

export function readMetadata(json: string): MatchFile {
  const { timeElapsed, playerStates, mapSettings = {} } = conform(metadataShape, parse(json), "The file");
  const { mapName, Name, PlayerData } = mapSettings;
  const title = mapName ?? Name;
  const slots = playerStates.map((state, player) => ({
    ...state,
    ...slotOf(player, playerStates.length, PlayerData),
    team: hasTeams(mapSettings) ? state.team : -1,
    player,
  }));
  const players = playersOf(slots).slice(1);
  const playing = slots.slice(1).filter(({ isRemoved }) => !isRemoved);

  const events: MatchEvent[] = playing
    .flatMap(({ player, team, sequences }) => samplesOf(player, team, sequences))
    .sort((a, b) => a.t - b.t);
  const whoIs = (wanted: string) =>
    playing.flatMap(({ state, player }) => (state === wanted ? idOf(player) : []));
  const [winners, losers] = [whoIs("won"), whoIs("defeated")];
  const t = Math.max(timeElapsed, events.at(-1)?.t ?? 0);
  // Team-mates who have fallen out no longer share a result.
  for (const one of playing)
    for (const other of playing) {
      const areMates = one.player < other.player && one.team >= 0 && one.team === other.team;
      if (!areMates || one.isMutualAlly?.[other.player] !== false) continue;
      const relation = one.isEnemy?.[other.player] || other.isEnemy?.[one.player] ? "war" : "peace";
      events.push({ t, type: "relation", players: [idOf(one.player), idOf(other.player)], relation });
    }
  events.push({ t, type: "end", winners, losers });

  const diagnostics = [
    info(
      "no-places",
      "metadata.json has the scores and the result, but no fights or places. `warscore 0ad record` gives those.",
    ),
  ];
  if (winners.length === 0)
    diagnostics.push(
      info("no-result", "Nobody had won when the player who saved this replay left the match."),
    );
  return {
    header: { warscore: FORMAT, game: "0ad", ...(title ? { title } : {}), ticksPerSecond: 1000, players },
    events,
    diagnostics,
  };
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return refuse(
      "bad-json",
      "This metadata.json is cut short or damaged. `warscore 0ad record` needs only the commands.txt beside it.",
    );
  }
}

function samplesOf(player: number, team: number, sequences: Sequences | null | undefined): StatsEvent[] {
  const path = `playerStates.${player}.sequences`;
  if (!sequences) refuse("no-statistics", `${path} is missing, so there are no scores to read.`, { path });
  const { length } = sequences.time;

  function sampleOf(part: unknown, index: number, name: string): unknown {
    if (isSettings(part))
      return Object.fromEntries(
        Object.entries(part).map(([key, inner]) => [key, sampleOf(inner, index, `${name}.${key}`)]),
      );
    const series = part as Series;
    if (series.length !== length)
      refuse("bad-value", `${name} has ${series.length} values for ${length} times.`, { path: name });
    return series[index];
  }

  return sequences.time.map((seconds, index) => ({
    t: Math.round(seconds * 1000),
    type: "stats",
    player: idOf(player),
    values: statisticsOf({
      ...(sampleOf(sequences, index, path) as Counters),
      ...(team < 0 && { teamPercentMapExplored: undefined }),
    }),
  }));
}
