// A match of troops and tiles finds out for itself that ground decides it. This says so from the start, and that land
// alone is the score.
import type { Preset } from "../game.js";
import { recordedBorders } from "./recorded-borders.js";

export const territory: Preset = {
  influence: recordedBorders,
  battles: { minDeaths: 0, groundPercent: 100 },
  victoryCells: { weigh: "ground" },
  wars: { lossesCount: false },
  standings: { model: "formula", parts: { land: "land" }, lead: { holdSeconds: 2 } },
  director: {
    catalogue: {
      words: { word_unit: { label: "one soldier" }, word_units: { label: "{count} troops" } },
      territory: {
        nuke: {
          strength: 110,
          arc: "nuke",
          label: "{player} sets off a nuclear weapon {where}",
          variantsWithoutRelated: ["{player} hits {against} with a nuclear weapon {where}"],
          ttl: 4,
          dwell: 4,
        },
      },
    },
  },
};
