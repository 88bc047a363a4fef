// A match holds only its present. The chronicle listens to one, and keeps the past that an analysis tells.
import { Reel } from "../director/highlights/reel.js";
import type { CityEvent } from "../model/events.js";
import type { Point } from "../model/geometry.js";
import type { Battle, Outcome, Victory } from "../model/outcomes.js";
import type { Pipeline } from "../pipeline/pipeline.js";
import type { Shot } from "../model/shots.js";
import type { Death, OtherEvent, System } from "../pipeline/system.js";
import type { ResolvedRules } from "../rules/rules.js";
import { standingsKind } from "../systems/standings/check.js";
import type { Standings } from "../systems/standings/standings.js";
import type { Analysis, CityHistory, MatchSummary, StandingsHistory } from "../analysis/match-history.js";
import type { Match } from "./match.js";
import { type StandingsSample, toTimeline } from "../systems/standings/history.js";
import { TerritoryHistory } from "../systems/influence/history.js";

/** One more sample than this, and every second one is dropped. With many players it is lower, to bound memory. */
const MOST_SAMPLES = 1024;
const FEWER_SAMPLES = 256;
const MANY_PLAYERS = 32;

export class Chronicle implements System {
  due: number;
  private readonly pipeline: Pipeline;
  private readonly match: Match;
  private readonly standings: Standings | undefined;
  private readonly territory: TerritoryHistory;
  private readonly reel: Reel;
  private stepTicks: number;
  private revision = Number.NaN;
  private samples: StandingsSample[] = [];
  private readonly leadChanges: StandingsHistory["leadChanges"][number][] = [];
  private readonly battles: Battle[] = [];
  private readonly victories: Victory[] = [];
  private readonly cities = new Map<string, CityHistory>();
  private readonly sieges: Analysis["sieges"][number][] = [];
  private readonly moments: Analysis["moments"][number][] = [];
  private readonly shots: Shot[] = [];
  private victory: string | null = null;

  constructor(pipeline: Pipeline, match: Match) {
    const { stage } = pipeline;
    this.pipeline = pipeline;
    this.match = match;
    this.standings = pipeline.system(standingsKind);
    this.territory = new TerritoryHistory(stage);
    this.reel = new Reel(stage, (pipeline.rules as unknown as ResolvedRules).director);
    this.stepTicks = stage.clock.turns ? 1 : Math.ceil(stage.clock.ticksPerSecond);
    this.due = stage.clock.start;
  }

  close(tick: number): void {
    const { clock, players } = this.pipeline.stage;
    const revision = this.standings?.revision ?? 0;
    const unchanged = revision === this.revision ? this.samples.at(-1)?.rows : undefined;
    this.revision = revision;
    this.samples.push({ t: tick, rows: unchanged ?? this.standings?.explain(tick) ?? [] });
    this.territory.sample(tick);
    if (
      this.samples.length > (players.count > MANY_PLAYERS ? FEWER_SAMPLES : MOST_SAMPLES) &&
      this.samples.length % 2 === 1
    ) {
      this.samples = this.samples.filter((_, index) => index % 2 === 0);
      this.stepTicks *= 2;
      this.territory.coarsen(this.samples.map(({ t }) => t));
    }
    this.due = clock.start + this.samples.length * this.stepTicks;
  }

  death(death: Death): void {
    this.reel.death(death);
  }

  event(event: OtherEvent): void {
    this.reel.event(event);
    if (event.type === "city") this.noteCity(event);
    else if (event.type === "end") this.victory = event.victory ?? null;
    else if (event.type === "moment") {
      const { t, moment, at, player, against, detail } = event;
      const fields = Object.entries({ at: at && copyOf(at), player, against, detail });
      this.moments.push({
        t,
        moment,
        ...Object.fromEntries(fields.filter(([, value]) => value !== undefined)),
      });
    }
  }

  hear(outcome: Outcome): void {
    this.reel.hear(outcome);
    switch (outcome.type) {
      case "border":
        this.territory.hear(outcome);
        break;
      case "battle-ended":
        this.battles.push(outcome.battle);
        break;
      case "victory":
        this.victories.push(untyped(outcome));
        break;
      case "militia":
      case "city-falls":
        this.sieges.push(outcome);
        break;
      case "lead":
        this.leadChanges.push(untyped(outcome));
        break;
      case "shot":
        this.shots.push(outcome.shot);
        break;
    }
  }

  save(): null {
    return null;
  }

  /** The story so far. Telling it changes nothing. */
  tell(): Omit<Analysis, "warscore" | "diagnostics"> {
    const end = this.pipeline.now;
    const final = this.match.standings();
    const samples = [
      ...this.samples.filter(({ t }) => t < end),
      { t: end, rows: this.standings?.explain(end) ?? [] },
    ];
    return {
      match: this.summary(),
      standings: {
        final,
        teams: this.match.teams(),
        placings: this.match.placings(),
        leadChanges: [...this.leadChanges],
        ...toTimeline(samples, this.pipeline.stage.players.seats),
      },
      battles: [...this.battles].sort((a, b) => a.start - b.start || a.id - b.id),
      victories: [...this.victories],
      territory: this.territory.upTo(end),
      cities: [...this.cities.values()],
      sieges: [...this.sieges],
      moments: [...this.moments],
      shots: [...this.shots],
      highlights: this.reel.pick(end),
    };
  }

  private noteCity({ t, change, city: id, at, player, name }: CityEvent): void {
    const known = this.cities.get(id);
    const owners = known?.owners ?? [];
    const owner = change === "razed" ? null : player;
    this.cities.set(id, {
      id,
      name: name ?? known?.name ?? null,
      at: copyOf(at),
      owners: owners.at(-1)?.[1] === owner ? owners : [...owners, [t, owner]],
    });
  }

  private summary(): MatchSummary {
    const { header, clock, players } = this.pipeline.stage;
    return {
      game: header.game ?? null,
      title: header.title ?? null,
      playedAt: header.playedAt ?? null,
      clock: clock.turns ? "turns" : "ticks",
      ticksPerSecond: clock.ticksPerSecond,
      ticksPerTurn: clock.ticksPerTurn,
      start: clock.start,
      end: this.pipeline.now,
      victory: this.victory,
      map: header.map ?? null,
      players: players.seats.map(
        ({ id, name, team = null, result, role, faction = null, color = null, account = null }) => {
          return { id, name, team, result, role, faction, color, account };
        },
      ),
    };
  }
}

function untyped<T extends Outcome>({ type, ...rest }: T): Omit<T, "type"> {
  return rest;
}

function copyOf([x, y]: Point): Point {
  return [x, y];
}
