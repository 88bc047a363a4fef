// What all the rows come to. It does not depend on their order, so neither on workers nor on interruptions.
import { groupBy } from "../model/group-by.js";
import { ROW_FORMAT, type Row, type RowBattle, type RowMatch } from "./row.js";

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

/** `namedAt` sorts by the date of the match that the name is from. */
type Tally = PlayerRecord & { namedAt: string };

const BEST_BATTLES = 10;
const FAILURES = 10;
const TO_WATCH = 5;

/** `originals` names one file for each match. No row is held. */
export function summarise(rows: Iterable<Row>, originals: ReadonlySet<string>, passedOver: number): Summary {
  const files = { rows: 0, matches: 0, copies: 0, failed: 0, passedOver };
  const failures: Summary["failures"][number][] = [];
  const players = new Map<string, Tally>();
  const battles = new Map<string, BestBattle[]>();
  const leaders = new Map<number, LeaderRecord>();
  const withOdds: MatchToWatch[] = [];
  for (const row of rows) {
    const { file } = row;
    files.rows++;
    files[!row.ok ? "failed" : originals.has(file) ? "matches" : "copies"]++;
    if (!row.ok) failures.push({ file, ...row.error });
    if (!row.ok || !originals.has(file)) continue;
    const { match } = row;
    const { game, title, clock, ticksPerSecond, start: matchStart, drama, comeback = null } = match;
    countPlayers(match, players);
    countLeaders(match, leaders);
    if (drama !== undefined)
      withOdds.push({ file, title, players: match.players.map(({ name }) => name), drama, comeback });
    const where = { file, game, title, clock, ticksPerSecond, matchStart };
    const own = match.bestBattles.map((battle) => ({ ...where, ...battle }));
    const best = [...(battles.get(game ?? "") ?? []), ...own].sort(byValue);
    battles.set(game ?? "", best.slice(0, BEST_BATTLES));
  }
  const bestBy = (worth: (match: MatchToWatch) => number) =>
    withOdds
      .filter((match) => worth(match) > 0)
      .sort((a, b) => worth(b) - worth(a) || compare(a.file, b.file))
      .slice(0, TO_WATCH);
  return {
    warscoreBatch: ROW_FORMAT,
    files,
    failures: failures.sort((a, b) => compare(a.file, b.file)).slice(0, FAILURES),
    players: labelled([...players.values()].map(({ namedAt, ...record }) => record)).sort(byWins),
    bestBattles: [...battles].sort(([a], [b]) => compare(a, b)).flatMap(([, best]) => best),
    leaders: [...leaders.values()].sort((a, b) => a.percent - b.percent),
    toWatch: {
      matches: withOdds.length,
      drama: bestBy(({ drama }) => drama),
      comebacks: bestBy(({ comeback }) => 1 - (comeback ?? 1)),
    },
  };
}

function countPlayers(match: RowMatch, players: Map<string, Tally>): void {
  for (const { name, account, result, place, battlesWon } of match.players) {
    const key = account === null ? `name ${name}` : `account ${account}`;
    const namedAt = `${match.playedAt ?? ""} ${name}`;
    const noGames = { games: 0, wins: 0, losses: 0, ties: 0, placings: {}, battlesWon: 0 };
    const record: Tally = players.get(key) ?? { name, label: name, account, ...noGames, namedAt };
    players.set(key, record);
    if (namedAt > record.namedAt) [record.namedAt, record.name] = [namedAt, name];
    record.games++;
    record.wins += Number(result === "win");
    record.losses += Number(result === "loss");
    record.ties += Number(result === "tie");
    record.battlesWon += battlesWon;
    if (place !== null) record.placings[place] = (record.placings[place] ?? 0) + 1;
  }
}

function labelled(records: readonly PlayerRecord[]): PlayerRecord[] {
  return [...groupBy(records, ({ name }) => name)].flatMap(([name, own]) =>
    own.map((record) => ({
      ...record,
      label: own.length === 1 ? name : `${name} (${record.account ?? "no account"})`,
    })),
  );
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
