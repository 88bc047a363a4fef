// Where the game meets warscore: it tells the match what happens, and applies the outcomes that come back.
import {
  createMatch,
  groupsOf,
  type Header,
  type Match,
  type MatchEvent,
  type Outcome,
  type Point,
} from "warscore";
import { RULES } from "./rules.js";
import {
  createDice,
  distance,
  generateIsland,
  type Post,
  plotOf,
  REALMS,
  UNIT_TYPES,
  type Unit,
} from "./world.js";

export const TICKS_PER_TURN = 8;
/** Once a second, in which a unit walks one plot. */
const TICKS_PER_FORCES = 4;
/** In plots. An army on the march straggles this far from its middle. */
const GROUP_REACH = 2.5;

export class Game {
  readonly dice: () => number;
  readonly header: Header;
  readonly match: Match;
  readonly events: MatchEvent[] = [];
  readonly units = new Map<string, Unit>();
  readonly posts: Post[] = [];
  /** What the outcomes did to the game. */
  readonly applied = { promotions: 0, militia: 0, plotsWon: 0 };
  t = 0;
  /** By realm, who last took one of its cities. */
  private readonly conquerors = new Map<string, string>();
  /** By realm, the groups that were last told, as text. */
  private readonly toldForces = new Map<string, string>();
  private nextUnit = 1;

  constructor(seed: number) {
    this.dice = createDice(seed);
    this.header = {
      warscore: 1,
      game: "Four Realms",
      title: `The war for island ${seed}`,
      ticksPerSecond: 4,
      ticksPerTurn: TICKS_PER_TURN,
      map: generateIsland(this.dice),
      players: REALMS.map(({ id, name, color }) => ({ id, name, color })),
      rules: RULES,
    };
    // This game has no screen, so its shots are chosen later, from its log. One with a screen asks `match.camera()`.
    this.match = createMatch(this.header, { director: { enabled: false } });
  }

  /** Victories and battles arrive once time has passed their tick. */
  nextTick(): void {
    if (this.t % TICKS_PER_FORCES === 0) for (const { id } of REALMS) this.tellForces(id);
    for (const outcome of this.match.advanceTo(++this.t)) this.apply(outcome);
  }

  /** Borders and militia answer at once. */
  tell(event: MatchEvent): void {
    this.events.push(event);
    for (const outcome of this.match.push(event)) this.apply(outcome);
  }

  private apply(outcome: Outcome): void {
    if (outcome.type === "victory") {
      for (const unit of outcome.units.flatMap((id) => this.units.get(id) ?? [])) {
        unit.level++;
        this.applied.promotions++;
      }
    } else if (outcome.type === "militia") {
      const city = this.postAt(outcome.at);
      if (!city) return;
      city.population--;
      city.anger += outcome.angerTurns;
      this.recruit("Militia", city).health = outcome.healthPercent / 100;
      this.applied.militia++;
    } else if (outcome.type === "city-falls") {
      const city = this.postAt(outcome.at);
      if (city) this.capture(city, outcome.attacker);
    } else if (outcome.type === "border" && outcome.cause === "combat") {
      // The match keeps the borders, and the game asks `match.ownerAt` when it needs them.
      this.applied.plotsWon += outcome.plots.length;
    }
  }

  recruit(type: Unit["type"], home: Post, name?: string): Unit {
    const unit = {
      id: `u${this.nextUnit++}`,
      type,
      name,
      owner: home.owner,
      at: home.at,
      health: 1,
      level: 0,
      goal: home,
      calmUntil: 0,
    };
    this.units.set(unit.id, unit);
    const fame = name === undefined ? {} : { name, notability: 0.9 };
    this.tell({
      t: this.t,
      type: "unit",
      change: "appeared",
      unit: unit.id,
      at: unit.at,
      player: unit.owner,
      unitType: type,
      ...fame,
    });
    return unit;
  }

  /** Victories can name the units to promote only if the match knows where they are. */
  tellPlace({ id, at, owner }: Unit): void {
    this.tell({
      t: this.t,
      type: "unit",
      unit: id,
      at: [Math.round(at[0] * 10) / 10, Math.round(at[1] * 10) / 10],
      player: owner,
    });
  }

  /** The map draws the armies, and the camera goes to where they are about to meet. */
  private tellForces(player: string): void {
    const army = [...this.units.values()].filter(({ owner }) => owner === player);
    const groups = groupsOf(
      army.map(({ at, type }) => ({ at, value: UNIT_TYPES[type].value })),
      GROUP_REACH,
    );
    const text = JSON.stringify(groups);
    if (text !== this.toldForces.get(player)) this.tell({ t: this.t, type: "forces", player, groups });
    this.toldForces.set(player, text);
  }

  /** Blows between heroes are told as they fall, so that the camera can hold their duel to its end. */
  tellBlow(unit: Unit, target: Unit, damage: number): void {
    this.tell({
      t: this.t,
      type: "attack",
      at: plotOf(target.at),
      player: unit.owner,
      against: target.owner,
      unit: unit.id,
      target: target.id,
      value: Math.ceil(damage * UNIT_TYPES[target.type].value),
    });
  }

  kill(victim: Unit, killer: Unit): void {
    this.units.delete(victim.id);
    const post = this.posts.find(({ owner, at }) => owner === victim.owner && distance(at, victim.at) < 1);
    this.tell({
      t: this.t,
      type: "death",
      at: post?.at ?? plotOf(victim.at),
      owner: victim.owner,
      unit: victim.id,
      unitType: victim.type,
      value: UNIT_TYPES[victim.type].value,
      major: victim.type === "Hero",
      ...(post && { site: post.site, lastDefender: this.defendersOf(post).length === 0 }),
      killer: {
        player: killer.owner,
        at: plotOf(killer.at),
        unit: killer.id,
        experience: 2 * killer.level,
        warlord: killer.type === "Hero",
      },
    });
  }

  capture(post: Post, player: string): void {
    if (post.site === "city") this.conquerors.set(post.owner, player);
    post.owner = player;
    if (post.site === "city") this.tellCity(post, "captured");
    else this.tellFort(post);
  }

  eliminate(player: string): void {
    for (const { id, at, owner } of this.units.values()) {
      if (owner !== player) continue;
      this.units.delete(id);
      this.tell({ t: this.t, type: "unit", change: "removed", unit: id, at, player });
    }
    this.tellForces(player);
    this.tell({ t: this.t, type: "player", change: "eliminated", player, by: this.conquerors.get(player) });
  }

  tellCity(
    { id, name, at, owner, population }: Post,
    change: "founded" | "grown" | "captured",
    capital = false,
  ): void {
    this.tell({
      t: this.t,
      type: "city",
      change,
      city: id,
      name,
      at,
      player: owner,
      ...(capital && { capital }),
      population,
      culturePerTurn: 2 + population,
    });
  }

  /** When it is built, and again when it changes hands. */
  tellFort({ id, at, owner }: Post): void {
    this.tell({ t: this.t, type: "site", change: "built", site: id, at, player: owner, siteType: "Fort" });
  }

  defendersOf(post: Post): Unit[] {
    return [...this.units.values()].filter(
      ({ owner, at }) => owner === post.owner && distance(at, post.at) < 1,
    );
  }

  private postAt(place: Point): Post | undefined {
    return this.posts.find(({ at }) => distance(at, place) < 1);
  }
}
