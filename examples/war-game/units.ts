// What a unit does in a tick: fight the nearest enemy, or else walk toward its goal, pillaging on the way.
import type { Point } from "warscore";
import { type Game, TICKS_PER_TURN } from "./game.js";
import { distance, nearest, plotOf, UNIT_TYPES, type Unit } from "./world.js";

const SIGHT = 3;
const REACH = 1.6;
const STRIDE = 0.25;
const WOUNDED = 0.35;

export function act(game: Game, unit: Unit): void {
  const before = unit.at;
  const guarding = unit.goal.owner === unit.owner;
  const fleeing = unit.type === "Hero" && unit.health < WOUNDED;
  const enemy = lookAround(game, unit);
  const gap = enemy && !fleeing ? distance(unit.at, enemy.at) : Infinity;
  const quarry = fleeing ? undefined : game.units.get(unit.quarry ?? "");

  if (enemy && gap <= REACH) strike(game, unit, enemy);
  else if (quarry) walk(game, unit, quarry.at);
  else if (enemy && gap <= SIGHT && !guarding) walk(game, unit, enemy.at);
  else if (distance(unit.at, unit.goal.at) > 0.5) march(game, unit);
  else if (guarding) unit.health = Math.min(1, unit.health + 0.01);
  else if (game.defendersOf(unit.goal).length === 0) game.capture(unit.goal, unit.owner);

  const reportTicks = unit.type === "Hero" ? 2 : TICKS_PER_TURN;
  if (unit.at !== before && game.t % reportTicks === 0) game.tellPlace(unit);
}

/** Looking at every unit is the game's chief cost, so one whose enemies are far off waits until they could be near. */
function lookAround(game: Game, unit: Unit): Unit | undefined {
  if (game.t < unit.calmUntil) return undefined;
  const enemy = nearest(unit.at, game.units.values(), unit.owner);
  if (enemy) unit.calmUntil = game.t + (distance(unit.at, enemy.at) - SIGHT) / (2 * STRIDE);
  return enemy;
}

function strengthOf({ type, level }: Unit): number {
  return UNIT_TYPES[type].strength * (1 + 0.15 * Math.min(level, 4));
}

function strike(game: Game, unit: Unit, enemy: Unit): void {
  if (game.dice() > 0.25) return;
  const wasFit = enemy.health >= WOUNDED;
  const damage = (0.28 * strengthOf(unit)) / strengthOf(enemy) / (enemy.type === "Hero" ? 2 : 1);
  enemy.health -= damage;
  if (unit.type === "Hero" && enemy.type === "Hero") game.tellBlow(unit, enemy, damage);
  if (enemy.health <= 0) game.kill(enemy, unit);
  else if (enemy.type === "Hero" && wasFit && enemy.health < WOUNDED) {
    enemy.quarry = unit.quarry = undefined;
    enemy.goal = game.posts.find(({ owner }) => owner === enemy.owner) ?? enemy.goal;
    game.tell({
      t: game.t,
      type: "moment",
      moment: "wounded",
      at: plotOf(enemy.at),
      player: enemy.owner,
      subjects: [enemy.id],
    });
  }
}

function march(game: Game, unit: Unit): void {
  walk(game, unit, unit.goal.at);
  const at = plotOf(unit.at);
  const owner = game.match.ownerAt(at);
  if (owner !== null && owner !== unit.owner && game.dice() < 0.01)
    game.tell({ t: game.t, type: "pillage", at, player: unit.owner, owner });
}

/** With a stagger, so that an army spreads out. A wounded hero runs. */
function walk({ dice }: Game, unit: Unit, [x, y]: Point): void {
  const stride = unit.type === "Hero" && unit.health < WOUNDED ? 2 * STRIDE : STRIDE;
  const share = Math.min(1, stride / distance(unit.at, [x, y]));
  const step = (from: number, to: number) => from + share * (to - from) + 0.4 * (dice() - 0.5);
  unit.at = [step(unit.at[0], x), step(unit.at[1], y)];
}
