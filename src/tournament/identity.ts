// A match's id. It is a hash of the header and events, so it does not depend on the rules or on the analysis.
import { createHash } from "node:crypto";
import { gameOf } from "../games/index.js";
import { withListedIndices } from "../model/event-check.js";
import type { MatchEvent } from "../model/events.js";
import { checkHeader, type Header } from "../model/header.js";
import { fingerprintOf, shortDigestOf, withSortedKeys } from "./fingerprint.js";

export interface Identity {
  /** The same for every copy of one match. */
  readonly id: string;
  /**
   * Where each player saves a recording of their own, `id` stands only for the opening, and this for the play after
   * it. Of two recordings of one game, the shorter one's is the start of the other's.
   */
  readonly trail?: string;
}

// Rows store ids and trails, so a change to these figures, or to what is hashed, would hide the copies of stored rows.
export const STEP_SECONDS = 5;
export const LETTERS_A_STEP = 2;
/** The letter of a step in which nothing happened. */
export const QUIET = ".";
/** Five hours and more. A spreadsheet's cell must hold the row. */
const MOST_STEPS = 4000;
/** Until somebody is killed, two games may run alike for this long. */
const OPENING_SECONDS = 60;
/** A recording closes with statistics that a longer one lacks, up to half a second before its end. */
const CLOSING_SECONDS = 1;

/** Works out a match's identity as its lines are read. */
export class Identifier {
  private readonly whole = createHash("sha256");
  private trail: Trail | undefined;

  header(given: unknown): void {
    this.whole.update(JSON.stringify(withSortedKeys(given)));
    const header = checkHeader(given);
    if (gameOf(header.game ?? null)?.recordedByEachPlayer) this.trail = new Trail(header);
  }

  event(event: unknown): void {
    // A replay is the same match whether or not its armies were read, and stored ids hash no buildings.
    if (this.trail && ["forces", "site"].includes((event as MatchEvent).type)) return;
    if (!this.trail?.isLongEnough)
      this.whole.update(JSON.stringify(withSortedKeys(withListedIndices(event))));
    this.trail?.take(event as MatchEvent);
  }

  identity(): Identity {
    return this.trail?.identity() ?? { id: shortDigestOf(this.whole) };
  }
}

/** A running hash of the deaths and statistics, which every player's recording has alike, noted after each step. */
class Trail {
  private readonly header: Header;
  private readonly hash = createHash("sha256");
  private readonly notes: { readonly seconds: number; readonly digest: Buffer; readonly quiet: boolean }[] =
    [];
  private seconds = 0;
  /** When the present step ends. The first is the one that holds the first play. */
  private stepEnd = Infinity;
  private hasKill = false;
  private quiet = true;

  constructor(header: Header) {
    this.header = header;
    const players = header.players.map(({ id, account, faction, team }) => [id, account, faction, team]);
    this.hash.update(fingerprintOf([header.game, players]));
  }

  /** Whether it will give an identity, wherever it stops. */
  get isLongEnough(): boolean {
    return this.notes.length > 1;
  }

  take(event: MatchEvent): void {
    const { start = 0, ticksPerSecond = 1 } = this.header;
    this.seconds = (event.t - start) / ticksPerSecond;
    while (this.seconds >= this.stepEnd && this.notes.length <= MOST_STEPS) this.closeStep();
    const play = playOf(event);
    if (!play) return;
    this.hash.update(JSON.stringify(withSortedKeys(play)));
    this.stepEnd = Math.min(this.stepEnd, STEP_SECONDS * (Math.floor(this.seconds / STEP_SECONDS) + 1));
    this.quiet = false;
    this.hasKill ||= event.type === "death" && Boolean(event.killer);
  }

  /** Nothing for a recording that is too short to be told from another game's. */
  identity(): Identity | undefined {
    const [opening, ...rest] = this.notes.filter(({ seconds }) => seconds <= this.seconds - CLOSING_SECONDS);
    const letters = rest.map(({ digest, quiet }) =>
      quiet ? QUIET.repeat(LETTERS_A_STEP) : digest.toString("base64url").slice(0, LETTERS_A_STEP),
    );
    return opening && { id: opening.digest.toString("hex", 0, 8), trail: letters.join("") };
  }

  private closeStep(): void {
    if (this.hasKill || this.stepEnd > OPENING_SECONDS)
      this.notes.push({ seconds: this.stepEnd, digest: this.hash.copy().digest(), quiet: this.quiet });
    this.stepEnd += STEP_SECONDS;
    this.quiet = true;
  }
}

function playOf(event: MatchEvent): unknown[] | undefined {
  if (event.type === "stats") return [event.t, event.player, event.values];
  if (event.type !== "death") return undefined;
  // A reader may work out the value of a type from the whole recording.
  return [event.t, event.owner, event.at, event.unitType ?? event.value, event.count, event.killer?.player];
}
