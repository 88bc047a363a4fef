// What all the rows come to. It does not depend on their order, so neither on workers nor on interruptions.
import { type Recording, recordingOf, withoutCopies } from "./copies.js";
import { type MatchRow, ROW_FORMAT, type Row, type RowBattle, type RowMatch } from "./row.js";

export interface PlayerRecord {
  /** The name in the player's latest match. */
  name: string;
  /** The name, and with it the account if another player has that name. */
  label: string;
  readonly account: string | null;
  games: number;
  wins: number;
  losses: number;
  ties: number;
  /** How often the player finished in each place. */
  readonly placings: Record<number, number>;
  battlesWon: number;
}

export interface BestBattle extends RowBattle, Pick<RowMatch, "game" | "title" | "clock" | "ticksPerSecond"> {
  readonly file: string;
  /** The match's first tick. */
  readonly matchStart: number;
}

export interface LeaderRecord {
  readonly percent: number;
  /** Matches with a winner, in which one team led at that point. */
  games: number;
  wins: number;
}

export interface MatchToWatch extends Pick<RowMatch, "title"> {
  readonly file: string;
  readonly players: readonly string[];
  readonly drama: number;
  readonly comeback: number | null;
}

export interface Summary {
  readonly warscoreBatch: typeof ROW_FORMAT;
  /** `rows` is `matches`, `copies` and `failed` together. Files that were passed over have no row. */
  readonly files: Readonly<Record<"rows" | "matches" | "copies" | "failed" | "passedOver", number>>;
  /** The first few, by name. */
  readonly failures: readonly { file: string; code: string; message: string }[];
  readonly players: readonly PlayerRecord[];
  /** Each game's own, since games value their units on different scales. */
  readonly bestBattles: readonly BestBattle[];
  readonly leaders: readonly LeaderRecord[];
  /** Of the `matches` whose rows have odds: those with the most drama, and those won from the lowest chance. */
  readonly toWatch: {
    readonly matches: number;
    readonly drama: readonly MatchToWatch[];
    readonly comebacks: readonly MatchToWatch[];
  };
}

const BEST_BATTLES = 10;
const FAILURES = 10;
const TO_WATCH = 5;

/** `rows` is walked twice: to choose among copies, and then to count. No row is held. */
export function summarise(rows: () => Iterable<Row>, passedOver: number): Summary {
  const { chosen, failures, total, failed } = survey(rows());
  const files = {
    rows: total,
    matches: chosen.size,
    copies: total - failed - chosen.size,
    failed,
    passedOver,
  };
  const players = new Map<string, { record: PlayerRecord; namedAt: string }>();
  const battles = new Map<string, BestBattle[]>();
  const leaders = new Map<number, LeaderRecord>();
  let toWatch: Summary["toWatch"] = { matches: 0, drama: [], comebacks: [] };
  for (const row of rows()) {
    if (!row.ok || !chosen.has(row.file)) continue;
    countPlayers(row, players);
    countLeaders(row.match, leaders);
    toWatch = withMatch(toWatch, row);
    const game = row.match.game ?? "";
    battles.set(game, [...(battles.get(game) ?? []), ...battlesOf(row)].sort(byValue).slice(0, BEST_BATTLES));
  }
  return {
    warscoreBatch: ROW_FORMAT,
    files,
    failures,
    players: labelled([...players.values()].map(({ record }) => record)).sort(byWins),
    bestBattles: [...battles].sort(([a], [b]) => compare(a, b)).flatMap(([, best]) => best),
    leaders: [...leaders.values()].sort((a, b) => a.percent - b.percent),
    toWatch,
  };
}

function survey(rows: Iterable<Row>) {
  const recordings: (Recording & { file: string })[] = [];
  let failures: Summary["failures"] = [];
  let [total, failed] = [0, 0];
  for (const row of rows) {
    const { file } = row;
    total++;
    if (row.ok) recordings.push({ ...recordingOf(row.match), file });
    else {
      failed++;
      failures = [...failures, { file, ...row.error }]
        .sort((a, b) => compare(a.file, b.file))
        .slice(0, FAILURES);
    }
  }
  const chosen = new Set([...withoutCopies(recordings)].map(({ file }) => file));
  return { chosen, failures, total, failed };
}

function countPlayers(
  { match }: MatchRow,
  players: Map<string, { record: PlayerRecord; namedAt: string }>,
): void {
  for (const { name, account, result, place, battlesWon } of match.players) {
    const key = account === null ? `name ${name}` : `account ${account}`;
    const namedAt = `${match.playedAt ?? ""} ${name}`;
    const known = players.get(key) ?? {
      record: {
        name,
        label: name,
        account,
        games: 0,
        wins: 0,
        losses: 0,
        ties: 0,
        placings: {},
        battlesWon: 0,
      },
      namedAt,
    };
    players.set(key, known);
    const { record } = known;
    if (namedAt > known.namedAt) [known.namedAt, record.name] = [namedAt, name];
    record.games++;
    record.wins += Number(result === "win");
    record.losses += Number(result === "loss");
    record.ties += Number(result === "tie");
    record.battlesWon += battlesWon;
    if (place !== null) record.placings[place] = (record.placings[place] ?? 0) + 1;
  }
}

function labelled(records: readonly PlayerRecord[]): PlayerRecord[] {
  const counts = new Map<string, number>();
  for (const { name } of records) counts.set(name, (counts.get(name) ?? 0) + 1);
  return records.map((record) => {
    const { name, account } = record;
    return { ...record, label: counts.get(name) === 1 ? name : `${name} (${account ?? "no account"})` };
  });
}

function countLeaders(match: RowMatch, leaders: Map<number, LeaderRecord>): void {
  const winners = match.players.filter(({ result }) => result === "win").map(({ id }) => id);
  for (const { percent, players } of match.leaders) {
    const record = leaders.get(percent) ?? { percent, games: 0, wins: 0 };
    leaders.set(percent, record);
    if (winners.length === 0 || players.length === 0) continue;
    record.games++;
    record.wins += Number(players.some((id) => winners.includes(id)));
  }
}

function withMatch(before: Summary["toWatch"], { file, match }: MatchRow): Summary["toWatch"] {
  const { title, players, drama, comeback = null } = match;
  if (drama === undefined) return before;
  const own = { file, title, players: players.map(({ name }) => name), drama, comeback };
  const best = (others: readonly MatchToWatch[], worth: (match: MatchToWatch) => number) =>
    [...others, own]
      .filter((each) => worth(each) > 0)
      .sort((a, b) => worth(b) - worth(a) || compare(a.file, b.file))
      .slice(0, TO_WATCH);
  return {
    matches: before.matches + 1,
    drama: best(before.drama, (each) => each.drama),
    comebacks: best(before.comebacks, (each) => 1 - (each.comeback ?? 1)),
  };
}

function battlesOf({ file, match }: MatchRow): BestBattle[] {
  const { game, title, clock, ticksPerSecond, start: matchStart } = match;
  const where = { file, game, title, clock, ticksPerSecond, matchStart };
  return match.bestBattles.map((battle) => ({ ...where, ...battle }));
}

function byValue(a: BestBattle, b: BestBattle): number {
  return b.value - a.value || compare(a.file, b.file) || a.start - b.start;
}

function byWins(a: PlayerRecord, b: PlayerRecord): number {
  return (
    b.wins - a.wins ||
    a.games - b.games ||
    b.battlesWon - a.battlesWon ||
    compare(a.name, b.name) ||
    compare(a.account ?? "", b.account ?? "")
  );
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
