// StarCraft II replays (.SC2Replay), of any build. docs/starcraft2.md says what is read and what cannot be.
import { asDamage } from "../../../formats/damage.js";
import { formatSeconds } from "../../../model/clock.js";
import { type Diagnostic, info, quote, refuse, warning } from "../../../model/diagnostics.js";
import type { EndEvent, MatchEvent } from "../../../model/events.js";
import { FORMAT, type Header } from "../../../model/header.js";
import type { Result } from "../../../model/results.js";
import type { MatchFile, MatchFormat } from "../../../formats/format.js";
import type { OpenedFile } from "../../../formats/open-file.js";
import { problemsIn } from "../../../formats/problems.js";
import { forcesOf, type Recording } from "./armies.js";
import { hasCommanders, parseTeams } from "./attributes.js";
import { parseOrders } from "./commands.js";
import { type ListedPlayer, parseDetails, parseRecording } from "./details.js";
import { coordinateScaleOf, mapOf } from "./game-map.js";
import { parseMapSize } from "./map-size.js";
import { type Archive, isMpq, openArchive } from "./mpq.js";
import { TrackerConverter } from "./tracker-converter.js";
import { contestEnd, type Participant, rosterOf } from "./roster.js";
import { trackedPlayersOf } from "./tracked-players.js";
import { parseTracker, type TrackerEvent } from "./tracker.js";
import { UNKNOWN_VALUE, type UnitType, unitTypeOf } from "./unit-types.js";
import { withFittedCosts } from "./unknown-costs.js";

/** Fifteen seconds at Faster. StarCraft II has no turns; this paces the modelled land. */
const LOOPS_PER_TURN = 336;
/** The game samples every player's statistics this often. */
const SAMPLE_LOOPS = 160;
/** Version 2.0.4. Earlier ones may garble the teams and observers in replay.details. */
const FIRST_SOUND_TEAMS_BASE_BUILD = 24764;
const FIRST_TRACKER_BASE_BUILD = 24944;
const COMMANDS = "replay.game.events";
const COMPUTER_ARMIES = info(
  "computer-armies",
  "A replay holds no orders of a computer, so its units are shown only where they are made or fight.",
);

export const sc2Format: MatchFormat = {
  title: "a StarCraft II replay",
  extension: "SC2Replay",
  recognises: isMpq,
  read: readReplay,
};

function readReplay(bytes: Uint8Array, { armies }: OpenedFile): MatchFile {
  const archive = openArchive(bytes);
  const { baseBuild, loops } = parseRecording(archive.preamble);
  // An anonymised replay keeps only the backups.
  const open = (name: string) => archive.open(name) ?? archive.open(`${name}.backup`);
  const { listedPlayers, title, playedAt, loopsPerSecond } =
    open("replay.details")?.read(parseDetails) ??
    refuse("bad-replay", "The replay is damaged: it lacks replay.details, which lists the players.");
  const damage: Diagnostic[] = [];
  // The game sometimes writes a member that makes no sense, though it passes its checksums. If the match can do
  // without it, that is a warning, which ends on `outcome`.
  function readOptional<T>(name: string, parse: (content: Uint8Array, build: number) => T, outcome: string) {
    const member = open(name);
    try {
      return member?.read((content) => parse(content, baseBuild));
    } catch (thrown) {
      for (const { code, message, at } of problemsIn(thrown)) {
        if (code === "too-large") throw thrown;
        damage.push(asDamage(warning("damaged-replay", `${message} ${outcome}`, at)));
      }
      return undefined;
    }
  }
  // Part of a tracker would pass for a game that ended early, so none of a garbled one is used.
  const tracker =
    readOptional("replay.tracker.events", parseTracker, "Only the players and the result can be read.") ?? [];
  const gaps = damage.length > 0 ? [] : trackerGaps(tracker, baseBuild, loopsPerSecond);
  const statedSize = readOptional("replay.initData", parseMapSize, "The map's size cannot be read.");
  const readLobby = <T>(parse: (content: Uint8Array, build: number) => T) =>
    readOptional("replay.attributes.events", parse, "The lobby cannot be read.");
  const isOld = baseBuild < FIRST_SOUND_TEAMS_BASE_BUILD;
  const seated = isOld ? withLobbyTeams(listedPlayers, readLobby(parseTeams), damage) : listedPlayers;
  const commanders = !isOld && readLobby(hasCommanders) === true;

  const typeOf = rememberTypes();
  const scale = coordinateScaleOf(baseBuild);
  const { participants, diagnostics } = rosterOf(seated, trackedPlayersOf(tracker, typeOf), commanders);
  const { map, diagnostics: aboutMap } = mapOf(statedSize, tracker, scale);
  const header: Header = {
    warscore: FORMAT,
    game: "sc2",
    ...(title && { title }),
    ...(playedAt && { playedAt }),
    ticksPerSecond: loopsPerSecond,
    ticksPerTurn: LOOPS_PER_TURN,
    ...(map && { map }),
    players: participants.map(({ player }) => player),
  };

  const end = contestEnd(participants) ?? Math.max(loops, tracker.at(-1)?.loop ?? 0);
  const converter = new TrackerConverter(participants, typeOf, scale);
  converter.convert(tracker, end);
  const events = withFittedCosts(converter.events, converter.unknownLosses);
  if (armies && tracker.length > 0) {
    const played = { tracker, participants, typeOf, scale, end };
    damage.push(...addArmies(events, archive, { baseBuild, loops }, played));
    if (listedPlayers.some(({ computer }) => computer)) damage.push(COMPUTER_ARMIES);
  }
  addEliminations(events, participants, end);
  events.push(endingOf(participants, end));

  diagnostics.push(...gaps, ...damage, ...aboutMap, ...unknownTypes(converter.unknownLosses));
  if (participants.some(({ player, result }) => !player.role && result === "unknown"))
    diagnostics.push(
      info("no-result", "The replay does not record who won; whoever saved it may have left before the end."),
    );
  if (loops - end > 60 * loopsPerSecond) {
    const [decided, stopped] = [formatSeconds(end / loopsPerSecond), formatSeconds(loops / loopsPerSecond)];
    diagnostics.push(
      info(
        "after-the-end",
        `The game ended at ${decided}; the rest of the recording, to ${stopped}, is left out.`,
      ),
    );
  }
  return { header, events, diagnostics };
}

