// All that the director knows of the match, and the candidates that it makes of that. It never moves the camera.
import type { Outcome } from "../../../model/outcomes.js";
import { NOBODY } from "../../../model/players.js";
import type { Death, OtherEvent } from "../../../pipeline/system.js";
import { Activity, type SavedActivity } from "./activity.js";
import { isFight, mostNotable } from "../../../director/captions.js";
import { Cues, type Fate, type News, type SavedCues } from "../../../director/cues.js";
import { type Fight, Fights, involve, opponents, type SavedFights, tierAt } from "./fight.js";
import { type Beat, Ledger, type SavedLedger } from "./stories.js";
import { NEVER } from "../pace.js";
import { type Character, Roster, type SavedRoster } from "./roster.js";
import type { Spot } from "../screen.js";
import type { Studio } from "../../../director/studio.js";
import { type NewsTip, type Tip, TipBoard } from "./tips.js";

/** A notable this near a fight of its side, in screens, is in it. */
const FRAY_SCREENS = 0.3;
const WATCHED_SECONDS = 15;

export interface SavedNewsroom {
  readonly lastId: number;
  /** The fight that was last on screen. */
  readonly watched: { readonly t: number; readonly at: Spot } | null;
  readonly roster: SavedRoster;
  readonly cues: SavedCues;
  readonly fights: SavedFights;
  readonly tips: NewsTip[];
  readonly activity: SavedActivity;
  readonly ledger: SavedLedger;
}

export class Newsroom {
  readonly roster: Roster;
  readonly fights: Fights;
  readonly board: TipBoard;
  readonly activity: Activity;
  ledger: Ledger;
  private readonly cues: Cues;
  private readonly studio: Studio;
  private lastId: number;
  private watched: SavedNewsroom["watched"];

  constructor(studio: Studio, saved?: Partial<SavedNewsroom>) {
    this.studio = studio;
    this.lastId = saved?.lastId ?? 0;
    this.watched = saved?.watched ?? null;
    this.roster = new Roster(studio, saved?.roster);
    this.cues = new Cues(studio, this.roster, saved?.cues);
    this.fights = new Fights(studio, () => ++this.lastId, saved?.fights);
    this.board = new TipBoard(studio.screen, studio.rules.weights.mergeSeconds * studio.second, saved?.tips);
    this.activity = new Activity(studio, saved?.activity);
    this.ledger = new Ledger(studio, saved?.ledger);
  }

  /** Whether nothing that it knows can change with time alone. */
  get quiet(): boolean {
    return (
      this.cues.waiting.length +
        this.fights.all.length +
        this.board.tips.length +
        this.activity.field.cells.length ===
      0
    );
  }

  /** Each of these three returns whether it learnt anything. */
  death(death: Death): boolean {
    const { t, event } = death;
    if (this.hides(event)) return this.cues.lose(t, event.unit);
    const named = this.roster.characters.size > 0;
    if (named || event.major) this.cues.death(death);
    if (!death.placed || event.cause === "other") return this.cues.waiting.length > 0;
    const victim = named ? this.roster.unit(event.unit) : undefined;
    if (death.value === 0 && !victim && !event.major) {
      this.activity.add(t, { x: death.x, y: death.y }, { seat: death.owner, kind: "death" }, 1);
      return true;
    }
    const fight = this.fights.add(death);
    const slayer = named ? this.roster.unit(event.killer?.unit) : undefined;
    if (victim) involve(fight, victim.id, t);
    if (slayer) involve(fight, slayer.id, t);
    return true;
  }

  event(event: OtherEvent): boolean {
    const { type, t } = event;
    if (type === "stats" || type === "culture") return false;
    if (this.hides(event)) return type === "unit" && this.cues.lose(t, event.unit);
    if (type !== "activity" && type !== "unit" && type !== "city" && type !== "pillage") {
      this.cues.event(event);
      return this.cues.waiting.length > 0;
    }
    const seat = event.player === undefined ? NOBODY : this.studio.players.seatOf(event.player);
    const kind = type === "activity" ? (event.kind ?? type) : type;
    const weight = type === "activity" ? (event.weight ?? 1) : 1;
    this.activity.add(t, this.studio.screen.spotOf(event.at), { seat, kind }, weight);
    this.cues.event(event);
    return true;
  }

