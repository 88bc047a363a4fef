// What could be said of a shot or a tip.
import { NOBODY } from "../../../model/players.js";
import type { Claim } from "../../../narration/claims.js";
import { holds } from "../../../narration/holds.js";
import { dearestFirst } from "../../../narration/losses.js";
import type { Style } from "../../../narration/narrator.js";
import type { OpenShot } from "../camera/shot-recorder.js";
import type { Candidates } from "../candidates/candidates.js";
import { type Fight, isFight } from "../candidates/fight.js";
import type { NewsTip, Tip } from "../candidates/tips.js";
import type { Spot } from "../screen.js";
import type { DirectorSetup } from "../setup.js";
import { aftermathClaim, fightClaims } from "./fight-claims.js";

export interface Option {
  readonly claim: Claim;
  readonly style: Style;
  readonly text: string;
  /** Two with the same gist say the same thing, unless the later counts twice as many. */
  readonly gist: string;
  readonly count: number;
  /** The id of its tip, if it is news. */
  readonly news: number | null;
}

/** A caption that has been read gives way to another account of the same shot once it has been up this long. */
export const TURN_SECONDS = 4;

export class Options {
  private readonly setup: DirectorSetup;
  private readonly candidates: Candidates;
  /** The one on screen. */
  private readonly shown: () => Option | null;

  constructor(candidates: Candidates, shown: () => Option | null) {
    this.setup = candidates.setup;
    this.candidates = candidates;
    this.shown = shown;
  }

  /** For a tip that is not on screen. */
  ofTip(tip: Tip, t: number): string {
    const options = isFight(tip) ? this.ofFight(tip, tip.at, t) : [this.ofNews(tip as NewsTip, t)];
    return options.find(({ text }) => text)?.text ?? "";
  }

  /** All that is true and has words, the most telling first: of the shot's subject, or else of what is in view. */
  of(shot: Readonly<OpenShot>, view: Spot, t: number): Option[] {
    const state = this.setup.timeline.at(t);
    const isUsable = ({ claim, text }: Option) => text !== "" && holds(claim, state);
    const own = this.ofShot(shot, view, t).filter(isUsable);
    if (own.length > 0 || shot.mode === "aftermath" || shot.aim.on === "overview") return own;
    const fight = this.fightInView(view);
    return (
      fight
        ? this.ofFight(fight, view, t)
        : [...this.marchClaims(view, t), ...this.sceneClaims(view, t)].map((claim) => this.option(claim))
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
      return this.shown()?.claim.type === "hero-falls" ? [...fight, ...falls] : [...falls, ...fight];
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

  /** Many turns pass under one caption. So news that will be late before it goes gives its time from the start. */
  private ofNews({ id, claim, variant }: NewsTip, t: number): Option {
    const { pace, ticksPerSecond } = this.setup;
    const shown = this.shown();
    const isLate = pace.isLate(claim.t, t + TURN_SECONDS * ticksPerSecond);
    const style = shown?.news === id ? shown.style : isLate ? "dated" : "caption";
    return { ...this.option(claim, variant, style), news: id };
  }

  private option(claim: Claim, variant?: number, style: Style = "caption"): Option {
    const text = this.setup.narrator.say(claim, style, variant);
    const [type, count = 1] = (claim.type === "losses" && dearestFirst(claim.types)[0]) || [];
    const gist = type === undefined ? text : `${claim.players.join()} ${claim.against.join()} ${type}`;
    return { claim, style, text, gist, count, news: null };
  }

  /** A hero, a city or a player that falls in the fight on screen is told over it, and so is a moment of no entry. */
  private fallsIn({ members }: Fight, view: Spot, t: number): Option[] {
    const { screen } = this.setup;
    const isHere = ({ shown, claim, site, sides }: NewsTip) =>
      !shown &&
      (claim.type === "hero-falls" ||
        claim.type === "fall" ||
        claim.entry === "moment_other" ||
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

  /** An army in view that is closing on a city or a base, if that has a name. */
  private marchClaims(view: Spot, t: number): Claim[] {
    const { players, places, nameable, screen } = this.setup;
    return this.candidates.meetings.marchesAt(t).flatMap(({ army, goal }) => {
      if (screen.apart(army, view) > 0.5) return [];
      const against = [players.idOf(goal.seat)];
      const place = places.landmarkAt(goal.x, goal.y, { from: t, to: t, owners: nameable(against) });
      if (place.type === "region" || place.isNear) return [];
      return { type: "march", t, players: [players.idOf(army.seat)], against, place };
    });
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
