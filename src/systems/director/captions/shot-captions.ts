// The caption of the shot on screen. It is worked out anew at every decision, from what holds at the picture's tick,
// so one that stops being true gives way to one that is.
import { NOBODY } from "../../../model/players.js";
import type { Aim } from "../camera/aim.js";
import type { Caption, OpenShot } from "../camera/shot-recorder.js";
import type { Candidates } from "../candidates/candidates.js";
import { type Fight, isFight } from "../candidates/fight.js";
import { nameOf } from "../candidates/roster.js";
import type { NewsTip, Tip } from "../candidates/tips.js";
import type { CameraView, Spot } from "../screen.js";
import type { DirectorSetup } from "../setup.js";
import { aftermathFacts, type Facts, fightFacts, newsFacts, tollFacts, wasLostAt } from "./facts.js";
import type { Camps } from "./wording.js";

/** A caption that is still true stays long enough to be read, and its words are looked at again this often. */
const READING_SECONDS = 2;
const REWORD_SECONDS = 3;
/** In screens: a place keeps its name while the action stays within the first, and loses it at once beyond the second. */
const SAME_SCREENS = 0.2;
const ELSEWHERE_SCREENS = 0.5;
/** Between the two, the name stays for this long. */
const PLACE_SECONDS = 6;
/** A loss within this many screens of the spot that is named was there, whatever its own spot is called. */
const THERE_SCREENS = 0.25;
/** A fight's caption says who is fighting and what has been lost, in turns of this length. */
const TURN_SECONDS = 4;
/** What falls in a fight is told over it for the first, and counts as shown after the second. */
const FALL_SECONDS = 2.5;
const FALL_READ_SECONDS = 1.5;
const NO_ONE: Camps = [[], []];

export interface SavedCaptions {
  /** The facts that were last worded, and when. */
  key: string;
  t: number;
  /** The spot whose name it gives, and since when. */
  at: Spot;
  placedAt: number;
  /** When the caption last changed, and the characters in it if it is of a fight in progress. */
  changedAt: number;
  fighting: readonly string[] | null;
  /** The news that is being told over a fight. */
  fall: { readonly id: number; readonly since: number } | null;
  /** When the last of those was done with. */
  fallEndedAt?: number;
}

export class ShotCaptions {
  private readonly state: SavedCaptions;
  private readonly setup: DirectorSetup;
  private readonly candidates: Candidates;

  constructor(setup: DirectorSetup, candidates: Candidates, saved?: SavedCaptions) {
    this.setup = setup;
    this.candidates = candidates;
    this.state = saved ?? {
      key: "",
      at: { x: 0, y: 0 },
      t: 0,
      placedAt: 0,
      changedAt: 0,
      fighting: null,
      fall: null,
    };
  }

  /** The caption for a camera that aims at `view`, or `undefined` if the one on screen stands. */
  next(shot: Readonly<OpenShot>, view: CameraView, t: number): Caption | undefined {
    const { state, setup } = this;
    const isNew = shot.caption === "";
    const second = setup.ticksPerSecond;
    if (isNew) this.endFall(t);
    const facts = this.factsOf(shot, view, t) ?? this.fightInView(view, t);
    // A fight's hottest place flickers, where the middle of its frame does not.
    const at = shot.aim.on === "fight" ? view : (facts?.at ?? view);
    const moved = isNew ? Infinity : setup.screen.apart(at, state.at) * view.zoom;
    const hasLeft = moved > (t - state.placedAt < PLACE_SECONDS * second ? ELSEWHERE_SCREENS : SAME_SCREENS);
    if (
      moved <= ELSEWHERE_SCREENS &&
      !shot.sides.some((seat) => this.isOut(seat, t) && !facts?.camps.flat().includes(seat))
    ) {
      const isFresh = t - state.changedAt < READING_SECONDS * second;
      // One true account of a fight need not hurry another off.
      if (isFresh && facts?.heroes && state.fighting?.every((id) => this.candidates.roster.get(id)?.alive))
        return undefined;
      if (t - state.t < REWORD_SECONDS * second && (isFresh || !hasLeft) && keyOf(facts) === state.key)
        return undefined;
    }
    if (hasLeft || (!facts?.heroes && moved > SAME_SCREENS))
      [state.at, state.placedAt] = [{ x: at.x, y: at.y }, t];
    state.key = keyOf(facts);
    state.t = t;
    // A push that has ended is no true account.
    state.fighting = facts?.entry === "fight_push" ? null : (facts?.heroes ?? null);
    const next = facts ? this.word(facts, t, facts.at && state.at) : this.word(this.sceneFacts(view, t), t);
    if (next.caption !== shot.caption) state.changedAt = t;
    return next;
  }

