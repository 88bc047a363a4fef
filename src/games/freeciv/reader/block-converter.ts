// Turns blocks into a header and events, and follows who sits in which slot.
import { type Diagnostic, info, quote, refuse, warning } from "../../../model/diagnostics.js";
import type { MatchEvent } from "../../../model/events.js";
import { FORMAT, type Header } from "../../../model/header.js";
import { LIMITS } from "../../../model/limits.js";
import type { Block } from "./blocks.js";
import { doubtScore, statisticsOf } from "./statistics.js";

interface Occupant {
  readonly id: string;
  name: string;
  lastTurn: number;
}

export class BlockConverter {
  header: Header | undefined;
  readonly events: MatchEvent[] = [];
  private readonly report: (diagnostic: Diagnostic) => void;
  private readonly occupants = new Map<number, Occupant>();
  /** How many players each slot has had. */
  private readonly uses = new Map<number, number>();
  private players = 0;
  private now = 0;
  private doubted = false;

  constructor(report: (diagnostic: Diagnostic) => void) {
    this.report = report;
  }

  convert(block: Block): void {
    const { turn, line, opens, changes, rows } = block;
    if (opens && turn < this.now) {
      const message = `The log goes back to turn ${turn}. Until it catches up, its values count for turn ${this.now}.`;
      this.report(warning("time-backwards", message, { line }));
    }
    const t = Math.max(turn, this.now);
    const gone = [...(opens ? this.occupants : changes).keys()].filter(
      (slot) => (changes.get(slot) ?? null) === null,
    );
    // A block is written as its turn begins, so whoever it removes fell during the turn before.
    for (const slot of gone) this.eliminate(slot, Math.max(turn - 1, this.now));
    for (const [slot, name] of changes) if (name !== null) this.seat(slot, name, t);
    this.header ??= {
      warscore: FORMAT,
      game: "freeciv",
      clock: "turns",
      start: t,
      players: [...this.occupants.values()].map(({ id, name }) => ({ id, name })),
    };
    this.now = t;
    for (const [slot, tags] of rows) {
      const occupant = this.occupants.get(slot);
      if (!occupant) continue;
      occupant.lastTurn = t;
      this.events.push({ t, type: "stats", player: occupant.id, values: statisticsOf(tags) });
      const doubt = this.doubted ? undefined : doubtScore(tags, occupant.name);
      if (!doubt) continue;
      this.doubted = true;
      this.report(doubt);
    }
  }

  end(): Header {
    for (const { name, lastTurn } of this.occupants.values()) {
      const message = `${quote(name)} has no values after turn ${lastTurn} and was not eliminated. The last ones stand.`;
      if (lastTurn < this.now) this.report(info("player-silent", message));
    }
    return this.header ?? refuse("empty-file", "The scorelog holds no turn yet.");
  }

  private eliminate(slot: number, t: number): void {
    const occupant = this.occupants.get(slot);
    if (occupant) this.events.push({ t, type: "player", change: "eliminated", player: occupant.id });
    this.occupants.delete(slot);
  }

  private seat(slot: number, given: string, t: number): void {
    const name = given || `Player ${slot}`;
    const known = this.occupants.get(slot);
    if (known) {
      if (known.name !== name)
        this.events.push({ t, type: "player", change: "renamed", player: known.id, name });
      known.name = name;
      return;
    }
    if (++this.players > LIMITS.players)
      refuse("too-many-players", `The log has more than the limit of ${LIMITS.players} players.`);
    const use = (this.uses.get(slot) ?? 0) + 1;
    const id = use === 1 ? String(slot) : `${slot}#${use}`;
    this.uses.set(slot, use);
    this.occupants.set(slot, { id, name, lastTurn: t });
    if (this.header) this.events.push({ t, type: "player", change: "joined", player: id, name });
  }
}
