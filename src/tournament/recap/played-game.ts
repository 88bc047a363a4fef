// What a recap keeps of an analysis.
import type { Analysis, MatchSummary, PlayerSummary } from "../../analysis/analysis.js";
import { claimOfBattle, narratorFor, say, timeOf } from "../../analysis/narrate.js";
import { leadChangesOf, measureOf, raceOf } from "../../analysis/race.js";
import { biggestBattles } from "../../analysis/tallies.js";
import { groupBy } from "../../model/group-by.js";
import { type Recording, recordingOf } from "../copies.js";
import type { Identity } from "../identity.js";

export type Entrant = Pick<PlayerSummary, "name" | "account" | "result">;

/** How far one side was ahead of its best rival, at even steps through a game. */
export interface Lead {
  readonly by: "odds" | "score";
  /** From -100 to 100. By the odds of two sides, it is one's chance less the other's. */
  readonly points: readonly number[];
}

export interface PlayedGame extends Recording, Pick<MatchSummary, "game" | "title" | "playedAt"> {
  readonly ok: true;
  readonly file: string;
  /** Winners first, and then by score. The lead is that of the first. */
  readonly sides: readonly (readonly Entrant[])[];
  /** The result, and the one line that tells most about how it came about. */
  readonly story: readonly string[];
  readonly lead: Lead | null;
  /** The swings of its odds together. */
  readonly drama: number;
  /** Its costliest battle. The teaser says when it starts, and not how it ends. */
  readonly fight: { readonly value: number; readonly teaser: string; readonly text: string } | null;
  readonly warnings: Analysis["diagnostics"];
}

export const PLAYED_KEYS = ["story", "standings", "odds", "battles", "territory"] as const;

const LEAD_STEPS = 80;
/** Without odds, each change of lead on score counts as a small swing. */
const DRAMA_OF_A_NEW_LEADER = 0.1;

export function playedGameOf(file: string, analysis: Analysis, identity: Identity): PlayedGame {
  const { match, standings, odds, diagnostics } = analysis;
  const { game, title, playedAt } = match;
  const players = match.players.filter(({ role }) => role === "player");
  const ranks = new Map(standings.teams.flatMap(({ players, rank }) => players.map((id) => [id, rank])));
  const rankOf = ([first]: readonly PlayerSummary[]) => ranks.get(first?.id ?? "") ?? players.length;
  const sides = [...groupBy(players, (player) => player.team ?? player).values()].sort(
    (a, b) => Number(hasWon(b)) - Number(hasWon(a)) || rankOf(a) - rankOf(b),
  );
  return {
    ...recordingOf({ ...match, ...identity, players }),
    ...{ ok: true, file, game, title, playedAt },
    sides: sides.map((side) => side.map(({ name, account, result }) => ({ name, account, result }))),
    story: storyInShort(analysis),
    lead: leadOf(analysis, sides[0]?.[0]?.id),
    drama:
      odds.drama ?? DRAMA_OF_A_NEW_LEADER * leadChangesOf(analysis).filter(({ previous }) => previous).length,
    fight: fightOf(analysis),
    warnings: diagnostics.filter(({ severity }) => severity === "warning"),
  };
}

export function hasWon(side: readonly Entrant[]): boolean {
  return side.some(({ result }) => result === "win");
}

function storyInShort({ story }: Analysis): string[] {
  const lineOf = (kind: string) => story.find(({ type }) => type === kind);
  const result = lineOf("result");
  const latest = story.filter((line) => line !== result).reverse();
  const ofWinner = latest.find(({ players }) => players[0] === result?.players[0]);
  const how = lineOf("comeback") ?? lineOf("decided") ?? ofWinner ?? latest[0];
  return [result, how].flatMap((line) => line?.text ?? []);
}

/** Each step keeps its widest lead, so that the chart reaches the low point which the story tells. */
function leadOf(analysis: Analysis, player: string | undefined): Lead | null {
  const { start, end } = analysis.match;
  const steps = groupBy(raceOf(analysis, player).positions, ({ t }) =>
    Math.min(LEAD_STEPS - 1, Math.floor((LEAD_STEPS * (t - start)) / (end - start || 1))),
  );
  let last = 0;
  const points = Array.from({ length: LEAD_STEPS }, (_, step) => {
    const leads = steps
      .get(step)
      ?.map(({ own, rival }) =>
        Math.round((100 * (own - rival)) / (Math.abs(own) + Math.abs(rival) || 1)),
      ) ?? [last];
    last = leads.at(-1) ?? last;
    return leads.reduce((widest, lead) => (Math.abs(lead) > Math.abs(widest) ? lead : widest));
  });
  return points.some(Boolean) ? { by: measureOf(analysis), points } : null;
}

function fightOf(analysis: Analysis): PlayedGame["fight"] {
  const { match } = analysis;
  const [battle] = biggestBattles(analysis, 1);
  if (!battle) return null;
  const { value, start } = battle;
  const text = narratorFor(match).words.dated(say(match, claimOfBattle(analysis, battle)), start, start);
  return { value, teaser: `From ${timeOf(match, start)}.`, text };
}
