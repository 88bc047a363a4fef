// The claims that an analysis bears out, and its narrator's words for them.
import type { Battle, Swing } from "../model/outcomes.js";
import type { Shot } from "../model/shots.js";
import {
  battleClaim,
  type BattleClaim,
  type Claim,
  type Side,
  type SwingClaim,
} from "../narration/claims.js";
import { typesLost } from "../narration/losses.js";
import { type Narrator, narratorOf, type Style } from "../narration/narrator.js";
import type { War } from "../systems/wars/wars.js";
import type { Analysis, MatchSummary } from "./analysis.js";
import { citiesTaken, figureOf } from "./tallies.js";

const narrators = new WeakMap<MatchSummary, Narrator>();

export function narratorFor(match: MatchSummary): Narrator {
  return narrators.get(match) ?? (narrators.set(match, narratorOf(match)).get(match) as Narrator);
}

export function say(match: MatchSummary, claim: Claim, style: Style = "report"): string {
  return narratorFor(match).say(claim, style);
}

/** Of one player, or of several together. */
export function nameOf(match: MatchSummary, players: string | Side): string {
  return narratorFor(match).words.nameOf([players].flat());
}

/** A tick on the match's own clock: `12:05`, `turn 88` or `turn 88 (675 BC)`. */
export function timeOf(match: MatchSummary, t: number): string {
  return narratorFor(match).words.time(t);
}

/** `at 12:05` or `on turn 88`. */
export function whenOf(match: MatchSummary, t: number): string {
  return narratorFor(match).words.when(t);
}

/** A player, and then its team-mates. */
export function teamOf({ players }: MatchSummary, player: string): Side {
  const team = players.find(({ id }) => id === player)?.team ?? null;
  const mates = players.filter((other) => team !== null && other.team === team && other.role === "player");
  return [...new Set([player, ...mates.map(({ id }) => id)])];
}

/** The captions that a shot has shown by tick `t`, each once. */
export function captionsOf({ earlierCaptions, caption }: Shot, t = Infinity): string[] {
  const all = [...earlierCaptions.map(([, text]) => text), caption];
  const replaced = earlierCaptions.filter(([until]) => until <= t).length;
  return [...new Set(all.slice(0, replaced + 1))].filter(Boolean);
}

export function claimOfBattle({ territory }: Analysis, battle: Battle): BattleClaim {
  return battleClaim(battle, territory.source === "recorded");
}

export function claimOfLosses(battle: Battle, player: string): Claim {
  const units = battle.losses[player]?.units ?? 0;
  return {
    type: "losses",
    t: battle.end,
    players: [player],
    against: [],
    types: typesLost(battle, [player]),
    units,
  };
}

export function claimOfSwing(
  analysis: Analysis,
  { start, end, player, from, to, battle, event }: Swing,
): SwingClaim {
  const fought = analysis.battles.find(({ id }) => id === battle);
  // The loser of a battle may have gained by it, or by something else meanwhile.
  const isLost = fought?.winner !== null && !fought?.sides[0]?.includes(player);
  const cause = fought
    ? ({ type: "battle", battle: battleClaim(fought), isLost } as const)
    : (event ?? undefined);
  return {
    type: "swing",
    t: end,
    start,
    players: teamOf(analysis.match, player),
    against: [],
    from,
    to,
    cause,
  };
}

/** Whoever did better comes first: the winner, or else whoever took more. Modelled ground is a guess, and is not told. */
export function claimOfWar(analysis: Analysis, war: War): Claim {
  const {
    players: [one, other],
    winner,
    gained,
    losses,
    end,
  } = war;
  const isSwapped = winner === null ? figureOf(gained, other) > figureOf(gained, one) : winner === other;
  const [first, second] = isSwapped ? [other, one] : [one, other];
  const cities = citiesTaken(analysis, war, first) - citiesTaken(analysis, war, second);
  const plots =
    analysis.territory.source === "recorded" ? figureOf(gained, first) - figureOf(gained, second) : 0;
  // Without ground to show for it, the loser may only have left.
  const isConquest = (cities > 0 || plots > 0) && fallWars(analysis, second).includes(war);
  return {
    type: "war",
    t: end,
    start: war.start,
    players: [first],
    against: [second],
    outcome: isConquest ? "conquest" : winner === null ? "even" : "ahead",
    cities,
    plots,
    lost: [figureOf(losses, first), figureOf(losses, second)],
  };
}

export function claimOfFall(analysis: Analysis, player: string, t: number): Claim {
  const against = fallWars(analysis, player).flatMap(({ winner }) => winner ?? []);
  return { type: "fall", entry: "eliminated", t, players: [player], against };
}

/** The wars in which a player fell, if it lost them all to one team. */
function fallWars({ match, wars }: Analysis, player: string): War[] {
  const last = wars.filter(({ fallen }) => fallen.includes(player));
  const conquerors = teamOf(match, last[0]?.winner ?? player);
  const isLost = ({ winner }: War) => winner !== null && winner !== player && conquerors.includes(winner);
  return last.every(isLost) ? last : [];
}
