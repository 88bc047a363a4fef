// The few lines that tell a match: the result, and then how it came about, in order of time.
import type { Battle } from "../model/outcomes.js";
import { own } from "../model/shape.js";
import { type Cause, type Claim, type Leaders, resultClaim, type Side } from "../narration/claims.js";
import type { War } from "../systems/wars/wars.js";
import type { Analysis, StoryLine } from "./analysis.js";
import { type CharacterHistory, countDeeds } from "./characters.js";
import {
  causeOfEvent,
  claimOfBattle,
  claimOfCharacter,
  claimOfFall,
  claimOfSwing,
  claimOfWar,
  claimsOfCities,
  narratorFor,
  teamOf,
} from "./narrate.js";
import { leadChangesOf, measureOf, type Position, positionsOf, sinceWhen } from "./race.js";
import { biggestBattles, biggestSwings, biggestWars, netGain, unitsLost } from "./tallies.js";

interface Line {
  readonly claim: Claim;
  readonly start: number;
  /** The battle that it tells of, or the fall. Nothing is told twice. */
  readonly topic?: string | undefined;
}

const MOST_LINES = 5;
/** A side with this many times the chance of any other is the clear favourite. */
const CLEAR_ODDS = 2;
/** Losing from a smaller lead than these is no upset: a share of the score, and a ratio of chances. */
const [UPSET_SHARE, UPSET_ODDS] = [0.05, 1.5];
/** A battle is named with a change of lead only if it cost this share of all battles together. */
const DECIDER_SHARE = 0.05;
/** One kill or one moment makes no main character. */
const LEAST_DEEDS = 2;
/** Statistics trail the fight that moved them. */
const [LAG_SECONDS, LAG_TURNS] = [30, 2];

/** A line, and what a page then need not tell again: `battle ID` or `fall PLAYER`. */
export type TopicalLine = StoryLine & Pick<Line, "topic">;

export function storyOf(analysis: Analysis): StoryLine[] {
  return topicalStoryOf(analysis).map(({ topic, ...line }) => line);
}

export function topicalStoryOf(analysis: Analysis): TopicalLine[] {
  const { match } = analysis;
  const result = resultClaim(match.players, match.end);
  const team = teamOf(match, result.players[0] ?? "");
  // Where allies of several teams win, or a team fell out, no one side had a lead to keep.
  const isOneSide =
    result.result === "win" &&
    team.length === result.players.length &&
    team.every((id) => result.players.includes(id));
  const positions = isOneSide ? positionsOf(analysis, team) : [];
  const leaders =
    result.result === "win"
      ? upsetOf(analysis, positions)
      : result.result === "unknown"
        ? leadersOf(analysis)
        : undefined;
  const decided = decidedLine(analysis, team, positions);
  const ofPlayers = [swingLines, warLines, fallLines, capitalLines, battleLines];
  const kinds = (
    isOfCharacters(analysis) ? [characterLines, ...ofPlayers] : [...ofPlayers, characterLines]
  ).map((linesOf) => linesOf(analysis, result.players));
  const byRank = [0, 1, 2, 3].flatMap((rank) => kinds.flatMap((lines) => lines[rank] ?? []));
  const topics = new Set<string>();
  const rest = [...(decided ? [decided, ...comebackLines(analysis, team, positions)] : []), ...byRank]
    .filter(({ topic }) => topic === undefined || (!topics.has(topic) && topics.add(topic)))
    .slice(0, MOST_LINES - 1)
    .sort((a, b) => a.start - b.start);
  const first = {
    claim: { ...result, leaders, detail: match.victory?.replace(/_/g, " ") },
    start: match.end,
  };
  return [first, ...rest].map((line) => tell(analysis, line)).filter(({ text }) => text);
}

function tell({ match }: Analysis, { claim, start, topic }: Line): TopicalLine {
  const { type, t: end, players, against } = claim;
  const narrator = narratorFor(match);
  const { words } = narrator;
  const isDated =
    type === "result" || type === "decided" || type === "comeback" || (type === "swing" && !claim.cause);
  const detail = narrator.say(claim, "report");
  const text = isDated
    ? words.word("story_line", { detail, from: words.time(start), to: words.time(end) })
    : words.dated(detail, start, type === "war" || type === "character" ? end : start);
  const kind = (type === "city" ? "capital" : type) as StoryLine["type"];
  return { type: kind, start, end, players: [...players, ...against], text, topic };
}

/** The side that was clearly ahead of the winners at the last. */
function upsetOf(analysis: Analysis, positions: readonly Position[]): Leaders | undefined {
  const by = measureOf(analysis);
  const last = positions.at(-1);
  const least = last && (by === "odds" ? UPSET_ODDS * last.own : last.own + UPSET_SHARE * Math.abs(last.own));
  return last && last.rival > (least as number) ? { sides: [last.rivals], by, since: null } : undefined;
}

