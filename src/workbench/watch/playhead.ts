import { clamp } from "../../model/sorted.js";

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Timeline extends Span {
  readonly ticksPerSecond: number;
  /** Whether the match is still being played, so that its end will move. */
  readonly growing: boolean;
}

export const SPEEDS = [0.5, 1, 2, 4, 8, 16, 32, 64] as const;
const USUAL_SPEED = 4;
/** In the viewer's time: how long `playThrough` stands on the start, so that its chance can be read, and the most it then takes. */
const [HOLD_SECONDS, LONGEST_SECONDS] = [1, 15];

/** The one present moment that the map, the charts and the lists share. It has no clock: call `advance`. */
export class Playhead {
  t: number;
  playing = false;
  speed: number = USUAL_SPEED;
  /** The latest tick that has been shown. Without spoilers, nothing after it is. */
  seen: number;
  /** The clips that are being played alone, if any. */
  reel: readonly Span[] = [];
  timeline: Timeline;
  private clip = 0;
  /** After `forget`, until the viewer moves it. The start is also the end of a match that has yet to arrive. */
  private waits = false;
  /** While `playThrough` runs, the seconds that it has yet to stand still. */
  private hold: number | null = null;
  private speedBeforeReel = this.speed;
  private readonly listeners = new Set<() => void>();

  constructor(timeline: Timeline, t: number) {
    this.timeline = timeline;
    this.t = this.seen = t;
    if (timeline.growing) this.setSpeed(1);
  }

  get atEnd(): boolean {
    return this.t >= this.timeline.end;
  }

  /** Whether it goes along when the end moves. */
  get isFollowing(): boolean {
    return this.atEnd && !this.waits;
  }

  get isOver(): boolean {
    return this.atEnd && !this.timeline.growing;
  }

  /** Counts from 1, while the reel plays. */
  get clipNumber(): number {
    return this.reel.length > 0 && this.hold === null ? this.clip + 1 : 0;
  }

  /** Returns the way to stop listening. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The match was run again or has grown, or the caster went back. A playhead that does not follow keeps its place. */
  setTimeline(timeline: Timeline): void {
    const t = this.isFollowing ? timeline.end : this.t;
    this.timeline = timeline;
    this.seen = Math.min(this.seen, timeline.end);
    this.moveTo(t);
  }

  seek(t: number): void {
    this.waits = false;
    this.leaveReel();
    this.moveTo(t);
  }

  /** Goes back to the start as if nothing had been shown. */
  forget(): void {
    this.seen = this.timeline.start;
    [this.playing, this.waits] = [false, true];
    this.leaveReel();
    this.moveTo(this.timeline.start);
  }

  /** Playing a match that is over starts it again. */
  play(): void {
    [this.playing, this.waits] = [true, false];
    this.moveTo(this.isOver ? this.timeline.start : this.t);
  }

  pause(): void {
    this.playing = false;
    this.moveTo(this.t);
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  setSpeed(speed: number): void {
    this.speed = this.speedBeforeReel = speed;
    this.moveTo(this.t);
  }

  /** Plays only these clips, in real time, and then stops. */
  playReel(clips: readonly Span[]): void {
    const [first] = clips;
    if (!first) return;
    this.leaveReel();
    [this.reel, this.clip, this.playing] = [clips, 0, true];
    [this.speedBeforeReel, this.speed] = [this.speed, 1];
    this.moveTo(first.start);
  }

  /** Shows the start for a moment, plays on as fast as the span's length needs, and stops on its very end. */
  playThrough(span: Span): void {
    this.playReel([span]);
    this.hold = HOLD_SECONDS;
    while (span.end - span.start > LONGEST_SECONDS * this.speed * this.timeline.ticksPerSecond)
      this.speed *= 2;
    this.moveTo(this.t);
  }

  /** That much of the viewer's time has passed. */
  advance(seconds: number): void {
    if (!this.playing) return;
    if (this.hold) {
      this.hold = Math.max(0, this.hold - seconds);
      return;
    }
    const { end, ticksPerSecond, growing } = this.timeline;
    let t = this.t + seconds * this.speed * ticksPerSecond;
    const clip = this.reel[this.clip];
    if (clip && t >= clip.end) {
      const next = this.reel[++this.clip];
      t = next?.start ?? clip.end;
      if (!next) {
        this.leaveReel();
        this.playing = false;
      }
    } else if (t >= end && !growing) this.playing = false;
    this.moveTo(t);
  }

  private leaveReel(): void {
    [this.reel, this.hold] = [[], null];
    this.speed = this.speedBeforeReel;
  }

  private moveTo(t: number): void {
    this.t = clamp(t, this.timeline.start, this.timeline.end);
    this.seen = Math.max(this.seen, this.t);
    for (const listener of this.listeners) listener();
  }
}
