// The caption on screen. One that has gone up stays until it can have been read, even over a cut, unless it stops
// being true. It is empty when there is nothing new to say.
import { NOBODY } from "../../../model/players.js";
import { type Claim, resultClaim } from "../../../narration/claims.js";
import { holds } from "../../../narration/holds.js";
import { dearestFirst } from "../../../narration/losses.js";
import type { Style } from "../../../narration/narrator.js";
import { type Caption, NO_CAPTION, type OpenShot } from "../camera/shot-recorder.js";
import type { Candidates } from "../candidates/candidates.js";
import { type Fight, isFight } from "../candidates/fight.js";
import type { NewsTip, Tip } from "../candidates/tips.js";
import { NEVER } from "../pace.js";
import type { Spot } from "../screen.js";
import type { DirectorSetup } from "../setup.js";
import { aftermathClaim, fightClaims } from "./fight-claims.js";

/** The time that it takes to read a caption. */
const LEAST_SECONDS = 1.5;
const WORDS_PER_SECOND = 4;
/** After that, it gives way to another account of the same shot once it has been up this long. */
const TURN_SECONDS = 4;
/** The same thing is not said again so soon. */
const REPEAT_SECONDS = 15;
/** Between cuts, a new caption is looked for this often. */
const LOOK_SECONDS = 1;

/** These say what is going on now, so they go as soon as it stops. */
const ONGOING: readonly Claim["type"][] = ["approach", "fight", "push", "follow"];

interface Option {
  readonly claim: Claim;
  readonly style: Style;
  readonly text: string;
  /** Two with the same gist say the same thing, unless the later counts twice as many. */
  readonly gist: string;
  readonly count: number;
  /** The id of its tip, if it is news. */
  readonly news: number | null;
}

interface Shown extends Option {
  /** The latest that has these words. */
  claim: Claim;
  readonly since: number;
  readonly readAt: number;
  /** When the camera came to the subject that it is about. */
  shotSince: number;
}

export interface SavedCaptions {
  shown: Shown | null;
  /** What was lately on screen, and until when. */
  earlier: [gist: string, count: number, until: number][];
  /** When one was last looked for, and for which shot. */
  lookedAt: number;
  lookedFor: number;
}

export class Captions {
  private readonly state: SavedCaptions;
  private readonly setup: DirectorSetup;
  private readonly candidates: Candidates;

  constructor(setup: DirectorSetup, candidates: Candidates, saved?: SavedCaptions) {
    this.setup = setup;
    this.candidates = candidates;
    this.state = saved ?? { shown: null, earlier: [], lookedAt: NEVER, lookedFor: NEVER };
  }

  /** Whether the caption has been seen, but not for long enough to be read. */
  isBeingRead(t: number): boolean {
    const { shown } = this.state;
    return shown !== null && shown.since < t && t < shown.readAt;
  }

  /** Whether a later decision could change the caption, though nothing more happens. */
  isUnsettled(shot: Readonly<OpenShot>): boolean {
    const { shown, lookedFor } = this.state;
    return lookedFor !== shot.since || (shown !== null && shown.claim.type !== "follow");
  }

