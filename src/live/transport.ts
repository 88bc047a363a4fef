// A finished file played again, with the caster's controls. It keeps a clock, and has the session show that time.
import type { TransportCommand } from "../export/live-status.js";
import { parseSeconds } from "../export/video-sync.js";
import type { MatchFile } from "../formats/format.js";
import { formatUndatedTime } from "../model/clock.js";
import { refuse } from "../model/diagnostics.js";
import { RESULT_SECONDS } from "./broadcast.js";
import type { LiveSession } from "./live-session.js";
import { Recording } from "./recording.js";

/** Going back has every workbench score the match anew, so after a step of up to this long all stand still instead. */
const LONGEST_HOLD_SECONDS = 3;
/** For the overlay's frames, of all the matches together. Ten minutes of 400 players take an eighth of it. */
const MOST_RECORDED_BYTES = 64 * 2 ** 20;

export class Transport {
  private readonly session: LiveSession;
  private readonly matches: readonly Recording[];
  /** Whether each match follows the last by itself. Otherwise it waits for its cue. */
  private readonly goesOn: boolean;
  private match: Recording;
  private speed: number;
  private playing: boolean;
  private t = 0;
  /** When `t` was brought up to date, by `performance.now()`. The clock waits for the first `update`. */
  private read: number | undefined;
  /** How long it has played on at the match's end. */
  private overSeconds = 0;
  /** How far the session has come. */
  private shown = 0;

  /** Scores every match, and cues the first. Throws an `InputError` if the rules do not fit them all. */
  constructor(
    [first, ...others]: readonly [MatchFile, ...MatchFile[]],
    session: LiveSession,
    { speed, playing }: { speed: number; playing: boolean },
  ) {
    const record = (file: MatchFile) =>
      new Recording(file, session.options, MOST_RECORDED_BYTES / (1 + others.length));
    this.session = session;
    this.match = record(first);
    this.matches = [this.match, ...others.map(record)];
    this.speed = speed;
    this.playing = this.goesOn = playing;
    this.start(this.match);
  }

  /** Throws an `InputError` for a command that makes no sense. The session follows at the next `update`. */
  obey(command: string, value: string): void {
    const commands: Record<TransportCommand, () => unknown> = {
      play: () => (this.playing = true),
      pause: () => (this.playing = false),
      cue: () => ([this.t, this.playing] = [this.match.first, false]),
      speed: () => (this.speed = parseSpeed(value) ?? refuse("bad-value", BAD_SPEED)),
      jump: () => (this.t = this.tickOf(value)),
      nudge: () => (this.t += this.stepOf(value)),
      match: () => {
        this.start(this.matches[Number(value) - 1] ?? refuse("bad-value", "The log has no such match."));
        this.playing = false;
      },
    };
    if (!Object.hasOwn(commands, command))
      refuse("bad-value", `The command must be one of ${Object.keys(commands).join(", ")}.`);
    this.readClock();
    commands[command as TransportCommand]();
  }

  /** Brings the session to the present. */
  update(): void {
    this.readClock();
    const next = this.matches[this.matches.indexOf(this.match) + 1];
    if (next && this.goesOn && this.overSeconds >= RESULT_SECONDS) this.start(next);
    const { t, speed, matches } = this;
    const { clock } = this.match;
    const aheadSeconds = (this.shown - t) / (speed * clock.ticksPerSecond);
    const holds =
      this.playing &&
      this.shown < this.match.last &&
      aheadSeconds > 0 &&
      aheadSeconds <= LONGEST_HOLD_SECONDS;
    if (!holds) this.shown = t;
    this.session.show(this.match, this.shown, speed, this.overSeconds);
    const phase = t >= this.match.last ? "over" : this.playing ? "playing" : "paused";
    const unit = clock.turns ? "turn" : "second";
    const time = formatUndatedTime(t, clock);
    const match = matches.indexOf(this.match) + 1;
    this.session.tell({ transport: { phase, speed, time, unit, match, matches: matches.length } });
  }

  private start(match: Recording): void {
    this.session.cue(match);
    this.match = match;
    this.t = this.shown = match.first;
    this.overSeconds = 0;
  }

  private readClock(): void {
    const now = performance.now();
    const seconds = this.playing ? (now - (this.read ?? now)) / 1000 : 0;
    this.overSeconds = this.t >= this.match.last ? this.overSeconds + seconds : 0;
    const t = this.t + seconds * this.speed * this.match.clock.ticksPerSecond;
    [this.t, this.read] = [Math.max(this.match.first, Math.min(this.match.last, t)), now];
  }

  private stepOf(text: string): number {
    if (text !== "1" && text !== "-1") refuse("bad-value", "A nudge is 1 or -1.");
    return Number(text) * (this.match.clock.turns ? 1 : this.match.clock.ticksPerSecond);
  }

  private tickOf(given: string): number {
    const { turns, start, ticksPerSecond } = this.match.clock;
    const text = given.trim();
    const count = turns ? /^(?:turn *)?(-?\d+)$/i.exec(text)?.[1] : parseSeconds(text);
    if (count === undefined)
      refuse("bad-value", turns ? "Give a turn, such as 88." : "Give a time, such as 12:05.");
    const t = turns ? Number(count) : start + Number(count) * ticksPerSecond;
    // A slip of the finger must not air the result.
    return t <= this.match.last ? t : refuse("bad-value", "The match is over by then.");
  }
}

export const BAD_SPEED = "The speed must be a number above 0, such as 4 or 0.5.";

export function parseSpeed(text: string): number | undefined {
  return Number(text) > 0 && Number.isFinite(Number(text)) ? Number(text) : undefined;
}
