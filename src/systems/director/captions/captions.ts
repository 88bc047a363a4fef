// The caption on screen. One that has gone up stays until it can have been read, even over a cut, unless it stops
// being true. It is empty when there is nothing new to say.
import { type Claim, resultClaim } from "../../../narration/claims.js";
import { fallClaim, together } from "../../../narration/falls.js";
import { holds } from "../../../narration/holds.js";
import { type Caption, NO_CAPTION, type OpenShot } from "../camera/shot-recorder.js";
import type { Candidates } from "../candidates/candidates.js";
import { NEVER } from "../pace.js";
import type { Spot } from "../screen.js";
import type { DirectorSetup } from "../setup.js";
import { type Option, Options, TURN_SECONDS } from "./options.js";

/** The time that it takes to read a caption. */
const LEAST_SECONDS = 1.5;
const WORDS_PER_SECOND = 4;
/** The same thing is not said again so soon. */
const REPEAT_SECONDS = 15;
/** Between cuts, a new caption is looked for this often. */
const LOOK_SECONDS = 1;

/** These say what is going on now, so they go as soon as it stops. */
const ONGOING: readonly Claim["type"][] = ["march", "approach", "fight", "push", "follow"];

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
  readonly options: Options;
  private readonly state: SavedCaptions;
  private readonly setup: DirectorSetup;
  private readonly candidates: Candidates;

  constructor(setup: DirectorSetup, candidates: Candidates, saved?: SavedCaptions) {
    this.setup = setup;
    this.candidates = candidates;
    this.state = saved ?? { shown: null, earlier: [], lookedAt: NEVER, lookedFor: NEVER };
    this.options = new Options(candidates, () => this.state.shown);
  }

  /** Whether the caption has been seen, but not for long enough to be read. */
  isBeingRead(t: number): boolean {
    const { shown } = this.state;
    return shown !== null && shown.since < t && t < shown.readAt;
  }

  /** Whether the caption on screen has stopped being true. */
  hasLapsed(t: number): boolean {
    const { shown } = this.state;
    return (
      !!shown && !holds(shown.claim, this.setup.timeline.at(t)) && !(isPast(shown) && this.isBeingRead(t))
    );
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
    const isTrue = !this.hasLapsed(t);
    const hasLooked =
      state.lookedFor === shot.since && shot.start < t && t < state.lookedAt + LOOK_SECONDS * second;
    if (isTrue && (hasLooked || this.isBeingRead(t))) return undefined;
    return this.look(shot, view, t, isTrue ? shown : null);
  }

  /** `standing` is the caption on screen, if it is still true. */
  private look(shot: Readonly<OpenShot>, view: Spot, t: number, standing: Shown | null): Caption | undefined {
    const { state } = this;
    const { shown } = state;
    const second = this.setup.ticksPerSecond;
    state.lookedAt = t;
    state.lookedFor = shot.since;
    const { earlier } = state;
    while (t - (earlier[0]?.[2] ?? t) >= REPEAT_SECONDS * second) earlier.shift();

    const hasItsTurn = standing && t - standing.since < TURN_SECONDS * second;
    const mayStay = hasItsTurn && standing.shotSince === shot.since && standing.since < t;
    if (
      mayStay &&
      !ONGOING.includes(standing.claim.type) &&
      this.candidates.waiting.every((tip) => tip.shown)
    )
      return undefined;

    const options = this.options.of(shot, view, t);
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
    if (fresh) return this.show(fresh, shot, t);
    if (!shown && shot.caption === "") return undefined;
    this.replace(null, t);
    return NO_CAPTION;
  }

  private show(
    { claim, style, text, gist, count, news }: Option,
    shot: Readonly<OpenShot>,
    t: number,
  ): Caption {
    const seconds = Math.max(LEAST_SECONDS, text.split(" ").length / WORDS_PER_SECOND);
    const readAt = t + seconds * this.setup.ticksPerSecond;
    this.replace({ claim, style, text, gist, count, news, since: t, readAt, shotSince: shot.since }, t);
    const waiting = this.candidates.waiting.find(({ id, shown }) => id === news && !shown);
    if (waiting) this.candidates.markShown(waiting, t);
    return this.captionOf(claim, text);
  }

  /** The result, after any fall that ended the match. */
  last(now: number): Caption {
    const { narrator, players, ticksPerSecond } = this.setup;
    const result = resultClaim(players.seats, now);
    const fallen = players.seats
      .filter(
        ({ role, eliminatedAt }) => role === "player" && (eliminatedAt ?? -Infinity) >= now - ticksPerSecond,
      )
      .map(({ id }) => fallClaim(now, id, players.seats));
    const falls = [false, true].flatMap((resigned) => {
      const [first, ...others] = fallen.filter((claim) => claim.resigned === resigned);
      return first ? together(first, others) : [];
    });
    const text = [...falls, result]
      .map((claim) => narrator.say(claim, "caption"))
      .reduce((first, then) => narrator.sayBoth(first, then));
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
