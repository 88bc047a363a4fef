// Keeps the statistics that the score model reads, and watches for a change of leader.
import { momentOf } from "../../model/clock.js";
import { type Diagnostic, info, quote, refuse, warning } from "../../model/diagnostics.js";
import type { StatsEvent } from "../../model/events.js";
import type { Point } from "../../model/geometry.js";
import type { BorderOutcome, Outcome } from "../../model/outcomes.js";
import { NOBODY } from "../../model/players.js";
import { didYouMean } from "../../model/spelling.js";
import type { Death, OtherEvent, SystemContext, System } from "../../pipeline/system.js";
import { dryLandOf } from "./dry-land.js";
import { Lead, type SavedLead } from "./lead.js";
import { type Basis, type Score, type ScoreContext, type Scorer, sum } from "./scorer.js";
import type { LeadRules } from "./settings.js";
import { ALIVE, KEPT, Layout, MISSING, RANKED, type Row, read, SINCE, SUPPLIED } from "./sheet.js";
import { YoungLand, type YoungPlot } from "./young-land.js";

/** The statistics that the engine keeps for a player until the host supplies them. */
export const KEPT_STATISTICS = [
  "land",
  "landHeld",
  "kills",
  "losses",
  "killedValue",
  "lostValue",
  "battlesWon",
  "victories",
] as const;

export interface SavedStandings {
  readonly ofPlugin?: true;
  readonly model?: unknown;
  /** The name of each cell of a row, or `null` if they are in the order in which the score asks for them. */
  readonly cells: readonly (string | null)[] | null;
  readonly rows: readonly (readonly number[])[];
  readonly lead?: SavedLead | undefined;
  readonly young: readonly YoungPlot[];
  readonly youngDue: number | null;
  readonly unread: readonly string[];
  readonly borders: boolean;
  readonly landAsHeld: boolean;
  readonly victory: string | null;
  readonly now: number;
}

export interface StandingsSetup {
  readonly scorer: (scoreContext: ScoreContext) => Scorer;
  /** Left out for a table that names no leader. */
  readonly lead?: LeadRules;
  readonly landHeldTurns: number;
}

/** The cell of a statistic that the model does not read. */
const UNREAD = -1;
const MOST_UNREAD_NAMES = 64;

export class Standings implements System {
  /** How often a row has changed, and the tick at which one last did. */
  changes = 0;
  changedAt = 0;
  readonly landHeldTurns: number;
  readonly layout = new Layout();
  private readonly context: SystemContext;
  private readonly rows: Row[] = [];
  private readonly model: Scorer;
  private readonly lead: Lead | undefined;
  private readonly young: YoungLand;
  private readonly isDry: ((at: Point) => boolean) | undefined;
  private readonly kept: Record<(typeof KEPT_STATISTICS)[number], number>;
  /** Names that events gave and the model does not read: what a misspelt name may have meant. */
  private readonly unread: Set<string>;
  private borders: boolean;
  private landAsHeld: boolean;
  private victory: string | null;
  /** The latest tick that this system has been told of. */
  private now: number;
  /** By seat, as of the last look at the lead. NaN once the row has changed. */
  private readonly scores: number[] = [];
  /** The revision for which the model was last prepared. */
  private preparedAt = Number.NaN;
  /** Set while someone wants to know of faults. */
  private onFault: ((diagnostic: Diagnostic) => void) | undefined;
  private hasFaulted = false;

  constructor(context: SystemContext, setup: StandingsSetup, saved?: SavedStandings) {
    const { layout, rows } = this;
    this.context = context;
    this.model = setup.scorer({
      context,
      layout,
      rows,
      victory: () => this.victory,
      fault: (diagnostic) => {
        this.hasFaulted = true;
        this.onFault?.(diagnostic);
      },
    });
    if (saved && saved.ofPlugin !== this.model.ofPlugin)
      refuse(
        "bad-snapshot",
        "The snapshot was scored by another model of that name. Restore it with the plugins that its match ran with.",
      );
    const cells = KEPT_STATISTICS.map((name) => [name, layout.statistics.get(name) ?? UNREAD]);
    this.kept = Object.fromEntries(cells) as typeof this.kept;
    this.isDry = dryLandOf(context.header.map);
    this.landHeldTurns = setup.landHeldTurns;
    this.lead = setup.lead && new Lead(context, setup.lead, this.model.basis !== undefined, saved?.lead);
    this.young = new YoungLand(saved?.young, saved?.youngDue);
    this.unread = new Set(saved?.unread);
    this.borders = saved?.borders ?? false;
    this.landAsHeld = saved?.landAsHeld ?? false;
    this.victory = saved?.victory ?? null;
    this.now = saved?.now ?? context.clock.start;
    for (let seat = 0; seat < context.players.count; seat++)
      this.noteSeat(this.addRow(context.clock.start), seat);
    if (saved) layout.restore(rows, saved.rows, saved.cells ?? layout.names);
  }

