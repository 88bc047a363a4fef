// The engine must not import this: zod and the descriptions would add half to its size.
import * as z from "zod/mini";
import { choiceSetting, described, plotSizeSetting, section } from "../model/settings.js";
import { isSettings } from "../model/shape.js";
import { presetNamesOf, type Registry, withSettings } from "../pipeline/layering.js";
import { StandingsRules } from "../systems/standings/settings.js";
import { BUILT_IN } from "./rules.js";
import { SCORE_MODEL_SCHEMAS, SYSTEM_SCHEMAS } from "./schemas.generated.js";

/** The JSON Schema of a rule file, for editors to complete and check it. A setting's `unit` is a keyword of ours. */
export function rulesJsonSchema(registry: Registry = BUILT_IN): Record<string, unknown> {
  const schemas: Record<string, z.ZodMiniType> = { ...SYSTEM_SCHEMAS, standings: standingsSchema(registry) };
  const file = z.strictObject({
    $schema: z.optional(z.string()),
    extends: described(
      z.optional(z.array(z.enum(presetNamesOf(registry)))),
      "Presets to lay down before this file's own keys.",
    ),
    plotSize: plotSizeSetting,
    ...Object.fromEntries(sectionsOf(registry).map((name) => [name, schemas[name]])),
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

/** The standings first, since most who tune rules come for the score. */
export function sectionsOf(registry: Registry = BUILT_IN): string[] {
  return [...new Set(["standings", ...withSettings(registry).map(({ section }) => section)])];
}

function standingsSchema({ systems }: Registry): z.ZodMiniType {
  const own = StandingsRules.def.innerType.shape;
  const shape = systems.find(({ section }) => section === "standings")?.shape;
  const names = shape?.properties?.model?.enum as [string, ...string[]];
  const descriptionOf = (schema: z.ZodMiniType) => z.globalRegistry.get(schema)?.description ?? "";
  const model = choiceSetting(names, "formula", descriptionOf(own.model));
  return section(descriptionOf(StandingsRules), { ...own, model, ...SCORE_MODEL_SCHEMAS });
}
