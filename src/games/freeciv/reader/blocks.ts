// The lines of a Freeciv scorelog, gathered into one block for each turn.
import { asDamage } from "../../../formats/damage.js";
import { type Diagnostic, quote, refuse, warning } from "../../../model/diagnostics.js";
import { LIMITS } from "../../../model/limits.js";

export const SIGNATURE = "#FREECIV SCORELOG2";

export interface Block {
  readonly turn: number;
  readonly line: number;
  /** Whether it is the first of a log, and so names every player. Joined files have several. */
  readonly opens: boolean;
  /** By slot: the new leader's name, or `null` for a slot left empty. A rename empties and fills it in one block. */
  readonly changes: ReadonlyMap<number, string | null>;
  /** By slot, then by the tag's name. */
  readonly rows: ReadonlyMap<number, ReadonlyMap<string, number>>;
}

/** The game has about 30. */
const MOST_TAGS = 256;

const FORMS = new Map([
  ["id", { pattern: /^id\s+(\S+)$/, usage: "id GAME" }],
  ["tag", { pattern: /^tag\s+(\d+)\s+(\S.*)$/s, usage: "tag NUMBER NAME" }],
  ["turn", { pattern: /^turn\s+(\d+)(?:\s|$)/, usage: "turn TURN YEAR LABEL" }],
  ["addplayer", { pattern: /^addplayer\s+-?\d+\s+(\d+)(?:\s+|$)(.*)$/s, usage: "addplayer TURN SLOT NAME" }],
  ["delplayer", { pattern: /^delplayer\s+-?\d+\s+(\d+)$/, usage: "delplayer TURN SLOT" }],
  ["data", { pattern: /^data\s+(\d+)\s+(\d+)\s+(\d+)\s+(-?\d+)$/, usage: "data TURN TAG SLOT VALUE" }],
]);

export class Blocks {
  private readonly onBlock: (block: Block) => void;
  private readonly report: (diagnostic: Diagnostic) => void;
  private game: string | undefined;
  private readonly tags = new Map<number, string>();
  private readonly occupied = new Set<number>();
  private turn: number | undefined;
  private turnLine = 0;
  private opens = true;
  private changes = new Map<number, string | null>();
  private rows = new Map<number, Map<string, number>>();
  private cells = 0;
  /** Whether the last block had every tag of every player, as the game's own blocks do. */
  private regular = false;

  constructor(onBlock: (block: Block) => void, report: (diagnostic: Diagnostic) => void) {
    this.onBlock = onBlock;
    this.report = report;
  }

  /** `text` is trimmed, and is neither blank nor a comment. A bad line throws an `InputError`. */
  take(text: string, line: number): void {
    const [word = ""] = /^\S*/.exec(text) ?? [];
    const form =
      FORMS.get(word) ??
      refuse("bad-line", `${quote(word)} is not a scorelog's record: ${[...FORMS.keys()].join(", ")}.`);
    const [, first = "", second = "", third, fourth] =
      form.pattern.exec(text) ?? refuse("bad-line", `${quote(text)} is not of the form "${form.usage}".`);
    const number = Number(first);
    if (word === "id") this.identify(first);
    else if (number > LIMITS.ticks) refuse("bad-value", `${quote(first)} is too large a number.`);
    else if (word === "data") this.record(number, Number(second), Number(third), Number(fourth));
    else if (word === "turn") this.openTurn(number, line);
    else if (word === "tag") this.declare(number, second);
    else if (word === "addplayer") this.seat(number, second);
    else if (this.occupied.delete(number)) this.changes.set(number, null);
    else refuse("unknown-player", `Slot ${number} is removed, but no "addplayer" line has filled it.`);
  }

  /** The log stops here. Another may follow, with tags and players of its own. */
  endLog(): void {
    const cutShort = this.regular && (this.cells > 0 || this.turnLine > 0);
    if (cutShort) {
      const message = `The log stops partway through turn ${this.turn ?? 0}, so that block is left out.`;
      this.report(
        asDamage(warning("cut-short", message, this.turnLine > 0 ? { line: this.turnLine } : undefined)),
      );
    } else this.flush();
    this.tags.clear();
    this.occupied.clear();
    this.clear();
    this.turn = undefined;
    this.opens = true;
    this.regular = false;
  }

  private identify(game: string): void {
    if (this.game !== undefined && game !== this.game)
      refuse("two-games", `Game ${quote(game)} follows game ${quote(this.game)}. Give each its own file.`);
    this.game = game;
  }

  private declare(tag: number, name: string): void {
    if (!this.tags.has(tag) && this.tags.size >= MOST_TAGS)
      refuse("too-many-tags", `The log has more than the limit of ${MOST_TAGS} tags.`);
    this.tags.set(tag, name);
  }

  private seat(slot: number, name: string): void {
    if (!this.occupied.has(slot) && this.occupied.size >= LIMITS.players)
      refuse("too-many-players", `The log has more than the limit of ${LIMITS.players} players.`);
    this.occupied.add(slot);
    this.changes.set(slot, name);
  }

  private openTurn(turn: number, line: number): void {
    if (this.turn !== undefined && turn < this.turn)
      refuse(
        "time-backwards",
        `Turn ${turn} follows turn ${this.turn}. A second log must begin with its "${SIGNATURE}" line.`,
      );
    if (this.cells > 0) {
      const message = `Turn ${this.turn ?? 0} lacks some values. Those of the turn before stand in for them.`;
      if (this.regular) this.report(warning("missing-values", message, { line }));
      this.regular = false;
    }
    if (this.turnLine > 0 || this.cells > 0) this.flush();
    this.turn = turn;
    this.turnLine = line;
  }

  private record(turn: number, tag: number, slot: number, value: number): void {
    if (turn !== this.turn)
      refuse("bad-line", `This value is for turn ${turn}, but no "turn ${turn}" line is open.`);
    const name = this.tags.get(tag) ?? refuse("unknown-tag", `No "tag" line declares tag ${tag}.`);
    if (!this.occupied.has(slot)) refuse("unknown-player", `No "addplayer" line has filled slot ${slot}.`);
    if (Math.abs(value) > LIMITS.amount)
      refuse("bad-value", `The value is beyond the limit of ${LIMITS.amount}.`);
    const row = this.rows.get(slot) ?? new Map<string, number>();
    if (!row.has(name)) this.cells++;
    this.rows.set(slot, row.set(name, value));
    // Values come tag by tag, so whole rows mean a whole block. A live reader need not wait for the next turn.
    if (this.cells < this.rows.size * this.tags.size) return;
    this.flush();
    this.regular = true;
  }

  private flush(): void {
    const { turn, turnLine: line, opens, changes, rows } = this;
    if (turn === undefined || changes.size + rows.size === 0) return;
    this.clear();
    this.opens = false;
    this.onBlock({ turn, line, opens, changes, rows });
  }

  private clear(): void {
    this.changes = new Map();
    this.rows = new Map();
    this.cells = 0;
    this.turnLine = 0;
  }
}