  hear(outcome: Outcome): boolean {
    const { length } = this.cues.waiting;
    this.cues.hear(outcome);
    return this.cues.waiting.length > length;
  }

  /** Brings it all to tick `t` of the picture. Returns the tip on screen, which is another if its fight was absorbed. */
  update(t: number, onScreen: Tip | null, missed: Beat["missed"]): Tip | null {
    const { fights, board, activity, roster, studio } = this;
    for (const fight of fights.all) {
      if (fight.fresh > 0)
        activity.add(
          fight.latest,
          fight.edge,
          { seat: fight.sides[0] ?? NOBODY, kind: "death" },
          fight.fresh,
        );
      fight.fresh = 0;
    }
    activity.field.fade(t);
    const over = fights.update(t);
    let current = onScreen;
    for (let pair = fights.mergeOne(t); pair; pair = fights.mergeOne(t))
      if (pair[1] === current) current = pair[0];
    for (const fight of fights.all) {
      if (!fight.begun && fight.live) this.begin(fight, t);
      this.credit(fight, t);
    }
    for (const cue of this.cues.take(t)) {
      if ("entry" in cue) this.publish(cue, t);
      else this.befall(cue);
    }
    for (const fight of over) this.conclude(fight, t, missed);
    if (current && isFight(current)) this.watched = { t, at: current.at };
    const isLate = (tip: Tip) => t - tip.first > studio.entry(tip.entry).ttl * studio.second;
    for (const tip of board.expire(current, isLate)) this.ledger.miss(tip, missed);
    roster.update(t, (id) => board.tips.some(({ subjects }) => subjects.includes(id)));
    return current;
  }

  /** Every tip that the camera could take. */
  tips(): Tip[] {
    const tips: Tip[] = [];
    for (const fight of this.fights.all)
      if (fight.live && this.studio.entry(fight.entry).strength > 0) tips.push(fight);
    for (const tip of this.board.tips) if (!tip.shown) tips.push(tip);
    return tips;
  }

  /** Skirmishes, battles and duels between two notables hold hard. */
  holdsHard(fight: Fight): boolean {
    return (
      fight.entry !== "duel" ||
      fight.fighters.filter((id) => this.roster.isNotable(this.roster.get(id))).length > 1
    );
  }

  clear(): void {
    this.fights.clear();
    this.board.tips = [];
    this.ledger = new Ledger(this.studio);
  }

  save(): SavedNewsroom {
    return {
      lastId: this.lastId,
      watched: this.watched,
      roster: this.roster.save(),
      cues: this.cues.save(),
      fights: this.fights.save(),
      tips: this.board.tips,
      activity: this.activity.save(),
      ledger: this.ledger.save(),
    };
  }

  private hides({ seenBy }: { readonly seenBy?: readonly string[] }): boolean {
    const { viewer } = this.studio.rules;
    return viewer !== null && seenBy !== undefined && !seenBy.includes(viewer);
  }

  /** Fame waits for the picture, or the camera would take to a character because it is about to fight. */
  private credit(fight: Fight, t: number): void {
    const { subjects, joinedAt } = fight;
    while (fight.credited < subjects.length && (joinedAt[fight.credited] ?? t) <= t) {
      this.roster.credit(subjects[fight.credited++] ?? "", this.studio.entry(tierAt(fight, t)).strength, t);
    }
  }

  private enlistIfNear(fight: Fight, character: Character, t: number): void {
    const { alive, at, seat } = character;
    if (!alive || !at || !fight.live || !fight.sides.includes(seat) || !this.roster.stands(character)) return;
    if (this.studio.screen.apart(at, fight.at) <= FRAY_SCREENS) involve(fight, character.id, t);
  }

