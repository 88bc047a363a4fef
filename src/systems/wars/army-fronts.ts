// Where land is only a model, a front is where an army faces an enemy's army or buildings.
import type { AreEnemies, Armies, Placed } from "../../model/armies.js";
import { Geometry, type Point } from "../../model/geometry.js";
import { NOBODY, pairKey } from "../../model/players.js";
import type { FrontLines } from "./front-lines.js";

/** Shares of the map's side: enemies this close face each other, along a line of this length. */
const [REACH, LENGTH] = [1 / 7, 1 / 8];

export interface MovingFront extends FrontLines {
  /** A seat, or `NOBODY`. */
  readonly advancing: number;
}

/**
 * In order of seats. Each line runs midway between the two and square to them, the way round that `traceFronts` has. A
 * side is advancing if its army at the front is closing on a city of the other's, and the other's is not doing the same.
 */
export function armyFronts(armies: Armies, t: number, areEnemies: AreEnemies): MovingFront[] {
  const { geometry } = armies;
  const fronts = new Map<number, { seats: [number, number]; lines: Point[][]; advancers: Set<number> }>();
  const groups = armies.groups(({ isArmy }) => isArmy);
  const contacts = armies.contacts(groups, REACH * geometry.side, areEnemies);
  // A line may reach past a wrapped edge, and must not be brought back across the map.
  const flat = new Geometry({ width: geometry.width, height: geometry.height, grid: geometry.grid });
  // An army has one front: with what is nearest.
  const engaged = new Set<Placed>();
  for (const { group, enemy, distance } of contacts.sort((a, b) => a.distance - b.distance)) {
    if (engaged.has(group) || engaged.has(enemy)) continue;
    engaged.add(group).add(enemy);
    const [first, second] = group.seat < enemy.seat ? [group, enemy] : [enemy, group];
    const key = pairKey(first.seat, second.seat);
    const front = fronts.get(key) ?? { seats: [first.seat, second.seat], lines: [], advancers: new Set() };
    fronts.set(key, front);
    const [dx, dy] = [geometry.deltaX(first.x, second.x), geometry.deltaY(first.y, second.y)];
    const half = (LENGTH * geometry.side) / 2;
    // Between two that stand on one point, any way will do.
    const [alongX, alongY] = distance > 0 ? [-dy / distance, dx / distance] : [0, 1];
    front.lines.push(
      [-half, half].map((way) =>
        flat.toMap(first.x + dx / 2 + way * alongX, first.y + dy / 2 + way * alongY),
      ),
    );
    for (const [army, other] of [
      [group, enemy],
      [enemy, group],
    ] as const)
      if ("value" in army && armies.goalOf(army, t, areEnemies)?.seat === other.seat)
        front.advancers.add(army.seat);
  }
  return [...fronts.values()]
    .sort((a, b) => a.seats[0] - b.seats[0] || a.seats[1] - b.seats[1])
    .map(({ advancers, ...front }) => ({
      ...front,
      advancing: advancers.size === 1 ? ([...advancers][0] as number) : NOBODY,
    }));
}
