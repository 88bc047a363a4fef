// Links deaths in space and time as they arrive. Every cluster of deaths is a fight; one that grows large enough
// to report is a battle. Clustering by time alone is simpler, but joins fights at opposite ends of the map.
import type { Geometry } from "../model/geometry.js";
import type { Battle } from "../model/outcomes.js";
import type { Death, Stage, System } from "../pipeline/system.js";
import { Casualties, type SavedFighter } from "../systems/battles/casualties.js";
import { Districts } from "../systems/battles/districts.js";
import { Ground, type SavedGround } from "../systems/battles/ground.js";
import type { BattleRules } from "../systems/battles/settings.js";

/** A `grown` fight is large enough, and is announced when its tick closes. */
type Phase = "small" | "grown" | "announced";

interface Fight {
  id: number;
  readonly start: number;
  end: number;
  phase: Phase;
  merged: number[];
  readonly ground: Ground;
  readonly casualties: Casualties;
}

export interface SavedBattles {
  readonly announced: number;
  readonly fights: readonly (Omit<Fight, "ground" | "casualties"> & {
    ground: SavedGround;
    fighters: SavedFighter[];
  })[];
}

export class BattleDetector implements System {
  due = Infinity;
  private readonly stage: Stage;
  private readonly geometry: Geometry;
  private readonly rules: BattleRules;
  private readonly linkTicks: number;
  private readonly maxTicks: number;
  private readonly linkDistance: number;
  private readonly maxRadius: number;
  /** Oldest first. */
  private readonly fights = new Set<Fight>();
  private readonly districts: Districts<Fight>;
  /** Battles are numbered from 1 as they are announced. */
  private announced: number;

  constructor(stage: Stage, geometry: Geometry, rules: BattleRules, saved?: SavedBattles) {
    const { clock, plotSize, players } = stage;
    this.stage = stage;
    this.geometry = geometry;
    this.rules = rules;
    this.linkTicks = clock.turns ? rules.linkTurns : rules.linkSeconds * clock.ticksPerSecond;
    this.maxTicks = clock.turns ? rules.maxTurns : rules.maxSeconds * clock.ticksPerSecond;
    this.linkDistance = rules.linkPlots * plotSize;
    this.maxRadius = rules.maxRadiusPlots * plotSize;
    // No death can join a fight from farther than this from its first.
    this.districts = new Districts(geometry, 2 * this.maxRadius);
    this.announced = saved?.announced ?? 0;
    for (const { id, start, end, phase, merged, ground, fighters } of saved?.fights ?? []) {
      const parts = {
        ground: Ground.restore(geometry, plotSize, ground),
        casualties: new Casualties(players, fighters),
      };
      this.open({ id, start, end, phase, merged, ...parts });
    }
  }

  death(death: Death): void {
    if (!death.placed || death.event.cause === "other" || !this.stage.players.fights(death.owner)) return;
    let home: Fight | undefined;
    let others: Fight[] | undefined;
    for (const fight of this.districts.near(death.x, death.y)) {
      if (!this.accepts(fight, death)) continue;
      if (home) (others ??= []).push(fight);
      else home = fight;
    }
    home ??= this.begin(death);
    if (others) home = this.bridge([home, ...others], death);
    else this.record(home, death);
    if (home.phase === "small" && this.isLarge(home)) home.phase = "grown";
    if (home.phase === "grown") this.due = death.t;
  }

  close(tick: number): void {
    this.due = Infinity;
    for (const fight of this.fights) {
      if (fight.phase === "grown") this.announce(fight, tick);
      if (this.dueOf(fight) <= tick) this.conclude(fight, tick);
      else this.due = Math.min(this.due, this.dueOf(fight));
    }
  }

  finish(tick: number): void {
    for (const fight of this.fights) this.conclude(fight, tick);
    this.due = Infinity;
  }

  /** The battles still being fought, judged as they stand. */
  openBattles(): Battle[] {
    let id = this.announced;
    return [...this.fights]
      .filter(({ phase }) => phase !== "small")
      .map((fight) => this.describe(fight, fight.id || ++id));
  }

