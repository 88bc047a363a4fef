// What a clip of fighting is called, once telling how it went and once not.
import type { Point } from "../../../model/geometry.js";
import type { Battle } from "../../../model/outcomes.js";
import { NOBODY } from "../../../model/players.js";
import type { MatchContext } from "../../../pipeline/system.js";
import { addTypeLoss, type Camps, type TypeLoss, type Wording } from "../captions/wording.js";
import { spotOf } from "../screen.js";
import { type Exchange, pairOf } from "./exchanges.js";

export type ClipCaptions = readonly [caption: string, neutralCaption: string];

/** What a clip is named after. */
export interface ClipTopic {
  readonly t: number;
  readonly at: Point | null;
  readonly sides: readonly number[];
  readonly captions: ClipCaptions;
}

export interface ClipSetting {
  readonly context: MatchContext;
  readonly wording: Wording;
  /** The battles whose result the clip may tell. */
  readonly battles: readonly Battle[];
  /** The net gain of plots that is worth telling. */
  readonly leastPlots: number;
}

/** Losses this far from a clip's peak, as a share of the map's side, are another fight's. */
const REACH_SHARE = 0.2;

/** The fight between the two players who lost most to each other, and what they lost in all. */
export function fightTopic(
  all: readonly Exchange[],
  setting: ClipSetting,
): (ClipTopic & { value: number }) | undefined {
  const {
    context: { players, geometry },
    wording,
  } = setting;
  const values = new Map<number, number>();
  for (const one of all) values.set(pairOf(one), (values.get(pairOf(one)) ?? 0) + one.value);
  const [pair, value] = [...values].reduce((a, b) => (b[1] > a[1] ? b : a), [0, 0]);
  if (value === 0) return undefined;
  const theirs = all.filter((one) => pairOf(one) === pair);
  const side = Math.max(geometry?.spanX ?? 0, geometry?.spanY ?? 0);
  const isWithin = (a: Point | null, b: Point | null, reach: number) =>
    !a || !b || !geometry || geometry.distance(a, b) <= reach;
  // The greatest loss, weighed by all that was lost around it.
  const [peak] = theirs
    .map(
      (one) =>
        [
          one,
          theirs.reduce(
            (sum, { at, value }) =>
              isWithin(one.at, at, (REACH_SHARE * side) / 2) ? sum + value * one.value : sum,
            0,
          ),
        ] as const,
    )
    .reduce((a, b) => (b[1] > a[1] ? b : a));
  const { t, at } = peak;
  const here = all.filter((one) => isWithin(at, one.at, REACH_SHARE * side));

  function tollOf([strikers, victims]: Camps, among = here) {
    const toll = { value: 0, units: 0, plots: 0, types: [] as TypeLoss[] };
    for (const one of among) {
      if (!strikers.includes(one.striker) || !victims.includes(one.victim)) continue;
      toll.value += one.value;
      toll.units += one.captured === undefined ? one.units : 0;
      toll.plots += one.plots;
      for (const loss of one.types ?? []) addTypeLoss(toll.types, loss);
    }
    return toll;
  }
  const spot = at && geometry && spotOf(geometry, at);
  const sides = [peak.victim, peak.striker].filter((seat) => seat !== NOBODY);
  const placeAmong = (owners: readonly number[], own?: number) =>
    wording.placeOf(spot, { from: (theirs[0] ?? peak).t, to: t, owners, own });
  const place = placeAmong(sides);
  const say = (id: string, camps: Camps, more = {}) => wording.sentence(id, camps, { ...place, ...more });
  /** In the order of their ids, which says nothing of who did better. */
  const together = (seats: readonly number[]): Camps => [
    [...seats].sort((a, b) => (players.idOf(a) < players.idOf(b) ? -1 : 1)),
    [],
  ];
  const topic = (caption: string, seats = sides) => {
    const neutral = say(seats.length > 1 ? "clip_clash" : "clip_skirmish", together(seats));
    return { t, at, sides, value, captions: [caption || neutral, neutral] as const };
  };

  const blow: Camps = [[peak.striker], [peak.victim]];
  const answer: Camps = [[peak.victim], [peak.striker]];
  const lossesIn = (camps: Camps) => wording.losses(tollOf(camps).types, tollOf(camps).units);
  if (peak.striker === NOBODY) {
    const detail = lossesIn(blow);
    return topic(say(detail ? "clip_losses" : "losses", [[peak.victim], []], { detail }));
  }
  if (peak.captured !== undefined)
    return topic(
      say("clip_capture", blow, {
        ...placeAmong(sides, peak.victim),
        detail: wording.owned(peak.victim, peak.captured),
      }),
    );
  const plots = tollOf(blow, theirs).plots - tollOf(answer, theirs).plots;
  if (Math.abs(plots) >= setting.leastPlots)
    return topic(say("clip_ground", plots > 0 ? blow : answer, { count: wording.number(Math.abs(plots)) }));

  const sideOf = (battle: Battle, seat: number) =>
    battle.sides.findIndex((side) => side.includes(players.idOf(seat)));
  const battle = setting.battles.find(
    (found) =>
      found.start <= t &&
      t <= found.end &&
      isWithin(at, found.at, found.radius + 1) &&
      sideOf(found, peak.victim) + sideOf(found, peak.striker) === 1 &&
      sides.every((seat) => sideOf(found, seat) >= 0),
  );
  if (battle) {
    const fought = here.filter((one) => isWithin(one.at, battle.at, battle.radius + 1));
    const isIn = (seat: number) =>
      sides.includes(seat) || fought.some((one) => one.victim === seat || one.striker === seat);
    const [won = [], lost = []] = battle.sides.map((side) =>
      side.map((id) => players.seatOf(id)).filter(isIn),
    );
    const [dealt, taken] = [tollOf([won, lost], fought), tollOf([lost, won], fought)];
    const seats = [...won, ...lost];
    // A result is told only where the clip bears it out.
    if (battle.winner !== null && dealt.value > taken.value) {
      const cost = (battle.sides[0] ?? []).reduce((sum, id) => sum + (battle.losses[id]?.value ?? 0), 0);
      const isRout = 4 * cost < battle.value && dealt.units >= 5;
      return topic(wording.withToll(say(isRout ? "clip_rout" : "clip_win", [won, lost]), dealt.types), seats);
    }
    if (battle.winner === null && 2 * Math.min(dealt.value, taken.value) > Math.max(dealt.value, taken.value))
      return topic(say("clip_draw", together(seats)), seats);
  }
  const camps = tollOf(blow).value >= tollOf(answer).value ? blow : answer;
  const detail = lossesIn(camps);
  // At the loser's base, the place names the loser.
  const isRaid = placeAmong(camps[0]).place !== place.place;
  return topic(detail && say(isRaid ? "clip_raid" : "clip_kills", camps, { detail }));
}

/** An elimination, told with whoever took most of the player's land in the clip, and where. */
export function overrunTopic(
  fall: ClipTopic,
  all: readonly Exchange[],
  { context: { geometry }, wording, leastPlots }: ClipSetting,
): ClipTopic | undefined {
  const suffered = all.filter(({ victim }) => victim === fall.sides[0]);
  const taken = new Map<number, number>();
  for (const { striker, plots } of suffered) taken.set(striker, (taken.get(striker) ?? 0) + plots);
  const [conqueror, plots] = [...taken].reduce((a, b) => (b[1] > a[1] ? b : a), [0, 0]);
  const at = suffered.filter((one) => one.striker === conqueror && one.at).at(-1)?.at ?? null;
  if (plots < leastPlots) return undefined;
  const spot = at && geometry && spotOf(geometry, at);
  const place = wording.placeOf(spot, { from: fall.t, to: fall.t, owners: [] });
  return {
    ...fall,
    at,
    captions: [wording.sentence("clip_overrun", [fall.sides, [conqueror]], place), fall.captions[1]],
  };
}
