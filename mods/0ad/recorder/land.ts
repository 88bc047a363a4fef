// The map by plots of 8 m, which are the squares of the game's territory.
import type { MatchEvent, Point, Terrain } from "warscore";
import { idOf } from "../../../src/games/0ad/players.js";
import { placeOf, system } from "./entities.js";

const PLOT = 8;
/** In metres: the rise across a plot, and the depth that units cannot wade. */
const HILLS = 3;
const MOUNTAINS = 8;
const DEEP = 2;

const plotsAcross = () => Math.floor(system(IID_Terrain).GetMapSize() / PLOT);
const middleOf = (index: number) => (index + 0.5) * PLOT;

/** A round map lies in a square, and the game's territory runs on into its corners. */
function testForOutside(): (x: number, z: number) => boolean {
  const [radius, round] = [system(IID_Terrain).GetMapSize() / 2, system(IID_RangeManager).GetLosCircular()];
  return (x, z) => round && (x - radius) ** 2 + (z - radius) ** 2 > radius ** 2;
}

export function terrainOf(biome = ""): Terrain {
  const [terrain, water, range] = [system(IID_Terrain), system(IID_WaterManager), system(IID_RangeManager)];
  const [across, isOutside] = [plotsAcross(), testForOutside()];
  const wooded = new Set<number>();
  for (const entity of range.GetEntitiesByPlayer(0)) {
    const at =
      Engine.QueryInterface(entity, IID_ResourceSupply)?.GetType().specific === "tree" && placeOf(entity);
    if (at) wooded.add(Math.floor(at[1] / PLOT) * across + Math.floor(at[0] / PLOT));
  }

  function symbolAt(column: number, row: number): string {
    const [x, z] = [middleOf(column), middleOf(row)];
    if (isOutside(x, z)) return " ";
    const depth = water.GetWaterLevel(x, z) - terrain.GetGroundLevel(x, z);
    if (depth > 0) return depth > DEEP ? "~" : "-";
    const corners = [-PLOT / 2, PLOT / 2].flatMap((dx, _, both) =>
      both.map((dz) => terrain.GetGroundLevel(x + dx, z + dz)),
    );
    const rise = Math.max(...corners) - Math.min(...corners);
    if (rise >= MOUNTAINS) return "^";
    return wooded.has(row * across + column) ? "f" : rise >= HILLS ? "h" : ".";
  }

  const open = /sahara|desert|nubia/.test(biome) ? "desert" : /arctic|snow/.test(biome) ? "snow" : "grass";
  return {
    legend: { " ": "void", "~": "ocean", "-": "coast", "^": "mountains", f: "forest", h: "hills", ".": open },
    rows: Array.from({ length: across }, (_, row) =>
      Array.from({ length: across }, (_, column) => symbolAt(column, row)).join(""),
    ),
  };
}

export class Borders {
  private readonly across = plotsAcross();
  private readonly isOutside = testForOutside();
  private readonly owners = new Uint8Array(this.across * this.across);

  /** The plots that have changed hands since it was last asked. */
  changes(t: number): MatchEvent[] {
    const territory = system(IID_TerritoryManager);
    const gained = new Map<number, Point[]>();
    for (let row = 0, index = 0; row < this.across; row++) {
      for (let column = 0; column < this.across; column++, index++) {
        if (this.isOutside(middleOf(column), middleOf(row))) continue;
        const owner = territory.GetOwner(middleOf(column), middleOf(row));
        if (owner === this.owners[index]) continue;
        this.owners[index] = owner;
        const plots = gained.get(owner) ?? [];
        gained.set(owner, plots);
        plots.push([middleOf(column), middleOf(row)]);
      }
    }
    return [...gained].map(([owner, plots]) => ({
      t,
      type: "territory",
      player: owner === 0 ? null : idOf(owner),
      plots,
    }));
  }
}
