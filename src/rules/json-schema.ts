// The engine must not import this: zod and the descriptions would add half to its size.
import * as z from "zod/mini";
import { BattleRules } from "../systems/battles/settings.js";
import { VictoryCellRules } from "../systems/victory-cells/settings.js";
import { DirectorRules } from "../systems/director/settings.js";
import { InfluenceRules } from "../systems/influence/settings.js";
import { isSettings, PRESET_NAMES } from "../model/layering.js";
import { described, plotSizeSetting } from "../model/settings.js";
import { StandingsRules } from "../systems/standings/settings.js";

/** The JSON Schema of a rule file, for editors to complete and check it. A setting's `unit` is a keyword of ours. */
export function rulesJsonSchema(): Record<string, unknown> {
  const file = z.strictObject({
    $schema: z.optional(z.string()),
    extends: described(
      z.optional(z.array(z.enum(PRESET_NAMES))),
      "Presets to lay down before this file's own keys.",
    ),
    plotSize: plotSizeSetting,
    standings: StandingsRules,
    battles: BattleRules,
    victoryCells: VictoryCellRules,
    influence: InfluenceRules,
    director: DirectorRules,
  });
  const schema = z.toJSONSchema(file, {
    io: "input",
    target: "draft-7",
    // A file is one layer, and a lower one may give whatever it leaves out.
    override: ({ jsonSchema }) => {
      delete jsonSchema.required;
      if (isSettings(jsonSchema.default) && jsonSchema.properties) delete jsonSchema.default;
    },
  });
  return { title: "warscore rules", ...schema };
}