  get due(): number {
    return Math.min(this.lead?.due ?? Infinity, this.young.due);
  }

  /** While this stays equal, so do the scores and their parts. */
  get revision(): number {
    return this.model.drifts ? Number.NaN : this.changes;
  }

  close(tick: number): void {
    this.now = tick;
    if (this.young.due <= tick) this.young.ripen(tick, (seat, t) => this.add(seat, this.kept.landHeld, 1, t));
    if (this.lead && this.lead.due <= tick) this.look(tick, false);
  }

  death({ t, owner, killer, isKill, count, value }: Death): void {
    const { kept, rows } = this;
    this.now = t;
    // An eliminated player's leftover units count for neither its kills nor its losses.
    if (rows[owner]?.[ALIVE]) {
      this.add(owner, kept.losses, count, t);
      this.add(owner, kept.lostValue, value, t);
    }
    if (!isKill || !rows[killer]?.[ALIVE]) return;
    this.add(killer, kept.kills, count, t);
    this.add(killer, kept.killedValue, value, t);
  }

  event(event: OtherEvent): void {
    this.now = event.t;
    if (this.model.note?.(event)) this.noteChange(event.t);
    if (event.type === "stats") this.supply(event);
    else if (event.type === "end") this.victory = event.victory ?? null;
    else if (event.type === "player") {
      const seat = this.context.players.seatOf(event.player);
      // A new player changes everyone's share(), so the running sums are first brought up to date, through row 0.
      if (seat === this.rows.length) this.addRow(seat > 0 ? read(this.changing(0, event.t), SINCE) : event.t);
      this.noteSeat(this.changing(seat, event.t), seat);
    }
  }

  hear(outcome: Outcome): void {
    const { players } = this.context;
    if (outcome.type === "border") this.moveBorder(outcome);
    else if (outcome.type === "victory") {
      // Its `t` is the start of the deciding frame, which time may have passed.
      this.add(players.seatOf(outcome.player), this.kept.victories, 1, Math.max(outcome.t, this.now));
    } else if (outcome.type === "battle-ended" && outcome.battle.winner !== null) {
      for (const id of outcome.battle.sides[0] ?? [])
        this.add(players.seatOf(id), this.kept.battlesWon, 1, outcome.t);
    }
  }

  finish(tick: number): void {
    this.look(tick, true);
    for (const diagnostic of this.doubts(tick)) this.context.report(diagnostic);
  }

  /** The score of each seat that ranks, at the open tick. */
  explain(
    t: number,
  ): (Score & { readonly seat: number; readonly score: number; readonly forTeam: number })[] {
    this.prepare(t);
    const scores = [];
    for (const [seat, row] of this.rows.entries()) {
      if (!row[RANKED] || this.model.knows?.(seat) === false) continue;
      const { parts, winNow } = this.model.explain(row, seat, t);
      const score = sum(Object.values(parts));
      scores.push({ seat, parts, winNow, score, forTeam: score });
    }
    if (this.model.teamParts?.length) {
      const bySeat = this.rows.map(() => -Infinity);
      for (const { seat, score } of scores) bySeat[seat] = score;
      const added = this.forTeams(bySeat);
      for (const row of scores) row.forTeam = added[row.seat] ?? 0;
    }
    return scores;
  }

  basisAt(t: number): Basis {
    this.prepare(t);
    return this.model.basis?.() ?? { type: "rules" };
  }

