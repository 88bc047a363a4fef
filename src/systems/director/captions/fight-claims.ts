// What can be claimed of one of the camera's fights at the delayed tick `t`.
import type { Battle } from "../../../model/outcomes.js";
import { NOBODY } from "../../../model/players.js";
import { DEFAULT_VERDICT, verdictOf } from "../../../model/verdict.js";
import { type BattleClaim, battleClaim, type Claim } from "../../../narration/claims.js";
import { holds } from "../../../narration/holds.js";
import { addTypeLoss, type TypeLoss } from "../../../narration/losses.js";
import type { BattleDetector } from "../../battles/detector.js";
import type { Candidates } from "../candidates/candidates.js";
import { type Fight, type Member, subjectsAt, tierAt } from "../candidates/fight.js";
import { mostNotable } from "../candidates/roster.js";
import type { Spot } from "../screen.js";
import type { DirectorSetup } from "../setup.js";

/** A character further than this from a fight, in screens, has left it. */
const PRESENT_SCREENS = 0.5;
const CAPTURE_SECONDS = 4;

type Teams = readonly [one: Member[], other: Member[]];

/** The most telling first. They name only those who are fighting there now. */
export function fightClaims(fight: Fight, candidates: Candidates, view: Spot, t: number): Claim[] {
  const { setup, fights } = candidates;
  const { players, rules, ticksPerSecond } = setup;
  const coldTicks = rules.weights.coldSeconds * ticksPerSecond;
  const state = setup.timeline.at(t);
  const about = (one: readonly { seat: number }[], other: readonly { seat: number }[]) => {
    const [ids, against] = [idsOf(one, setup), idsOf(other, setup)];
    const query = { from: t - coldTicks, to: t, owners: setup.nameable(ids.concat(against)) };
    return { t, players: ids, against, place: setup.places.landmarkAt(view.x, view.y, query) };
  };
  // A pause is no end for those whom the look-ahead shows to go on.
  const isRecent = (seat: number, tick: number) =>
    tick >= t - coldTicks ||
    (tick >= t - 2 * coldTicks &&
      fight.ahead.some(({ plots, victim, striker }) => plots === 0 && (victim === seat || striker === seat)));
  const recent = fight.decided
    ? []
    : fight.members.filter(({ seat, seen }) => isRecent(seat, seen) && !setup.isOut(seat, t));
  const fightsOn = (one: Member, other: Member) => {
    if (one.team === other.team) return false;
    const [ids, against] = [[players.idOf(one.seat)], [players.idOf(other.seat)]];
    return holds({ type: "push", t: Math.min(one.seen, other.seen), players: ids, against }, state);
  };
  const [own, enemies] = teamsIn(recent.filter((one) => recent.some((other) => fightsOn(one, other))));
  if (own.length === 0) {
    const hurt = recent.filter(({ seat, hurt: tick }) => isRecent(seat, tick) && players.fights(seat));
    if (hurt.length > 0 && fight.live && teamsIn(recent)[1].length === 0)
      return [{ type: "losses", ...about(hurt, []), types: [], units: 0 }];
    const next = fight.ahead.find(({ plots }) => plots === 0);
    if (!next || next.striker === NOBODY) return [];
    const [low, high] = [Math.min(next.victim, next.striker), Math.max(next.victim, next.striker)];
    return [{ type: "approach", ...about([{ seat: low }], [{ seat: high }]) }];
  }

  const claims: Claim[] = [];
  const { capture } = fight;
  if (capture?.type && t - capture.t < CAPTURE_SECONDS * ticksPerSecond) {
    const sides = about([{ seat: capture.striker }], [{ seat: capture.victim }]);
    claims.push({ type: "capture", ...sides, t: capture.t, unitType: capture.type });
  }
  const size = tierAt(fight, t);
  const pushing = groundWon([own, enemies], "push", setup.swingPlots() / 2);
  // The tide may have turned, or the enemy be answering along the same front.
  const isPush = pushing && fights.stepOf(fight, pushing[0]) >= 2 * fights.stepOf(fight, pushing[1]);
  const heroes = heroesOf(fight, [own, enemies], candidates, t);
  const [first, second] = heroes;
  const foe = () =>
    (own.some(({ seat }) => seat === first?.seat) ? enemies : own).reduce((a, b) =>
      b.seen > a.seen ? b : a,
    );
  const who: Claim = isPush
    ? { type: "push", ...about(...pushing) }
    : first
      ? {
          type: "fight",
          size,
          ...about([first], [second ?? foe()]),
          subjects: candidates.news.named(heroes.map(({ id }) => id)),
        }
      : { type: "fight", size, ...(enemies.length > own.length ? about(enemies, own) : about(own, enemies)) };

  // Losses are the whole fight's, so they are told only while all who were in it still are.
  const isWhole = own.length + enemies.length === fight.members.length;
  const losses = (
    isWhole
      ? ([
          [own, enemies],
          [enemies, own],
        ] as const)
      : []
  )
    .filter(([losers]) => losers.some(({ types }) => types.length > 0))
    .sort((a, b) => sumOf(b[0], "lost") - sumOf(a[0], "lost"))
    .map(([losers, killers]): Claim => {
      const bled = idsOf(
        losers.filter(({ types }) => types.length > 0),
        setup,
      );
      return {
        type: "losses",
        t,
        players: bled,
        against: idsOf(killers, setup),
        types: typesOf(losers),
        units: 0,
      };
    });
  // Without characters, a small fight may be a raider and a worker, so its losses say more.
  return [...claims, ...(isPush || first || size === "battle" ? [who, ...losses] : [...losses, who])];
}

