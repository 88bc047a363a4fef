// A match with the mod on: losses go in, and what warscore makes of them is done to the game.
import type { DeathEvent, Header, MatchEvent, Outcome, Player, Relation, Snapshot } from "warscore";
import { type BattlesMatch, createBattles, restoreBattles } from "warscore/battles";
import { createInfluence } from "warscore/influence";
import { idOf } from "../../../src/games/0ad/players.js";
import { Bonuses, type SavedBonuses } from "./bonuses.js";
import { Ground, numberOf, type SavedGround, TURN_MILLISECONDS } from "./ground.js";
import { type ModRules, resolved } from "./rules.js";
import { GAIA, type World } from "./world.js";

/** All that it knows, with its rules, as JSON. */
export interface SavedGameplay {
  readonly battles: Snapshot;
  readonly bonuses: SavedBonuses;
  readonly ground: SavedGround;
  /** As they were last told to the engine, for each pair of players. */
  readonly relations: readonly { readonly players: readonly [number, number]; relation: Relation }[];
  readonly eliminated: readonly number[];
  /** Those of the turn in hand. */
  readonly deaths: readonly DeathEvent[];
}

/** `players` begins with Gaia. */
export function newGameplay(rules: ModRules, players: readonly Player[], mapMetres: number): SavedGameplay {
  const header: Header = {
    warscore: 1,
    game: "0ad",
    ticksPerSecond: 1000,
    ticksPerTurn: TURN_MILLISECONDS,
    map: { width: mapMetres, height: mapMetres, yAxis: "up" },
    players,
  };
  const { radius, fadePercent } = resolved(rules.layers).influence;
  const numbers = players.map((_, player) => player).slice(1);
  return {
    battles: createBattles(header, rules.layers).snapshot(),
    bonuses: { rules: rules.bonus, rewarded: [] },
    ground: {
      rules: { ...rules.ground, radius, fadePercent },
      mapMetres,
      influence: createInfluence(header, rules.layers).snapshot(),
      plots: [],
      turn: 0,
    },
    relations: numbers.flatMap((a) =>
      numbers.slice(a).map((b) => ({ players: [a, b] as const, relation: "war" })),
    ),
    eliminated: [],
    deaths: [],
  };
}

export class Gameplay {
  readonly bonuses: Bonuses;
  private readonly world: World;
  private readonly battles: BattlesMatch;
  private readonly ground: Ground;
  private readonly relations: SavedGameplay["relations"];
  private readonly eliminated: number[];
  private readonly deaths: DeathEvent[];

  /** It takes `saved` for its own. */
  constructor(world: World, saved: SavedGameplay) {
    this.world = world;
    this.battles = restoreBattles(saved.battles);
    this.bonuses = new Bonuses(world, saved.bonuses);
    this.ground = new Ground(world, saved.ground);
    this.relations = saved.relations;
    this.eliminated = [...saved.eliminated];
    this.deaths = [...saved.deaths];
  }

  /** It comes from the middle of an attack, so nothing is done about it until the turn ends. */
  hear(death: DeathEvent): void {
    this.deaths.push(death);
  }

  finishTurn(t: number): void {
    const deaths = this.deaths.splice(0).map((death) => ({ ...death, t }));
    const events = [...this.relationChanges(t), ...deaths, ...this.eliminations(t)];
    // Fights that are decided by now are paid for before this turn's deaths move any culture.
    const outcomes = this.battles.advanceTo(t);
    this.bonuses.advanceTo(t);
    // Before any claim is released in this turn, as the game shows it until the turn ends.
    this.ground.advanceTo(t);
    for (const outcome of outcomes) this.apply(t, outcome);
    for (const event of events) {
      this.ground.hear(event);
      for (const outcome of this.battles.push(event)) this.apply(t, outcome);
    }
  }

  save(): SavedGameplay {
    const { relations, eliminated, deaths } = this;
    const [battles, bonuses, ground] = [this.battles.snapshot(), this.bonuses.save(), this.ground.save()];
    return { battles, bonuses, ground, relations, eliminated, deaths };
  }

  private apply(t: number, outcome: Outcome): void {
    const rewarded = (ids: readonly string[]) =>
      ids.map(numberOf).filter((player) => player !== GAIA && !this.eliminated.includes(player));
    if (outcome.type === "victory") {
      for (const player of rewarded([outcome.player])) {
        this.bonuses.reward(t, player, outcome.at, outcome.radius);
        this.ground.claim(t, [player], outcome.at, outcome.radius);
      }
    } else if (outcome.type === "battle-ended" && outcome.battle.winner !== null) {
      const { sides, at, radius } = outcome.battle;
      this.ground.claim(t, rewarded(sides[0] ?? []), at, radius);
    }
  }

  private relationChanges(t: number): MatchEvent[] {
    return this.relations.flatMap((pair) => {
      const [a, b] = pair.players;
      const relation = this.world.relationOf(a, b);
      if (relation === pair.relation) return [];
      pair.relation = relation;
      return { t, type: "relation", players: [idOf(a), idOf(b)], relation };
    });
  }

  private eliminations(t: number): MatchEvent[] {
    const fallen = this.world.defeated().filter((player) => !this.eliminated.includes(player));
    this.eliminated.push(...fallen);
    return fallen.map((player) => ({ t, type: "player", change: "eliminated", player: idOf(player) }));
  }
}