  /** The caption for a camera that aims at `view`, or `undefined` if the one on screen stands. */
  next(shot: Readonly<OpenShot>, view: Spot, t: number): Caption | undefined {
    const { state, setup } = this;
    const { shown } = state;
    const second = setup.ticksPerSecond;
    if (shot.mode === "manual") {
      this.replace(null, t);
      return { caption: setup.narrator.words.word("manual"), entry: "manual", players: [] };
    }
    const isTrue =
      !shown || holds(shown.claim, setup.timeline.at(t)) || (isPast(shown) && this.isBeingRead(t));
    const hasLooked =
      state.lookedFor === shot.since && shot.start < t && t < state.lookedAt + LOOK_SECONDS * second;
    if (isTrue && (hasLooked || this.isBeingRead(t))) return undefined;
    state.lookedAt = t;
    state.lookedFor = shot.since;
    const { earlier } = state;
    while (t - (earlier[0]?.[2] ?? t) >= REPEAT_SECONDS * second) earlier.shift();

    const standing = isTrue ? shown : null;
    const hasItsTurn = standing && t - standing.since < TURN_SECONDS * second;
    const mayStay = hasItsTurn && standing.shotSince === shot.since && standing.since < t;
    if (
      mayStay &&
      !ONGOING.includes(standing.claim.type) &&
      this.candidates.waiting.every((tip) => tip.shown)
    )
      return undefined;

    const options = this.optionsFor(shot, view, t);
    const same = options.find(({ text }) => text === shown?.text);
    const isTold = ({ gist, count }: Option) =>
      (gist === shown?.gist && count < 2 * shown.count) ||
      earlier.some(([told, toldCount]) => gist === told && count < 2 * toldCount);
    const fresh = options.find((option) => option !== same && (isChange(option.claim) || !isTold(option)));
    if (standing && same && (!fresh || (hasItsTurn && !fresh.news))) {
      standing.claim = same.claim;
      standing.shotSince = shot.since;
      return undefined;
    }
    if (mayStay && !fresh?.news) {
      const { type, players } = standing.claim;
      const goesOn = ({ claim }: Option) => claim.type === type && String(claim.players) === String(players);
      if (!ONGOING.includes(type) || options.some(goesOn)) return undefined;
    }
    if (!shown && !fresh && shot.caption === "") return undefined;
    const words = fresh?.text.split(" ").length ?? 0;
    const readAt = t + Math.max(LEAST_SECONDS, words / WORDS_PER_SECOND) * second;
    this.replace(fresh ? { ...fresh, since: t, readAt, shotSince: shot.since } : null, t);
    const waiting = this.candidates.waiting.find(({ id, shown: isShown }) => id === fresh?.news && !isShown);
    if (waiting) this.candidates.markShown(waiting, t);
    return fresh ? this.captionOf(fresh.claim, fresh.text) : NO_CAPTION;
  }

  /** For a tip that is not on screen. */
  ofTip(tip: Tip, t: number): string {
    const options = isFight(tip) ? this.ofFight(tip, tip.at, t) : [this.ofNews(tip as NewsTip, t)];
    return options.find(({ text }) => text)?.text ?? "";
  }

  /** The result, after any fall that ended the match. */
  last(now: number): Caption {
    const { narrator, players, ticksPerSecond } = this.setup;
    const result = resultClaim(players.seats, now);
    const fallen = players.seats
      .filter(
        ({ role, eliminatedAt }) => role === "player" && (eliminatedAt ?? -Infinity) >= now - ticksPerSecond,
      )
      .map(({ id }) => id);
    const fall: Claim = { type: "fall", entry: "eliminated", t: now, players: fallen, against: [] };
    const text = narrator.sayBoth(
      fallen.length > 0 ? narrator.say(fall, "caption") : "",
      narrator.say(result, "caption"),
    );
    return this.captionOf({ ...result, against: [] }, text);
  }

  save(): SavedCaptions {
    return this.state;
  }

  private replace(next: Shown | null, t: number): void {
    const { state } = this;
    if (state.shown && state.shown.since < t) state.earlier.push([state.shown.gist, state.shown.count, t]);
    state.shown = next;
  }

  private captionOf(claim: Claim, caption: string): Caption {
    return {
      caption,
      entry: this.setup.narrator.entryOf(claim),
      players: [...claim.players, ...claim.against],
    };
  }

  /** All that is true and has words, the most telling first: of the shot's subject, or else of what is in view. */
  private optionsFor(shot: Readonly<OpenShot>, view: Spot, t: number): Option[] {
    const state = this.setup.timeline.at(t);
    const isUsable = ({ claim, text }: Option) => text !== "" && holds(claim, state);
    const own = this.ofShot(shot, view, t).filter(isUsable);
    if (own.length > 0 || shot.mode === "aftermath" || shot.aim.on === "overview") return own;
    const fight = this.fightInView(view);
    return (
      fight ? this.ofFight(fight, view, t) : this.sceneClaims(view, t).map((claim) => this.option(claim))
    ).filter(isUsable);
  }

