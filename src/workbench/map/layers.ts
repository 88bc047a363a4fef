import type { Result } from "../worker/protocol.js";

export const LAYERS = {
  terrain: "Terrain",
  territory: "Territory",
  cities: "Cities",
  units: "Units",
  activity: "Activity",
  deaths: "Deaths",
  battles: "Battles",
  victories: "Victory circles",
  heat: "Cell heat",
  camera: "Director’s viewport",
} as const;
export type Layer = keyof typeof LAYERS;

/** The layers that this match has anything for. */
export function layersOf({ analysis, scenery }: Pick<Result, "analysis" | "scenery">): Layer[] {
  const contents: Record<Layer, { readonly length: number }> = {
    terrain: analysis.match.map?.terrain?.rows[0] ?? "",
    territory: analysis.territory.frames,
    cities: analysis.cities,
    units: scenery.tracks,
    activity: scenery.activity,
    deaths: scenery.deaths,
    battles: analysis.battles,
    victories: analysis.victories,
    heat: scenery.heat,
    camera: analysis.shots.filter(({ mode }) => mode !== "park"),
  };
  return (Object.keys(LAYERS) as Layer[]).filter((layer) => contents[layer].length > 0);
}
