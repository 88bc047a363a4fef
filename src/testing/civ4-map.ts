// Writes WorldBuilder maps for tests.

/** Plot type, terrain and feature. */
const TILES = {
  "~": [3, "OCEAN"],
  "-": [3, "COAST"],
  "*": [3, "COAST", "ICE"],
  g: [2, "GRASS"],
  p: [2, "PLAINS"],
  d: [2, "DESERT"],
  j: [2, "GRASS", "JUNGLE"],
  F: [2, "DESERT", "FLOOD_PLAINS"],
  h: [1, "GRASS"],
  s: [1, "SNOW"],
  m: [0, "GRASS"],
  "?": [2, "MARSH"],
};

/** `rows[y][x]`, with a settler on each grassland. `game` holds the lines of the game's section. */
export function civ4Map(
  rows,
  { wrapX = false, game = ["Era=ERA_ANCIENT", "Speed=GAMESPEED_NORMAL"] } = {},
): string {
  const lines = ["Version=11", "BeginGame", ...game.map((line) => `\t${line}`), "EndGame", "BeginMap"];
  lines.push(
    `\tgrid width=${rows[0].length}`,
    `\tgrid height=${rows.length}`,
    `\twrap X=${Number(wrapX)}`,
    "\twrap Y=0",
    "EndMap",
  );
  for (let x = 0; x < rows[0].length; x++) {
    for (const [y, row] of rows.entries()) {
      const [plot, terrain, feature] = TILES[row[x]];
      lines.push("BeginPlot", `\tx=${x},y=${y}`);
      if (feature) lines.push(`\tFeatureType=FEATURE_${feature}, FeatureVariety=0`);
      lines.push(`\tTerrainType=TERRAIN_${terrain}`, `\tPlotType=${plot}`);
      if (row[x] === "g") lines.push("\tBeginUnit", "\t\tUnitType=UNIT_SETTLER, UnitOwner=0", "\tEndUnit");
      lines.push("EndPlot");
    }
  }
  return `${lines.join("\r\n")}\r\n`;
}
