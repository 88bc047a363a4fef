import type { Result } from "../worker/protocol.js";

export const LAYERS = {
  terrain: "Terrain",
  territory: "Territory",
  fronts: "Fronts",
  cities: "Cities",
  buildings: "Buildings",
  armies: "Armies",
  attacks: "Lines of attack",
  units: "Units",
  activity: "Activity",
  deaths: "Deaths",
  battles: "Battles",
  victories: "Victory circles",
  heat: "Cell heat",
  camera: "Director’s viewport",
} as const;
export type Layer = keyof typeof LAYERS;

/** The layers that this match has anything for or, while the page `holdsBack` spoilers, might have. */
export function layersOf({ analysis, mapHistory, liveCameras, pinned }: Result, holdsBack: boolean): Layer[] {
  const armies = [...mapHistory.armies.keys()];
  const contents: Record<Layer, { readonly length: number }> = {
    terrain: analysis.match.map?.terrain?.rows[0] ?? "",
    territory: analysis.territory.frames,
    fronts: analysis.territory.frames.length > 0 ? analysis.wars : [],
    cities: analysis.cities,
    buildings: mapHistory.buildings,
    armies,
    attacks: armies,
    units: mapHistory.tracks,
    activity: mapHistory.activity,
    deaths: mapHistory.deaths,
    battles: analysis.battles,
    victories: analysis.victories,
    heat: mapHistory.heat,
    camera: [...analysis.shots, ...liveCameras].filter(({ mode }) => mode !== "park" || pinned.length > 0),
  };
  return (Object.keys(LAYERS) as Layer[]).filter(
    (layer) => contents[layer].length > 0 || (holdsBack && layer !== "terrain"),
  );
}

/** What is said beside the map, so that nobody takes a guess for a record. */
export const NOTES = {
  estimated: "Army positions are estimates",
  modelled: "Modelled territory",
  recorded: "Recorded territory",
  sampled: "A sample of the units and deaths",
} as const;
