// A review of a match for one player: the few stretches that cost it most or, for a winner, that won it.
import type { Ranges } from "../../games/game.js";
import { REVIEWS } from "../../games/reviews.js";
import { choosePlayer } from "../../model/choose-player.js";
import { refuse } from "../../model/diagnostics.js";
import { own } from "../../model/shape.js";
import type { Side } from "../../narration/claims.js";
import type { Analysis, MatchSummary } from "../analysis.js";
import { narratorFor, say, teamOf } from "../narrate.js";
import { sinceWhen } from "../race.js";
import { readingsOf } from "../statistics.js";
import { courseOf } from "./course.js";
import { type Found, turningPoints } from "./turning-points.js";

const TYPES = ["fight", "figure", "fall", "supply-block", "unspent"] as const;

export interface Finding {
  /** What it is chiefly about. */
  readonly type: (typeof TYPES)[number];
  readonly start: number;
  readonly end: number;
  /**
   * The chance lost from `start` to `end`, in percentage points, and so below 0 for a winner. It is `null` without odds,
   * for a supply block or unspent money, and for the elimination that ended a side's match.
   */
  readonly points: number | null;
  /** The id of its biggest fight. */
  readonly battle: number | null;
  readonly text: string;
}

export interface Professionals {
  readonly title: string;
  readonly figures: Ranges["figures"];
}

export interface Review {
  /** An id. */
  readonly player: string;
  readonly title: string;
  /** At most five, the dearest first. */
  readonly findings: readonly Finding[];
  /** Why there are none, if there are none. */
  readonly note: string | null;
  /** The player's figures beside theirs, for a kind of match of which they are known. */
  readonly professionals: Professionals | null;
}

const MOST_FINDINGS = 5;
const NEEDED = ["match", "standings", "odds", "battles", "wars", "cities", "statistics"] as const;

/** `player` is an id or a name. Throws an `InputError` that lists the players if it is neither. */
export function review(given: Pick<Analysis, (typeof NEEDED)[number]>, player: string | number): Review {
  const missing = NEEDED.filter((key) => !(key in Object(given)));
  if (missing.length > 0)
    refuse("bad-value", `A review needs these keys of an analysis too: ${missing.join(", ")}.`);
  const analysis = given as Analysis;
  const { match, statistics } = analysis;
  const { words } = narratorFor(match);
  const players = match.players.filter(({ role }) => role === "player");
  const { id, result, faction } = choosePlayer(players, String(player));
  const course = courseOf(analysis, teamOf(match, id), result === "win");
  const { steps, team, least } = course;
  const game = own(REVIEWS, match.game ?? "");
  const readings = game ? readingsOf(statistics, id) : [];

  // What is left undone in a match that is already lost is no reason for it.
  const lostAt = sinceWhen(steps, ({ prospect }) => prospect < least)?.t ?? Infinity;
  const open = readings.filter(({ t }) => result !== "win" && t < lostAt);
  const lapses = (game?.lapsesIn(open, match.ticksPerSecond) ?? []).map(
    ({ lapse, ...span }): Found => ({ ...span, size: 0, facts: [lapse] }),
  );
  const findings = [...turningPoints(analysis, course), ...lapses]
    .map((found) => tell(match, team, found))
    .filter(({ text }) => text)
    .slice(0, MOST_FINDINGS);

  const [rival, third] = players.filter((other) => other.id !== id);
  const [subject, related] = [
    faction ?? "",
    rival && !third && team.length === 1 ? (rival.faction ?? "") : "",
  ];
  const ranges = game?.rangesFor(readings, [subject, related], match.ticksPerSecond);
  const way = result === "win" ? "gains" : "losses";
  const hasCourse = steps.some(({ prospect }) => prospect !== steps[0]?.prospect);
  return {
    player: id,
    title: words.word(`review_${way}_title`, { player: words.nameOf([id]) }),
    findings,
    note: findings.length > 0 ? null : words.word(hasCourse ? `review_no_${way}` : "review_no_course"),
    professionals: ranges
      ? {
          title: words.word("review_professionals", { count: String(ranges.percent), subject, related }),
          figures: ranges.figures,
        }
      : null,
  };
}

function tell(match: MatchSummary, players: Side, { start, end, facts, battle }: Found): Finding {
  const chance = facts.find((fact) => fact.type === "chance");
  return {
    type: TYPES.find((type) => type === facts[0]?.type) ?? "figure",
    start,
    end,
    points: chance && chance.to !== null ? Math.round(1000 * (chance.from - chance.to)) / 10 : null,
    battle: battle?.id ?? null,
    text: say(match, { type: "finding", t: end, start, players, against: [], facts }),
  };
}
