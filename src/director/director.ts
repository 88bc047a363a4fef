// The director as a system: it passes the match to the gallery, and wakes it for decisions only while there is news.
import { quote, warning } from "../model/diagnostics.js";
import type { Geometry } from "../model/geometry.js";
import type { Outcome } from "../model/outcomes.js";
import { didYouMean } from "../model/spelling.js";
import type { Death, OtherEvent, Stage, System } from "../pipeline/system.js";
import { Gallery, type SavedGallery } from "./gallery.js";
import { Pace, type Times } from "../systems/director/pace.js";
import type { DirectorRules } from "../systems/director/settings.js";
import { type Studio, studioOf } from "./studio.js";

const MOST_UNKNOWN_IDS = 8;

export interface SavedDirector {
  readonly decision: number;
  readonly awake: boolean;
  readonly finished: boolean;
  /** The moments that had no entry in the catalogue. */
  readonly unknown: { count: number; readonly ids: string[] };
  readonly gallery: SavedGallery;
}

export class Director implements System {
  due = Infinity;
  gallery: Gallery;
  readonly studio: Studio;
  /** The number of the next decision or, asleep, the least that it can be. */
  private decision: number;
  private finished: boolean;
  private readonly stage: Stage;
  private readonly pace: Pace;
  private readonly unknown: SavedDirector["unknown"];

  constructor(stage: Stage, geometry: Geometry, rules: DirectorRules, saved?: SavedDirector) {
    this.stage = stage;
    this.studio = studioOf(stage, geometry, rules);
    this.pace = new Pace(stage.clock, rules.camera);
    this.gallery = new Gallery(stage, this.studio, saved?.gallery);
    this.decision = saved?.decision ?? 0;
    this.finished = saved?.finished ?? false;
    this.unknown = saved?.unknown ?? { count: 0, ids: [] };
    if (saved?.awake) this.due = this.pace.dueOf(this.decision);
    const { viewer } = rules;
    if (!saved && viewer !== null && !stage.players.has(viewer)) {
      const hint = didYouMean(
        viewer,
        stage.players.seats.map(({ id }) => id),
      );
      stage.report(
        warning("unknown-viewer", `director.viewer is ${quote(viewer)}, who is not in the header.${hint}`),
      );
    }
  }

  close(): void {
    this.decide(Infinity);
  }

  death(death: Death): void {
    if (this.gallery.news.death(death)) this.wake(death.t);
  }

  event(event: OtherEvent): void {
    if (event.type === "moment" && !this.studio.entries.has(event.moment)) this.passOver(event.moment);
    else if (this.gallery.news.event(event)) this.wake(event.t);
  }

  hear(outcome: Outcome): void {
    if (outcome.type !== "culture-moved" && this.gallery.news.hear(outcome)) this.wake(outcome.t);
  }

  /** The picture catches up with the match. */
  finish(tick: number): void {
    while (this.due < Infinity && this.pace.timeOf(this.decision) < tick) this.decide(tick);
    this.gallery.recorder.end(tick, tick, "match-end");
    const { count, ids } = this.unknown;
    if (count > ids.length)
      this.stage.report(warning("unknown-moment", `In all, ${count} moments had no entry in the catalogue.`));
    this.due = Infinity;
    this.finished = true;
  }

  /** The tick on screen while the match is at `now`. */
  pictureAt(now: number): number {
    return this.finished ? now : Math.max(now - this.pace.lookahead, this.gallery.recorder.take.start);
  }

  /** Carries out what the viewer asked for at once, between decisions. */
  obey(now: number, order: (gallery: Gallery, times: Times) => void): void {
    if (this.finished) return;
    order(this.gallery, { t: this.pictureAt(now), now });
    this.wake(now);
  }

  /** Forgets everything but the shot on screen, which must still be ended. */
  reset(times: Times): void {
    const { recorder, news } = this.gallery.save();
    this.gallery = new Gallery(this.stage, this.studio, { recorder, news: { lastId: news.lastId } });
    this.gallery.recover(times);
  }

  save(): unknown {
    const { decision, finished, unknown } = this;
    const saved: SavedDirector = {
      decision,
      awake: this.due < Infinity,
      finished,
      unknown,
      gallery: this.gallery.save(),
    };
    return JSON.parse(JSON.stringify(saved));
  }

  private passOver(id: string): void {
    const { unknown } = this;
    unknown.count++;
    if (unknown.ids.length >= MOST_UNKNOWN_IDS || unknown.ids.includes(id)) return;
    unknown.ids.push(id);
    this.stage.report(
      warning("unknown-moment", `The moment ${quote(id)} is never shown. Add it to director.catalogue.`),
    );
  }

  private wake(t: number): void {
    this.gallery.parking.state.idleStops = 0;
    if (this.due < Infinity) return;
    this.decision = Math.max(this.decision, this.pace.firstToRead(t));
    this.due = this.pace.dueOf(this.decision);
  }

  private decide(end: number): void {
    const { pace, gallery } = this;
    const t = pace.timeOf(this.decision);
    const times = { t, now: Math.min(t + pace.lookahead, end) };
    this.decision += Math.max(1, Math.floor(gallery.decide(times) / this.studio.rules.camera.tickSeconds));
    const busy = gallery.steer(times, pace.timeOf(this.decision));
    this.due = busy ? pace.dueOf(this.decision) : Infinity;
  }
}