  /** From the scores of the open tick by seat, what each adds to its team's. One of -Infinity does not count. */
  forTeams(scores: readonly number[]): readonly number[] {
    const { teamParts = [] } = this.model;
    if (teamParts.length === 0) return scores;
    const added = [...scores];
    for (const part of teamParts) {
      const greatest = new Map<number, { seat: number; value: number }>();
      for (const [seat, row] of this.rows.entries()) {
        if (scores[seat] === -Infinity) continue;
        const [team, value] = [this.context.players.teamOf(seat), part.ofTeam(row)];
        if (value > (greatest.get(team)?.value ?? -Infinity)) greatest.set(team, { seat, value });
        added[seat] = (added[seat] ?? 0) - part.ofPlayer(row);
      }
      for (const { seat, value } of greatest.values()) added[seat] = (added[seat] ?? 0) + value;
    }
    return added;
  }

  /** By seat, at the open tick: the score, or -Infinity for whoever cannot lead. It changes nothing. */
  scoresAt(t: number): number[] {
    const { model, scores } = this;
    this.prepare(t);
    return this.rows.map((row, seat) => {
      const known = model.drifts || model.shared ? Number.NaN : (scores[seat] ?? Number.NaN);
      if (!Number.isNaN(known)) return known;
      return row[RANKED] && row[ALIVE] ? model.total(row, seat, t) : -Infinity;
    });
  }

  /** What would be wrong with the scores if the match ended now. A later event may yet put it right. */
  doubts(t: number): Diagnostic[] {
    const found: Diagnostic[] = [];
    const ranked = this.context.players.seats.flatMap(({ id }, seat) =>
      this.rows[seat]?.[RANKED] ? { id, seat } : [],
    );
    for (const [name, at] of this.model.needs) {
      const source = this.layout.statistic(name) + 1;
      const lacking = ranked.filter(
        ({ seat }) => this.rows[seat]?.[source] === MISSING && !this.model.excused?.(seat),
      );
      if (lacking.length === 0) continue;
      const others = lacking.length > 1 ? ` and ${lacking.length - 1} more` : "";
      const all = lacking.length === ranked.length;
      const whom = all ? "" : ` for player ${quote(lacking[0]?.id)}${others}`;
      const hint = all ? didYouMean(name, [...this.unread, ...KEPT_STATISTICS]) : "";
      const message = `The score reads ${quote(name)}, which no event gave${whom}, so it counts as 0.${hint}`;
      found.push(warning("missing-statistic", message, at));
    }
    if (this.landAsHeld && ranked.some(({ seat }) => this.rows[seat]?.[this.kept.landHeld + 1] === KEPT))
      found.push(
        info("land-as-held", 'The match gives "land" without borders, so all of it counts as "landHeld".'),
      );
    this.onFault = (diagnostic) => found.push(diagnostic);
    this.explain(t);
    this.onFault = undefined;
    return found;
  }

  save(): SavedStandings {
    const { layout } = this;
    return {
      ...(this.model.ofPlugin && { ofPlugin: true }),
      ...(this.model.save && { model: this.model.save() }),
      cells: [...layout.names],
      rows: this.rows.map((row) => layout.save(row)),
      lead: this.lead?.save(),
      young: this.young.save(),
      youngDue: this.young.due === Infinity ? null : this.young.due,
      unread: [...this.unread],
      borders: this.borders,
      landAsHeld: this.landAsHeld,
      victory: this.victory,
      now: this.now,
    };
  }

  private prepare(t: number): void {
    // A formula's faults are found while it is prepared, so one that has any is prepared again for whoever asks for them.
    if (this.preparedAt === this.revision && !(this.onFault && this.hasFaulted)) return;
    this.model.prepare?.(t);
    this.preparedAt = this.revision;
  }

  private addRow(t: number): Row {
    const row = new Float64Array(this.layout.width);
    row[SINCE] = t;
    for (const cell of Object.values(this.kept)) if (cell !== UNREAD) row[cell + 1] = KEPT;
    this.rows.push(row);
    this.scores.push(Number.NaN);
    return row;
  }

  private noteSeat(row: Row, seat: number): void {
    const { role, eliminatedAt } = this.context.players.at(seat);
    row[RANKED] = Number(role === "player");
    row[ALIVE] = Number(eliminatedAt === null);
  }