  save(): SavedBattles {
    const fights = [...this.fights].map(({ id, start, end, phase, merged, ground, casualties }) => {
      return {
        id,
        start,
        end,
        phase,
        merged: [...merged],
        ground: ground.save(),
        fighters: casualties.save(),
      };
    });
    return { announced: this.announced, fights };
  }

  /** Strangers who fight side by side are in two fights. */
  private accepts({ ground, casualties }: Fight, { x, y, t, owner, killer, isKill }: Death): boolean {
    return (
      ground.touches(x, y, this.linkDistance, t - this.linkTicks) &&
      ground.fits(x, y, this.maxRadius) &&
      (casualties.concerns(owner) || (isKill && casualties.concerns(killer)))
    );
  }

  private begin({ t, x, y }: Death): Fight {
    const ground = new Ground(this.geometry, this.stage.plotSize, x, y);
    return this.open({
      id: 0,
      start: t,
      end: t,
      phase: "small",
      merged: [],
      ground,
      casualties: new Casualties(this.stage.players),
    });
  }

  private open(fight: Fight): Fight {
    this.fights.add(fight);
    this.districts.add(fight, fight.ground.anchorX, fight.ground.anchorY);
    this.due = Math.min(this.due, this.dueOf(fight));
    return fight;
  }

  private drop(fight: Fight): void {
    this.fights.delete(fight);
    this.districts.remove(fight, fight.ground.anchorX, fight.ground.anchorY);
  }

  private record(fight: Fight, death: Death): void {
    fight.end = death.t;
    fight.ground.add(death.x, death.y, death.t);
    fight.casualties.add(death);
  }

  /** A death that several fights accept goes to the nearest, which then joins up with each other one that fits. */
  private bridge(oldestFirst: readonly Fight[], death: Death): Fight {
    const distance = ({ ground }: Fight) => ground.distanceFromCentre(death.x, death.y);
    const nearest = oldestFirst.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    this.record(nearest, death);
    let home = nearest;
    for (const other of oldestFirst) {
      if (other === nearest) continue;
      const [older, younger] =
        oldestFirst.indexOf(other) < oldestFirst.indexOf(home) ? [other, home] : [home, other];
      if (older.ground.radiusWithGround(younger.ground) > this.maxRadius) continue;
      this.merge(older, younger);
      home = older;
    }
    return home;
  }

  private merge(older: Fight, younger: Fight): void {
    older.ground.absorb(younger.ground);
    older.casualties.absorb(younger.casualties);
    older.end = Math.max(older.end, younger.end);
    older.merged.push(...younger.merged);
    if (younger.phase === "announced") {
      if (older.phase === "announced") older.merged.push(younger.id);
      else [older.id, older.phase] = [younger.id, "announced"];
    }
    this.drop(younger);
  }

  private isLarge({ casualties }: Fight): boolean {
    const { units, value } = casualties.total();
    return units >= this.rules.minDeaths && value >= this.rules.minValue && casualties.contested();
  }

  private dueOf({ phase, start, end }: Fight): number {
    return phase === "grown" ? end : Math.min(end + this.linkTicks, start + this.maxTicks);
  }

  private announce(fight: Fight, t: number): void {
    fight.phase = "announced";
    fight.id = ++this.announced;
    this.stage.emit({
      t,
      type: "battle-started",
      id: fight.id,
      at: fight.ground.circle().at,
      players: fight.casualties.ids(),
    });
  }

  private conclude(fight: Fight, t: number): void {
    this.drop(fight);
    if (fight.phase === "announced")
      this.stage.emit({
        t,
        type: "battle-ended",
        battle: this.describe(fight, fight.id),
        merged: fight.merged,
      });
  }

  private describe({ start, end, ground, casualties }: Fight, id: number): Battle {
    return { id, start, end, ...ground.circle(), ...casualties.judge(this.rules.drawPercent) };
  }
}