/** Who is ahead in a match that nobody has won. */
function leadersOf(analysis: Analysis): Leaders | undefined {
  const { match, standings, odds } = analysis;
  const by = measureOf(analysis);
  const chanceOf = ([first = ""]: Side) => own(odds.chances, first)?.at(-1) ?? 0;
  const best = Math.max(...standings.teams.map(({ players }) => chanceOf(players)));
  const sides = standings.teams
    .filter(({ rank, players }) => (by === "odds" ? chanceOf(players) === best : rank === 1))
    .map(({ players }) => players);
  const [side] = sides;
  const isScored = by === "odds" || standings.teams.some(({ score }) => score !== 0);
  if (!side || !isScored || sides.length === standings.teams.length) return undefined;
  const since = sides.length === 1 ? leadSince(analysis, side, positionsOf(analysis, side))?.t : undefined;
  return { sides, by, since: since !== undefined && since < match.end ? since : null };
}

const lagOf = ({ match }: Analysis) =>
  match.clock === "turns" ? LAG_TURNS : LAG_SECONDS * match.ticksPerSecond;

const isAhead = (at: Position) => at.own > at.rival;

/** The standings announce a new leader only once it has held, and the story agrees with them. */
function leadSince(analysis: Analysis, team: Side, positions: readonly Position[]): Position | undefined {
  const change = leadChangesOf(analysis).at(-1);
  const position = sinceWhen(positions, isAhead);
  const isTheirs = change && team.includes(change.player) && change.t <= (positions.at(-1)?.t ?? -Infinity);
  return position && isTheirs && change.t > position.t ? { ...position, t: change.t } : position;
}

function decidedLine(analysis: Analysis, players: Side, positions: readonly Position[]): Line | undefined {
  const byOdds = measureOf(analysis) === "odds";
  const clear = byOdds ? sinceWhen(positions, (at) => at.own >= CLEAR_ODDS * at.rival) : undefined;
  const position = clear ?? leadSince(analysis, players, positions);
  if (!position || position.t >= analysis.match.end) return undefined;
  const { t } = position;
  const wasBehind = positions.some((at) => at.own < at.rival);
  const by = byOdds ? (clear ? "clear-favourite" : "favourite") : wasBehind ? "score" : "score-from-start";
  const line = (cause?: Cause, start = t, topic?: string): Line => ({
    claim: { type: "decided", t, players, against: [], by, cause },
    start,
    topic,
  });
  const fallen = clear ? undefined : fallenLeader(analysis, positions);
  if (fallen !== undefined) {
    // Where the conqueror is known, the fall still has more to tell.
    const isTold = claimOfFall(analysis, fallen, t).against.length === 0;
    return line(
      causeOfEvent(analysis, { type: "eliminated", t, player: fallen, name: null }),
      t,
      isTold ? `fall ${fallen}` : undefined,
    );
  }
  const battle = deciderOf(analysis, players, t);
  if (!battle) return line(byOdds || !wasBehind ? undefined : widestPart(analysis, players, position));
  const cause = { type: "battle", battle: claimOfBattle(analysis, battle), isLost: false } as const;
  return line(cause, battle.start, `battle ${battle.id}`);
}

/** The last rival to be ahead, if it lost that place only by being eliminated. Of a team, whoever fell last. */
function fallenLeader({ standings }: Analysis, positions: readonly Position[]): string | undefined {
  const first = sinceWhen(positions, isAhead);
  const { rivals = [] } = (first && positions[positions.indexOf(first) - 1]) ?? {};
  const falls = standings.placings.filter(({ player }) => rivals.includes(player));
  const areOut = falls.every(({ eliminatedAt }) => (eliminatedAt ?? Infinity) <= (first?.t ?? 0));
  return areOut ? falls.sort((a, b) => (b.eliminatedAt ?? 0) - (a.eliminatedAt ?? 0))[0]?.player : undefined;
}

/** The team's win that made the swing at tick `t`, or else its greatest win of that time. */
function deciderOf(analysis: Analysis, team: Side, t: number): Battle | undefined {
  const { battles, odds } = analysis;
  const lag = lagOf(analysis);
  const least = DECIDER_SHARE * battles.reduce((sum, { value }) => sum + value, 0);
  const swing = odds.swings.find(({ player, start, end }) => team.includes(player) && start < t && t <= end);
  const wins = clearWins(analysis).filter(({ winner }) => team.includes(winner ?? ""));
  return (
    wins.find(({ id }) => id === swing?.battle) ??
    wins.find(({ start, end, value }) => start <= t && t <= end + lag && value >= least)
  );
}

/** Of a score with several parts, the one that gave a team most points over its rivals when it took the lead. */
function widestPart({ standings }: Analysis, team: Side, { t, rivals }: Position): Cause | undefined {
  const sample = standings.t.findIndex((tick) => tick >= t);
  const pointsOf = (side: Side, name: string) =>
    side.reduce((sum, id) => sum + Math.max(0, standings.parts[id]?.[name]?.[sample] ?? 0), 0);
  const names = Object.keys(standings.parts[team[0] ?? ""] ?? {}).filter(
    (name) => pointsOf([...team, ...rivals], name) > 0,
  );
  const marginOf = (name: string) => pointsOf(team, name) - pointsOf(rivals, name);
  const [name = ""] = names.sort((a, b) => marginOf(b) - marginOf(a));
  return names.length > 1 && marginOf(name) > 0 ? { type: "part", name } : undefined;
}