  /** For a tip that is not on screen. */
  ofTip(tip: Tip, t: number): string {
    const facts = isFight(tip)
      ? fightFacts(tip, this.candidates, t)
      : newsFacts(tip as NewsTip, this.candidates);
    return this.word(facts ?? { entry: "quiet_scene", camps: NO_ONE, at: tip.at }, t).caption;
  }

  /** `at` is the place to name. */
  word(facts: Facts, t: number, at = facts.at): Caption {
    const { wording, rules, screen } = this.setup;
    const { entry, wordedAs = entry, camps, losers, own, owners, toll } = facts;
    const { subject, related, detail, turn, paired } = facts;
    const sides = camps[0].concat(camps[1]);
    const from = t - rules.weights.coldSeconds * this.setup.ticksPerSecond;
    const placeOf = (spot: Spot) =>
      wording.placeOf(spot, { from, to: t, owners: this.candidates.nameable(owners ?? sides), own });
    let { place, where } = at ? placeOf(at) : facts;
    const isThere = (spot: Spot) => {
      if (at && screen.apart(spot, at) <= THERE_SCREENS) return true;
      const other = placeOf(spot);
      return other.place === undefined ? other.where === where : other.place === place;
    };
    if (losers && !wasLostAt(losers, isThere)) [place, where] = [undefined, wording.say("word_so_far")];
    const text = wording.sentence(wordedAs, camps, { subject, related, place, where, detail, turn, paired });
    return { caption: toll ? wording.withToll(text, toll) : text, entry, sides };
  }

  save(): SavedCaptions {
    return this.state;
  }

  private isOut(seat: number, t: number): boolean {
    return this.candidates.powers.isOut(seat, t);
  }

  private factsOf(
    { mode, tip, aim, entry, since }: Readonly<OpenShot>,
    view: Spot,
    t: number,
  ): Facts | undefined {
    const { candidates } = this;
    if (mode === "manual") return { entry: mode, camps: NO_ONE };
    if (tip && !isFight(tip)) {
      if (candidates.holds(tip as NewsTip, t)) return newsFacts(tip as NewsTip, candidates);
    } else if (tip && mode === "aftermath") {
      return aftermathFacts(tip, aim.on === "character" ? aim.id : undefined, candidates, t);
    } else if (tip) {
      const facts = this.fallIn(tip, view, t) ?? fightFacts(tip, candidates, t, entry === "fight_push");
      if (facts && this.tellsToll(facts, t - since)) return tollFacts(tip, facts, candidates) ?? facts;
      // A fight may end before its shot can.
      return facts ?? (tip.ahead.length === 0 ? aftermathFacts(tip, undefined, candidates, t) : undefined);
    }
    return aim.on === "overview" ? { entry: aim.on, camps: NO_ONE } : this.characterFacts(aim, t);
  }

  /** Without characters, a small fight may be a raider and a worker, so its losses say more. A duel of two is theirs. */
  private tellsToll({ entry, subject }: Facts, ticksShown: number): boolean {
    const isTurn = Math.floor(ticksShown / this.setup.ticksPerSecond / TURN_SECONDS) % 2 === 1;
    if (!this.setup.entry("fight_toll").label) return false;
    if (entry === "duel") return !subject;
    return entry === "skirmish" ? !subject || isTurn : entry === "battle" && isTurn;
  }

  private characterFacts(aim: Aim, t: number): Facts | undefined {
    const character = aim.on === "character" ? this.candidates.roster.get(aim.id) : undefined;
    if (!character?.alive || this.isOut(character.seat, t)) return undefined;
    const { id, city, seat, at } = character;
    const camps: Camps = [[seat], []];
    if (!city) return { entry: "follow", camps, subject: nameOf(character), at };
    const { place } = this.setup.wording.placeOf(at, {
      from: t,
      to: t,
      owners: this.candidates.nameable([seat]),
      city: id,
    });
    return place ? { entry: "visit", camps, subject: place } : undefined;
  }

