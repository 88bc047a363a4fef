// A flat map on which a match is over in a minute or so, with no AI and no orders.
import { autostart, writeMod } from "./game.js";

/** In metres. The armies start within sight of each other, far from where the camera starts. */
export const FIELD = [360, 250];

const SCRIPT = `
  Engine.LoadLibrary("rmgen");
  var g_Map = new RandomMap(20, "medit_grass_field_a");
  function place(template, player, x, z) {
    g_Map.placeEntityAnywhere(template, player, new Vector2D(x / 4, z / 4), 0);
  }
  place("structures/spart/civil_centre", 1, 150, 150);
  place("structures/gaul/civil_centre", 2, 150, 370);
  // Cut off within the first player's land, it falls to them.
  place("structures/gaul/storehouse", 2, 90, 150);
  place("units/spart/hero_leonidas", 1, ${FIELD[0]}, ${FIELD[1] - 26});
  // A third player sees some of the first one's land, and some more.
  if (g_MapSettings.LockTeams) {
    place("structures/brit/civil_centre", 3, 270, 90);
    place("units/brit/support_female_citizen", 3, 250, 70);
  }
  place("gaia/fauna_chicken", 0, 160, 110);
  for (let i = 0; i < 10; i++) {
    if (i < 7) place("units/spart/champion_infantry_spear", 1, ${FIELD[0] - 15} + 3 * i, ${FIELD[1] - 22});
    place("units/gaul/infantry_spearman_b", 2, ${FIELD[0] - 15} + 3 * i, ${FIELD[1] + 22});
    place("units/gaul/infantry_javelineer_b", 2, ${FIELD[0] - 15} + 3 * i, ${FIELD[1] + 26});
  }
`;

/** Installs the map as the mod `arena`, and gives the arguments that start it. */
export function arena(more = {}) {
  const settings = { Name: "Arena", Script: "arena.js", Description: "", CircularMap: true };
  writeMod("arena", {
    "maps/random/arena.json": JSON.stringify({ settings }),
    "maps/random/arena.js": `${SCRIPT}\n  g_Map.ExportMap();`,
    // The game has no argument that locks the teams, and without that it counts nothing for a team.
    "gamesettings/attributes/zz_arena.js": `GameSettings.prototype.Attributes.LockedTeams.prototype.toInitAttributes =
      (attributes) => (attributes.settings.LockTeams = ${"team" in more});`,
  });
  return [
    "-mod=public",
    "-mod=arena",
    ...autostart({ "": "random/arena", ai: [], victory: "conquest_units", ...more }),
  ];
}