/** A winner came back only if another side was once the clear favourite over it. */
function comebackLines(analysis: Analysis, players: Side, positions: readonly Position[]): Line[] {
  const [lowest] = positions
    .filter((at) => measureOf(analysis) === "odds" && at.rival >= CLEAR_ODDS * at.own)
    .sort((a, b) => a.own - b.own || a.t - b.t);
  if (!lowest) return [];
  return [
    { claim: { type: "comeback", t: lowest.t, players, against: [], chance: lowest.own }, start: lowest.t },
  ];
}

/** Each of these gives the lines of its kind, the most telling first. */
function swingLines(analysis: Analysis, winners: Side): Line[] {
  return biggestSwings(analysis.odds.swings, MOST_LINES)
    .sort(
      (a, b) =>
        b.to - b.from - (a.to - a.from) ||
        Number(winners.includes(b.player)) - Number(winners.includes(a.player)),
    )
    .map((swing) => {
      const { start, battle, event } = swing;
      const topic =
        battle !== null
          ? `battle ${battle}`
          : event?.type === "eliminated"
            ? `fall ${event.player}`
            : undefined;
      return { claim: claimOfSwing(analysis, swing), start, topic };
    });
}

/** Between two sides the wars would only tell the battles again, and so would a war of one battle. */
function warLines(analysis: Analysis, winners: Side): Line[] {
  if (analysis.standings.teams.length <= 2 && analysis.battles.length > 0) return [];
  const isOneBattle = ({ start, end, players, winner }: War) =>
    analysis.battles.some(
      (one) =>
        one.start === start &&
        one.end === end &&
        one.winner === winner &&
        players.every((id) => one.sides.flat().includes(id)),
    );
  const won = biggestWars(analysis, Infinity).filter((war) => war.winner !== null && !isOneBattle(war));
  const theirs = won.filter(({ winner }) => winners.includes(winner ?? ""));
  return [...new Set([...theirs.slice(0, 2), ...won])].slice(0, MOST_LINES).map((war) => {
    const claim = claimOfWar(analysis, war);
    const isConquest = claim.type === "war" && claim.outcome === "conquest";
    return { claim, start: war.start, topic: isConquest ? `fall ${claim.against[0]}` : undefined };
  });
}

/** The last to fall come first. */
function fallLines(analysis: Analysis): Line[] {
  return analysis.standings.placings
    .flatMap(({ player, eliminatedAt }) => (eliminatedAt === null ? [] : { player, t: eliminatedAt }))
    .sort((a, b) => b.t - a.t)
    .slice(0, MOST_LINES)
    .map(({ player, t }) => ({ claim: claimOfFall(analysis, player, t), start: t, topic: `fall ${player}` }));
}

/** The latest first. A capital that fell with its player, or after it, is told by that fall. */
function capitalLines(analysis: Analysis): Line[] {
  const fellWith = (loser: string, t: number) =>
    analysis.standings.placings.some(
      ({ player, eliminatedAt }) => player === loser && (eliminatedAt ?? Infinity) <= t + lagOf(analysis),
    );
  return claimsOfCities(analysis)
    .filter(({ capitalOf, t }) => capitalOf !== undefined && !fellWith(capitalOf, t))
    .sort((a, b) => b.t - a.t)
    .map((claim) => ({ claim, start: claim.t }));
}

/** Whether named units did most of the killing, so that the match is their story. */
function isOfCharacters({ characters, battles }: Analysis): boolean {
  const kills = characters.reduce((sum, one) => sum + one.kills, 0);
  return 2 * kills >= battles.reduce((sum, battle) => sum + unitsLost(battle), 0);
}

/** Whoever did most comes first, and then whoever did most of the other kind: killing, or all else. */
function characterLines({ characters }: Analysis): Line[] {
  const main = characters.filter((one) => countDeeds(one) >= LEAST_DEEDS);
  const isKiller = (one: CharacterHistory) => 2 * one.kills >= countDeeds(one);
  const [first] = main;
  const other = first && main.find((one) => isKiller(one) !== isKiller(first));
  return [...new Set([first ?? [], other ?? [], main].flat())]
    .slice(0, MOST_LINES)
    .map((one) => ({ claim: claimOfCharacter(one), start: one.start }));
}

function battleLines(analysis: Analysis, winners: Side): Line[] {
  const wins = clearWins(analysis);
  const theirs = wins.filter(({ winner }) => winners.includes(winner ?? ""));
  return [...new Set([...theirs.slice(0, 2), ...wins])].slice(0, MOST_LINES).map((battle) => ({
    claim: claimOfBattle(analysis, battle),
    start: battle.start,
    topic: `battle ${battle.id}`,
  }));
}

/** The costliest first. A draw explains nothing, and nor does a win that gave up recorded ground. */
function clearWins(analysis: Analysis): Battle[] {
  const isModelled = analysis.territory.source !== "recorded";
  return biggestBattles(analysis, Infinity).filter(
    (one) => one.winner !== null && (isModelled || netGain(one) >= 0),
  );
}