  /** What has fallen in the fight on screen is told at once. */
  private fallIn(fight: Fight, view: Spot, t: number): Facts | undefined {
    const { candidates, setup, state } = this;
    if (!state.fall && candidates.waiting.length === 0) return undefined;
    // Where great units fall one after another, the nameless take turns with the fight's own caption.
    const isTurn = ({ latest }: NewsTip) =>
      t - latest <= FALL_SECONDS * setup.ticksPerSecond &&
      t - (state.fallEndedAt ?? -Infinity) >= TURN_SECONDS * setup.ticksPerSecond;
    const isHere = (tip: NewsTip) =>
      !tip.shown &&
      tip.words.site &&
      ((tip.entry === "hero_falls" && (tip.subjects.length > 0 || isTurn(tip))) ||
        tip.entry === "eliminated" ||
        (setup.entry(tip.entry).arc === "siege" && tip.words.place)) &&
      setup.screen.apart(tip.words.site, view) <= 0.5 &&
      tip.sides.every((side) =>
        fight.members.some(({ seat, seen }) => seat === side && t - seen <= 10 * setup.ticksPerSecond),
      );
    if (state.fall && t - state.fall.since >= FALL_SECONDS * setup.ticksPerSecond) this.endFall(t);
    let tip = state.fall && candidates.waiting.find(({ id, shown }) => id === state.fall?.id && !shown);
    if (!tip) {
      tip = candidates.waiting.find(isHere);
      state.fall = tip ? { id: tip.id, since: t } : null;
    }
    return tip && newsFacts(tip, candidates);
  }

  private endFall(t: number): void {
    const { candidates, state } = this;
    const tip = candidates.waiting.find(({ id, shown }) => id === state.fall?.id && !shown);
    if (tip && t - (state.fall?.since ?? t) >= FALL_READ_SECONDS * this.setup.ticksPerSecond)
      candidates.markShown(tip, t);
    if (state.fall) state.fallEndedAt = t;
    state.fall = null;
  }

  private fightInView(view: Spot, t: number): Facts | undefined {
    const { candidates, setup } = this;
    let hottest: Fight | undefined;
    for (const fight of candidates.fights.all) {
      if (fight.live && fight.heat > (hottest?.heat ?? 0) && setup.screen.apart(fight.at, view) <= 0.5)
        hottest = fight;
    }
    return hottest && fightFacts(hottest, candidates, t);
  }

  /** What has just gone on in view, or else only where that is. */
  private sceneFacts(view: Spot, t: number): Facts {
    const { candidates, setup } = this;
    const doing = candidates.activity.latestAround(view, t);
    const seat = doing && !this.isOut(doing.seat, t) ? doing.seat : NOBODY;
    const id = `watch_${doing?.kind}`;
    const isListed = doing && setup.entries.has(id);
    const namesPlayer = /\{(player|subject)\}/.test(setup.entry(isListed ? id : "watch").label ?? "");
    const owners = setup.players.seats.map((_, other) => other).filter((other) => !this.isOut(other, t));
    if (doing && seat !== NOBODY && namesPlayer)
      return {
        entry: isListed ? id : "watch",
        camps: [[seat], []],
        at: doing.at,
        own: seat,
        owners,
        detail: doing.detail,
      };
    const spot = isListed && !namesPlayer && id !== "watch_city" ? doing.at : view;
    const place = setup.wording.placeOf(spot, { from: t, to: t, owners: candidates.nameable(owners) });
    if (isListed && !namesPlayer && (place.place || id !== "watch_city"))
      return { entry: id, camps: NO_ONE, ...place };
    return { entry: place.place ? "visit" : "quiet_scene", camps: NO_ONE, subject: place.place, ...place };
  }
}

/** Facts with the same key are worded alike, but for their place. */
function keyOf(facts: Facts | undefined): string {
  if (!facts) return "";
  const { entry, camps, subject, related, detail } = facts;
  return `${entry} ${listed(camps[0])} ${listed(camps[1])} ${subject} ${related} ${detail}`;
}

/** `join()` is slow, and most camps are one seat. */
function listed(seats: readonly number[]): string {
  return seats.length === 1 ? String(seats[0]) : seats.join();
}
