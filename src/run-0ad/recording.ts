// Gathers the recorder's reports into a match, and knows when they are complete or cannot be trusted.
import { LAST_PIECE, PIECE, type Report } from "../games/0ad/task.js";
import { formatSeconds } from "../model/clock.js";
import { refuse } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Header } from "../model/header.js";
import { checkingInto } from "../formats/log/log-reader.js";

export const OUT_OF_SYNC =
  "so it would record another match than was played. It needs the same release of the game and the same mods, with none edited.";

export class Recording {
  header: Header | undefined;
  readonly events: MatchEvent[] = [];
  /** The tick that the game has reached. */
  t = 0;
  /** How many events there were when the game last printed a matching hash. */
  private hashedAt = -1;
  private takeEvent: ((event: unknown) => unknown) | undefined;
  private pieces = "";

  get ended(): boolean {
    return this.events.at(-1)?.type === "end";
  }

  /** Whether a matching hash came after the last event. */
  get verified(): boolean {
    return this.hashedAt === this.events.length;
  }

  /** A line of a headless game's output. */
  hear(line: string): void {
    if (line.startsWith(PIECE)) this.pieces += line.slice(PIECE.length);
    else if (line.startsWith(LAST_PIECE)) {
      const text = this.pieces + line.slice(LAST_PIECE.length);
      this.pieces = "";
      this.takeJson(text);
    } else if (/^hash(-quick)? ok/.test(line)) this.hashedAt = this.events.length;
    else if (/^hash(-quick)? MISMATCH/.test(line)) this.refuseHash();
    else if (line.includes("Incompatible replay mods"))
      refuse("other-version", "The game says that this replay needs another version of it, or of a mod.");
  }

  takeJson(text: string): void {
    let report: Report;
    try {
      report = JSON.parse(text) as Report;
    } catch {
      refuse(
        "bad-report",
        `The recorder's report after ${this.time()} is garbled. Another mod may be printing.`,
      );
    }
    const { t, header, events, fault, outOfSyncTurn } = report;
    this.t = t;
    if (fault !== undefined)
      refuse(
        "recorder-fault",
        `The recorder failed at ${this.time()}, perhaps over a version or a mod that it does not know: ${fault}`,
      );
    if (outOfSyncTurn !== undefined) this.refuseHash();
    if (header) this.takeEvent = checkingInto(this)(header);
    for (const event of events) this.takeEvent?.(event);
  }

  time(): string {
    return formatSeconds(this.t / 1000);
  }

  private refuseHash(): never {
    return refuse(
      "out-of-sync",
      `The game's hash differs from the replay's near ${this.time()}, ${OUT_OF_SYNC}`,
    );
  }
}