/** Returns why it could not. The rest of the replay does without the commands, whatever is wrong with them. */
function addArmies(
  events: MatchEvent[],
  archive: Archive,
  { baseBuild, loops }: { readonly baseBuild: number; readonly loops: number },
  played: Omit<Recording, "orders">,
): Diagnostic[] {
  try {
    const member =
      archive.open(COMMANDS) ?? refuse("bad-replay", `It lacks ${COMMANDS}, the players' commands.`);
    const orders = member.read((content) => parseOrders(content, baseBuild, loops));
    for (const report of forcesOf({ ...played, orders })) events.push(report);
    events.sort((a, b) => a.t - b.t);
    return [];
  } catch (thrown) {
    const lead = `No armies are shown for this replay of build ${baseBuild}.`;
    return problemsIn(thrown).map(({ message, at }) => warning("no-armies", `${lead} ${message}`, at));
  }
}

/** Those versions list no observers, whatever they mark as one. Two who play are rivals, whichever team is which. */
function withLobbyTeams(
  listed: readonly ListedPlayer[],
  teams: readonly number[] | undefined,
  warnings: Diagnostic[],
): ListedPlayer[] {
  const players = listed.map((player) => ({ ...player, observer: false }));
  if (players.length <= 2 && new Set(players.map(({ team }) => team)).size === players.length) return players;
  if (teams?.length === players.length)
    return players.map((player, i) => ({ ...player, team: teams[i] ?? i }));
  warnings.push(
    warning(
      "unknown-teams",
      "This old replay does not say who played with whom, so everyone is shown alone.",
    ),
  );
  return players.map((player, team) => ({ ...player, team }));
}

function rememberTypes(): (id: string) => UnitType {
  const types = new Map<string, UnitType>();
  return (id) => {
    let type = types.get(id);
    if (!type) types.set(id, (type = unitTypeOf(id)));
    return type;
  };
}

/** A player who leaves a game that goes on is out of it, unless the game itself gives it its team's result. */
function addEliminations(events: MatchEvent[], participants: readonly Participant[], end: number): void {
  for (const { player, recorded, leftAt = end } of participants) {
    if (player.role || recorded === "win" || recorded === "tie" || leftAt + SAMPLE_LOOPS >= end) continue;
    const later = events.findIndex(({ t }) => t > leftAt);
    events.splice(later < 0 ? events.length : later, 0, {
      t: leftAt,
      type: "player",
      change: "eliminated",
      player: player.id,
    });
  }
}

function endingOf(participants: readonly Participant[], t: number): EndEvent {
  const idsWith = (wanted: Result) =>
    participants
      .filter(({ result, player }) => result === wanted && !player.role)
      .map(({ player }) => player.id);
  const [winners, losers, tied] = [idsWith("win"), idsWith("loss"), idsWith("tie")];
  if (winners.length + losers.length + tied.length === 0) return { t, type: "end" };
  return { t, type: "end", winners, losers, ...(tied.length > 0 && { tied }) };
}

function trackerGaps(
  tracker: readonly TrackerEvent[],
  baseBuild: number,
  loopsPerSecond: number,
): Diagnostic[] {
  const firstSample = tracker.find(({ kind }) => kind === "stats")?.loop ?? 0;
  if (tracker.length === 0) {
    const why =
      baseBuild <= FIRST_TRACKER_BASE_BUILD
        ? "Replays from before patch 2.0.8 (May 2013) record no units or statistics"
        : "This replay has had its record of units and statistics removed, as anonymised replays do";
    return [warning("no-tracker-events", `${why}, so only the players and the result can be read.`)];
  }
  if (firstSample <= SAMPLE_LOOPS || tracker.some(({ kind, loop }) => kind === "born" && loop === 0))
    return [];
  const from = formatSeconds(firstSample / loopsPerSecond);
  return [
    warning(
      "resumed-game",
      `The game was resumed from a replay at about ${from}. Units made before then are unknown, so their deaths are missing.`,
    ),
  ];
}

function unknownTypes(names: ReadonlySet<string>): Diagnostic[] {
  if (names.size === 0) return [];
  const listed =
    [...names].slice(0, 3).map(quote).join(", ") + (names.size > 3 ? ` and ${names.size - 3} more` : "");
  return [
    info(
      "unknown-unit-types",
      `No cost is known for ${listed}; each such unit counts as ${UNKNOWN_VALUE} or, where a player lost many, as its share of the game's own count.`,
    ),
  ];
}