/** The most notable character of each team that has one there. */
function heroesOf(fight: Fight, teams: Teams, { setup, roster }: Candidates, t: number) {
  const isDuel = tierAt(fight, t) === "duel";
  const named = roster
    .known(subjectsAt(fight, t))
    .filter(
      ({ id, name, alive, at }) =>
        name &&
        alive &&
        (isDuel ? fight.fighters.includes(id) : at && setup.screen.apart(at, fight.at) <= PRESENT_SCREENS),
    );
  return teams.flatMap(
    (team) => mostNotable(named.filter((hero) => team.some(({ seat }) => seat === hero.seat))) ?? [],
  );
}

/**
 * How a fight came out. If it was part of a battle, that battle's result is the only one, and there is none while the
 * battle goes on. `survivor` is the id of the character that the camera is on.
 */
export function aftermathClaim(
  fight: Fight,
  survivor: string | undefined,
  candidates: Candidates,
  t: number,
): Claim[] {
  const { setup, roster } = candidates;
  const teams = teamsIn(fight.members);
  const battle = battleOf(fight, teams, candidates, t);
  if (teams[1].length === 0 || (battle && battle.end + setup.pace.played > t)) return [];
  const judged = battle ? battleClaim(battle) : ownVerdict(teams, setup, t);
  const isIn = (id: string) => !setup.isOut(setup.players.seatOf(id), t);
  const claim = { ...judged, place: undefined, against: judged.against.filter(isIn) };
  if (!claim.isWon) return [claim];
  const takers = groundWon(teams, "gained", setup.swingPlots())?.[0] ?? [];
  if (claim.against.length > 0 && idsOf(takers, setup).some((id) => claim.players.includes(id)))
    return [{ ...claim, entry: "aftermath_ground" }];
  const hero = fight.entry === "duel" ? roster.get(survivor) : undefined;
  const isWinner =
    hero?.alive && claim.players.length === 1 && claim.players[0] === setup.players.idOf(hero.seat);
  return [isWinner ? { ...claim, subjects: candidates.news.named([hero.id]) } : claim];
}

/** The nearest battle between the same teams that began by `t` and was fought in view. Under fog, none is known. */
function battleOf(
  fight: Fight,
  teams: Teams,
  { setup, endedBattles }: Candidates,
  t: number,
): Battle | undefined {
  const { context, screen, pace, rules } = setup;
  const open = (context.earlier("battles") as BattleDetector | undefined)?.openBattles() ?? [];
  const at = screen.geometry.toMap(fight.at.x, fight.at.y);
  const gapTo = (battle: Battle) => screen.geometry.distance(at, battle.at) - battle.radius;
  const isOf = ({ sides }: Battle) =>
    teams.every((team) => idsOf(team, setup).some((id) => sides.some((side) => side.includes(id))));
  return (rules.viewer === null ? [...endedBattles, ...open] : [])
    .filter((one) => one.start + pace.played <= t && one.end + pace.played >= fight.first)
    .filter((one) => gapTo(one) <= screen.width / 2 && isOf(one))
    .sort((a, b) => b.end - a.end || gapTo(a) - gapTo(b))[0];
}

function ownVerdict(teams: Teams, setup: DirectorSetup, t: number): BattleClaim {
  const { sides, winner } = verdictOf(
    teams.map((team) => [team]),
    (team) => ({
      destroyed: sumOf(teams[Number(team === teams[0])] ?? [], "lost"),
      lost: sumOf(team, "lost"),
      gained: sumOf(team, "gained"),
    }),
    (setup.context.earlier("battles") as BattleDetector | undefined)?.rules ?? DEFAULT_VERDICT,
    setup.scale.ground,
  );
  const [best = [], worst = []] = sides.flat();
  return {
    type: "battle",
    t,
    players: idsOf(best, setup),
    against: idsOf(worst, setup),
    isWon: winner !== undefined,
    lost: [sumOf(best, "lost"), sumOf(worst, "lost")],
    destroyed: typesOf(worst),
  };
}

function typesOf(members: readonly Member[]): TypeLoss[] {
  const all: TypeLoss[] = [];
  for (const { types } of members) for (const loss of types) addTypeLoss(all, loss);
  return all;
}

/** In the order of their seats, which hints at nothing. */
function teamsIn(members: readonly Member[]): Teams {
  const sorted = [...members].sort((a, b) => a.seat - b.seat);
  const team = sorted[0]?.team;
  return [sorted.filter((member) => member.team === team), sorted.filter((member) => member.team !== team)];
}

/** The team that has taken `least` plots more than the other, and twice as many, and then that other. */
function groundWon([one, other]: Teams, key: "push" | "gained", least: number): Teams | undefined {
  const teams: Teams = sumOf(one, key) >= sumOf(other, key) ? [one, other] : [other, one];
  const [taken, given] = [sumOf(teams[0], key), sumOf(teams[1], key)];
  return taken - given >= least && taken >= 2 * given ? teams : undefined;
}

function sumOf(members: readonly Member[], key: "lost" | "push" | "gained"): number {
  return members.reduce((sum, member) => sum + member[key], 0);
}

function idsOf(members: readonly { readonly seat: number }[], { players }: DirectorSetup): string[] {
  return members.map(({ seat }) => players.idOf(seat));
}
