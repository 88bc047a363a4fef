// One war among many: where its two sides are, and the match with everyone else in grey.
import type { Analysis } from "../../analysis/analysis.js";
import type { Point } from "../../model/geometry.js";
import { indexAt } from "../../model/sorted.js";
import type { War } from "../../systems/wars/wars.js";
import type { ColorsOf } from "../colors.js";
import type { Callout } from "./callouts.js";
import { type Histories, holderAt } from "./characters.js";
import { Ownership } from "./ownership.js";
import type { Box, Projection } from "./projection.js";
import { Tiling } from "./tiling.js";

const [GREY_ON_LIGHT, GREY_ON_DARK] = ["#c9c9c4", "#3a4048"];

/** What to paint, so that only the war's sides have colours, fronts and battles. */
export function singledOut(war: War, analysis: Analysis, colorsOf: ColorsOf, dark: boolean) {
  const grey = { ...colorsOf(null), color: dark ? GREY_ON_DARK : GREY_ON_LIGHT };
  const battles = analysis.battles.filter(({ sides }) =>
    war.players.every((id) => sides.flat().includes(id)),
  );
  return {
    analysis: { ...analysis, wars: [war], battles },
    colorsOf: (player: string | null) => (war.players.some((id) => id === player) ? colorsOf(player) : grey),
  };
}

export class WarSides {
  private readonly war: War;
  private readonly histories: Histories;
  private readonly projection: Projection;
  private readonly ownership: Ownership;
  private lands: Point[][] = [];

  constructor(war: War, histories: Histories, projection: Projection) {
    this.war = war;
    this.histories = histories;
    this.projection = projection;
    this.ownership = new Ownership(histories.analysis.territory.frames);
  }

  /** Each side's name, on the one of its places that is nearest to the middle of them all. */
  calloutsAt(t: number, colorsOf: ColorsOf): Callout[] {
    return this.sidesAt(t).flatMap(({ player, places }) =>
      this.nearest(places, this.middleOf(places), 1).map((point) => ({
        text: colorsOf(player).name,
        player,
        point,
      })),
    );
  }

  /** Holds the smaller side and as much of the greater, since all of an empire would dwarf its prey. */
  boxAt(t: number): Box | undefined {
    const [smaller, greater = []] = this.sidesAt(t)
      .map(({ places }) => places)
      .sort((a, b) => a.length - b.length);
    if (!smaller) return undefined;
    const middle = this.middleOf(smaller);
    let [left, top, right, bottom] = [0, 0, 0, 0];
    for (const point of [...smaller, ...this.nearest(greater, middle, smaller.length)]) {
      const [x, y] = this.projection.way(middle, point);
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x),
        Math.max(bottom, y),
      ];
    }
    return { left: middle[0] + left, top: middle[1] + top, width: right - left, height: bottom - top };
  }

  /** Those that are on the map. A side is its land or, if it has none, its cities and armies. */
  private sidesAt(t: number): { player: string; places: Point[] }[] {
    const { analysis, mapHistory } = this.histories;
    if (this.ownership.seek(t)) this.lands = this.war.players.map((player) => this.landOf(player));
    return this.war.players.flatMap((player, side) => {
      const land = this.lands[side] ?? [];
      if (land.length > 0) return { player, places: land };
      const reports = mapHistory.armies.get(player) ?? [];
      const { groups = [] } = reports[indexAt(reports, t, (report) => report.t)] ?? {};
      const cities = analysis.cities.filter(({ owners }) => holderAt(owners, t) === player);
      const places = [...cities, ...groups].map(({ at }) => this.projection.place(at));
      return places.length > 0 ? { player, places } : [];
    });
  }

  private landOf(player: string): Point[] {
    const { match, territory } = this.histories.analysis;
    const { columns, plotSize } = territory;
    const tiling = new Tiling(this.projection, territory, [plotSize, plotSize]);
    const seat = match.players.findIndex(({ id }) => id === player);
    const land: Point[] = [];
    this.ownership.owners.forEach((owner, plot) => {
      if (owner === seat) land.push(tiling.middle(plot % columns, Math.floor(plot / columns)));
    });
    return land;
  }

  /** Measured from one of them, so that a land across a wrapped edge stays in one piece. */
  private middleOf(points: readonly Point[]): Point {
    const [from = [0, 0]] = points;
    let [x, y] = from;
    for (const point of points) {
      const [dx, dy] = this.projection.way(from, point);
      x += dx / points.length;
      y += dy / points.length;
    }
    return [x, y];
  }

  private nearest(points: readonly Point[], to: Point, count: number): Point[] {
    return points
      .map((point) => ({ point, distance: Math.hypot(...this.projection.way(to, point)) }))
      .sort((a, b) => a.distance - b.distance)
      .slice(0, count)
      .map(({ point }) => point);
  }
}
