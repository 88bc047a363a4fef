import { expect, test } from "vitest";
import { rulesJsonSchema } from "./json-schema.js";

test("the schema describes one layer: presets, settings with their ranges, and nothing required", () => {
  const schema = rulesJsonSchema();
  expect(schema.additionalProperties).toBe(false);
  expect(schema.properties.extends.items.enum).toContain("bfme-shipped");
  expect(schema.properties.victoryCells.properties.scalePerFrame).toMatchObject({
    type: "number",
    minimum: 0,
    maximum: 1,
  });
  expect(JSON.stringify(schema)).not.toContain('"required":');
});