  /** The seat's row, ready to be changed at `t`. */
  private changing(seat: number, t: number): Row {
    const row = this.rows[seat] ?? this.addRow(t);
    if (t > read(row, SINCE)) {
      this.model.settle?.(row, seat, t);
      row[SINCE] = t;
    }
    this.scores[seat] = Number.NaN;
    this.noteChange(t);
    return row;
  }

  private noteChange(t: number): void {
    this.changes++;
    this.changedAt = t;
    this.lead?.noteChange(t);
  }

  private add(seat: number, cell: number, amount: number, t: number): void {
    if (cell === UNREAD || this.rows[seat]?.[cell + 1] !== KEPT) return;
    const row = this.changing(seat, t);
    row[cell] = read(row, cell) + amount;
  }

  private supply({ t, player, values }: StatsEvent): void {
    const seat = this.context.players.seatOf(player);
    let row: Row | undefined;
    for (const name of Object.keys(values)) {
      const cell = this.layout.statistics.get(name);
      if (cell !== undefined) {
        row ??= this.changing(seat, t);
        row[cell] = values[name] ?? 0;
        row[cell + 1] = SUPPLIED;
      } else if (this.unread.size < MOST_UNREAD_NAMES) this.unread.add(name);
    }
    const { landHeld } = this.kept;
    if (landHeld === UNREAD || this.borders || values.land === undefined) return;
    if (this.rows[seat]?.[landHeld + 1] !== KEPT) return;
    this.changing(seat, t)[landHeld] = values.land;
    this.landAsHeld = true;
  }

  private moveBorder({ t, from, to, plots, plotSize }: BorderOutcome): void {
    const { land, landHeld } = this.kept;
    if (land === UNREAD && landHeld === UNREAD) return;
    const { players, clock } = this.context;
    const loser = from === null ? NOBODY : players.seatOf(from);
    const gainer = to === null ? NOBODY : players.seatOf(to);
    const { isDry } = this;
    let dry = plots.length;
    if (isDry) for (const at of plots) if (!isDry(at)) dry--;
    if (loser !== NOBODY) this.add(loser, land, -dry, t);
    if (gainer !== NOBODY) this.add(gainer, land, dry, t);
    if (landHeld === UNREAD) return;

    if (this.landAsHeld) {
      // The match has borders after all, so forget what was taken from the "land" statistic.
      for (const [seat, row] of this.rows.entries()) this.add(seat, landHeld, -read(row, landHeld), t);
    }
    this.borders = true;
    this.landAsHeld = false;
    const ripeAt = momentOf(t, clock) + this.landHeldTurns * clock.ticksPerTurn;
    for (const [x, y] of isDry ? plots.filter(isDry) : plots) {
      const plot = YoungLand.keyOf(x, y, plotSize);
      if (!this.young.lose(plot) && loser !== NOBODY) this.add(loser, landHeld, -1, t);
      if (gainer === NOBODY) continue;
      if (ripeAt > t) this.young.gain([plot, gainer, ripeAt]);
      else this.add(gainer, landHeld, 1, t);
    }
  }

  /** Scores only the rows that changed, unless the model ties them to time or to each other. */
  private look(t: number, last: boolean): void {
    const { model, scores, rows, context } = this;
    const everyone = last || model.drifts || model.shared;
    let team = NOBODY;
    let rivalled = false;
    this.onFault = (diagnostic) => context.report(diagnostic);
    this.prepare(t);
    for (let seat = 0; seat < rows.length; seat++) {
      const row = rows[seat];
      if (row?.[RANKED]) {
        if (team === NOBODY) team = context.players.teamOf(seat);
        else rivalled ||= team !== context.players.teamOf(seat);
      }
      if (everyone || Number.isNaN(scores[seat]))
        scores[seat] = row?.[RANKED] && row[ALIVE] ? model.total(row, seat, t) : -Infinity;
    }
    this.onFault = undefined;
    // Without a rival there is no leader.
    const rivals = rivalled && !model.knows;
    this.lead?.look(t, rivals ? scores : [], rivals ? this.forTeams(scores) : [], model.drifts, last);
  }
}
