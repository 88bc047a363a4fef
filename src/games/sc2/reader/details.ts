// The replay's header and replay.details: the build, the map's name, who played and who won.
import { refuse } from "../../../model/diagnostics.js";
import type { Result } from "../../../model/results.js";
import { MAX_LOOPS } from "./tracker.js";
import { ABSENT, Cursor } from "./versioned.js";

/** One line of the score screen. */
export interface ListedPlayer {
  name: string;
  /** In the language of whoever saved the replay. */
  race: string;
  team: number;
  color?: string;
  account?: string;
  computer: boolean;
  observer: boolean;
  result: Result;
  slot: number;
}

export interface Details {
  readonly listedPlayers: ListedPlayer[];
  title: string;
  playedAt?: string;
  loopsPerSecond: number;
}

const RESULTS = ["unknown", "win", "loss", "tie"] as const;
/** From Slower to Faster. */
const LOOPS_PER_SECOND = [9.6, 12.8, 16, 19.2, 22.4] as const;
const COMPUTER = 3;
/** The game seats 16. */
const MOST_LISTED = 64;

/** `loops` is the length of the recording, which may go on after the contest. */
export function parseRecording(bytes: Uint8Array): { baseBuild: number; loops: number } {
  const cursor = new Cursor(bytes);
  const recording = { baseBuild: 0, loops: 0 };
  let signature = "";
  cursor.fields({
    0: () => (signature = cursor.text()),
    1: () => cursor.fields({ 5: () => (recording.baseBuild = cursor.integer()) }),
    3: () => (recording.loops = cursor.integer()),
  });
  if (!signature.startsWith("StarCraft II replay")) {
    const what = signature.startsWith("Heroes of the Storm")
      ? "a Heroes of the Storm replay"
      : "an MPQ archive";
    refuse("unknown-format", `This is ${what}, but not a StarCraft II replay.`);
  }
  if (recording.loops < 0 || recording.loops > MAX_LOOPS)
    cursor.fail(`the replay claims to last ${recording.loops} loops`);
  return recording;
}

export function parseDetails(bytes: Uint8Array): Details {
  const cursor = new Cursor(bytes);
  const details: Details = { listedPlayers: [], title: "", loopsPerSecond: LOOPS_PER_SECOND[4] };
  cursor.fields({
    0: () => {
      const count = cursor.list();
      if (count > MOST_LISTED) cursor.fail(`it lists ${count} players`);
      while (details.listedPlayers.length < count) details.listedPlayers.push(readListedPlayer(cursor));
    },
    1: () => (details.title = cursor.text()),
    5: () => (details.playedAt = formatFileTime(cursor.integer())),
    12: () => (details.loopsPerSecond = LOOPS_PER_SECOND[cursor.integer()] ?? details.loopsPerSecond),
  });
  return details;
}

function readListedPlayer(cursor: Cursor): ListedPlayer {
  const listedPlayer: ListedPlayer = {
    name: "",
    race: "",
    team: 0,
    computer: false,
    observer: false,
    result: "unknown",
    slot: ABSENT,
  };
  cursor.fields({
    0: () => (listedPlayer.name = withoutClan(cursor.text())),
    1: () => (listedPlayer.account = readAccount(cursor)),
    2: () => (listedPlayer.race = cursor.text()),
    3: () => (listedPlayer.color = readColor(cursor)),
    4: () => (listedPlayer.computer = cursor.integer() === COMPUTER),
    5: () => (listedPlayer.team = cursor.integer()),
    7: () => (listedPlayer.observer = cursor.integer() > 0),
    8: () => (listedPlayer.result = RESULTS[cursor.integer()] ?? "unknown"),
    9: () => (listedPlayer.slot = cursor.integer()),
  });
  return listedPlayer;
}

/** A clan's tag comes first, as `&lt;TAG&gt;<sp/>`, `[TAG]<sp/>`, `[TAG]` or `<TAG> `, according to the build. */
function withoutClan(name: string): string {
  return name.replaceAll("<sp/>", " ").replace(/^(&lt;.*?&gt; |<.*?> |\[.*?\] ?)(?=.)/, "");
}

/** The handle that names the account's folder and its profile page. The computer and offline players have none. */
function readAccount(cursor: Cursor): string | undefined {
  const [region = 0, , realm = 0, , id = 0] = readNumbers(cursor, [0, 2, 4]);
  return id > 0 ? `${region}-S2-${realm}-${id}` : undefined;
}

function readColor(cursor: Cursor): string {
  const [, ...channels] = readNumbers(cursor, [1, 2, 3]);
  return `#${channels.map((channel) => (channel & 255).toString(16).padStart(2, "0")).join("")}`;
}

/** A record's numbers by tag, with 0 for those not asked for. */
function readNumbers(cursor: Cursor, tags: readonly number[]): number[] {
  const numbers = new Array<number>(Math.max(...tags) + 1).fill(0);
  cursor.fields(Object.fromEntries(tags.map((tag) => [tag, () => (numbers[tag] = cursor.integer())])));
  return numbers;
}

/** A Windows file time, in 100 ns since 1601, as ISO 8601. Undefined outside the years 2001 to 2099. */
export function formatFileTime(fileTime: number): string | undefined {
  const secondsSince2001 = Math.floor(fileTime / 1e7) - 12_622_780_800;
  let day = Math.floor(secondsSince2001 / 86_400);
  const twoDigits = (n: number) => String(Math.floor(n)).padStart(2, "0");
  const second = secondsSince2001 % 86_400;
  const time = [second / 3600, (second / 60) % 60, second % 60].map(twoDigits).join(":");
  for (let year = 2001; day >= 0 && year < 2100; year++) {
    for (const [month, days] of [31, year % 4 ? 28 : 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31].entries()) {
      if (day < days) return `${year}-${twoDigits(month + 1)}-${twoDigits(day + 1)}T${time}Z`;
      day -= days;
    }
  }
  return undefined;
}