  private begin(fight: Fight, t: number): void {
    for (const character of this.roster.characters.values()) this.enlistIfNear(fight, character, t);
    fight.story = this.ledger.keyOf(opponents(fight, this.studio));
    fight.begun = fight.story !== null;
    if (fight.begun) this.ledger.open(fight, this.principalsOf(fight, t), t);
  }

  private conclude(fight: Fight, t: number, missed: Beat["missed"]): void {
    this.ledger.prolong(fight, t);
    if (!fight.shown) this.ledger.miss(fight, missed);
    for (const [a, b] of this.roster.countMeetings(fight.subjects)) {
      this.publish(
        { t, entry: "rival_earned", at: a.at ?? fight.at, sides: [a.seat, b.seat], subjects: [a.id, b.id] },
        t,
      );
    }
  }

  private befall({ t, id, changes }: Fate): void {
    const character = this.roster.get(id);
    if (!character) return;
    Object.assign(character, changes);
    for (const fight of this.fights.all) this.enlistIfNear(fight, character, t);
  }

  private publish(news: News, t: number): void {
    const { studio, roster, board, ledger } = this;
    const { subjects = [], subject, place, detail } = news;
    const entry = studio.entry(news.entry);
    if (entry.strength === 0 || this.wasWatched(news) || (news.hearsay && !this.couldSee(news))) return;
    const [lead] = roster.inSight(subjects);
    const sides = news.sides.length > 0 ? news.sides : roster.known(subjects).map(({ seat }) => seat);
    const at = entry.captionOnly
      ? null
      : (news.at ?? lead?.at ?? this.activity.sides.get(sides[0] ?? NOBODY)?.at ?? null);
    const follows =
      at && lead?.at && lead.id === subjects[0] && studio.screen.apart(at, lead.at) <= 0.5 ? lead.id : null;
    const tip: NewsTip = {
      id: this.lastId + 1,
      entry: entry.id,
      first: t,
      latest: t,
      at,
      heat: news.magnitude ?? 0,
      sides,
      subjects,
      story: news.story ?? ledger.keyOf(sides),
      shown: false,
      restsUntil: NEVER,
      words: { subject, place, detail },
      follows,
    };
    for (const id of subjects) roster.credit(id, entry.strength, t);
    if (board.merge(tip)) return;
    const entryOf = (other: Tip) => studio.entry(other.entry);
    for (const stale of board.supersede(tip, entryOf)) ledger.miss(stale, "superseded");
    this.lastId++;
    ledger.open(tip, this.principalsOf(tip, t), t);
    const crowded = board.post(tip, entryOf);
    if (crowded) ledger.miss(crowded, "crowded");
  }

  /** The subjects that the host names, or else each side's most notable. */
  private principalsOf(tip: Tip, t: number): string[] {
    if (!isFight(tip)) return tip.subjects.slice(0, 2);
    const present = this.roster.known(tip.subjects.filter((_, index) => (tip.joinedAt[index] ?? t) <= t));
    return tip.sides.flatMap((seat) => mostNotable(present.filter((one) => one.seat === seat))?.id ?? []);
  }

  /** A battle's result is no news to those who saw its aftermath. */
  private wasWatched({ entry, at, t }: News): boolean {
    const { watched, studio } = this;
    if (entry !== "battle_won" || !watched || !at) return false;
    return t - watched.t <= WATCHED_SECONDS * studio.second && studio.screen.apart(at, watched.at) <= 1;
  }

  /** Under fog, an outcome counts where the viewer lately saw something or, with no place, if it is about them. */
  private couldSee({ at, sides }: News): boolean {
    const { rules, players } = this.studio;
    if (rules.viewer === null) return true;
    return at ? this.activity.isNear(at) : sides.some((seat) => players.idOf(seat) === rules.viewer);
  }
}