  private ofShot({ mode, tip, aim }: Readonly<OpenShot>, view: Spot, t: number): Option[] {
    const { candidates, setup } = this;
    const id = aim.on === "character" ? aim.id : undefined;
    if (tip && !isFight(tip)) return [this.ofNews(tip as NewsTip, t)];
    if (tip && mode === "aftermath")
      return aftermathClaim(tip, id, candidates, t).map((claim) => this.option(claim));
    if (tip) {
      const [falls, fight] = [this.fallsIn(tip, view, t), this.ofFight(tip, view, t)];
      // Heroes that fall one after another leave room for the fight's own captions.
      return this.state.shown?.claim.type === "hero-falls" ? [...fight, ...falls] : [...falls, ...fight];
    }
    const character = candidates.roster.unit(id);
    if (!character?.alive) return [];
    const subjects = candidates.news.named([character.id]);
    return [
      this.option({
        type: "follow",
        t,
        players: [setup.players.idOf(character.seat)],
        against: [],
        subjects,
      }),
    ];
  }

  private ofFight(fight: Fight, view: Spot, t: number): Option[] {
    return fightClaims(fight, this.candidates, view, t).map((claim) => this.option(claim, fight.id));
  }

  private ofNews({ id, claim, variant }: NewsTip, t: number): Option {
    const { shown } = this.state;
    const style = shown?.news === id ? shown.style : this.setup.pace.isLate(claim.t, t) ? "dated" : "caption";
    return { ...this.option(claim, variant, style), news: id };
  }

  private option(claim: Claim, variant?: number, style: Style = "caption"): Option {
    const text = this.setup.narrator.say(claim, style, variant);
    const [type, count = 1] = (claim.type === "losses" && dearestFirst(claim.types)[0]) || [];
    const gist = type === undefined ? text : `${claim.players.join()} ${claim.against.join()} ${type}`;
    return { claim, style, text, gist, count, news: null };
  }

  /** A hero, a city or a player that falls in the fight on screen is told over it. */
  private fallsIn({ members }: Fight, view: Spot, t: number): Option[] {
    const { screen } = this.setup;
    const isHere = ({ shown, claim, site, sides }: NewsTip) =>
      !shown &&
      (claim.type === "hero-falls" ||
        claim.type === "fall" ||
        (claim.type === "city" && claim.entry !== "new_city")) &&
      site &&
      screen.apart(site, view) <= 0.5 &&
      sides.every((side) => members.some(({ seat }) => seat === side));
    return this.candidates.waiting.filter(isHere).map((tip) => this.ofNews(tip, t));
  }

  private fightInView(view: Spot): Fight | undefined {
    let hottest: Fight | undefined;
    for (const fight of this.candidates.fights.all) {
      if (fight.live && fight.heat > (hottest?.heat ?? 0) && this.setup.screen.apart(fight.at, view) <= 0.5)
        hottest = fight;
    }
    return hottest;
  }

  /** What has just been done in view, if the catalogue has words for its kind. */
  private sceneClaims(view: Spot, t: number): Claim[] {
    const { entries, players, places, nameable, isOut } = this.setup;
    const doing = this.candidates.activity.latestAround(view, t);
    if (!doing || doing.seat === NOBODY || isOut(doing.seat, t) || !entries.has(`watch_${doing.kind}`))
      return [];
    const { seat, kind, at, detail } = doing;
    const owners = nameable(players.seats.flatMap(({ id }, other) => (isOut(other, t) ? [] : id)));
    const place = places.landmarkAt(at.x, at.y, { from: t, to: t, owners });
    return [
      {
        type: "moment",
        entry: `watch_${kind}`,
        t: doing.t,
        players: [players.idOf(seat)],
        against: [],
        detail,
        place,
      },
    ];
  }
}

/** A named city that changes hands, like a treaty, is news again each time. */
function isChange({ type, place }: Claim): boolean {
  return type === "treaty" || type === "fall" || (type === "city" && place?.type !== "region");
}

/** What tells of the past is no lie for a moment more, whatever has happened since. */
function isPast({ claim, style }: Option): boolean {
  if (claim.type === "city") return claim.owner === null || style === "dated";
  return claim.type === "battle" || (claim.type === "losses" && claim.types.length > 0);
}
