import { mkdirSync, writeFileSync } from "node:fs";
import * as z from "zod/mini";
import { schemasOfTypes } from "./type-schemas.js";

/** Writes the JSON Schemas of the match log, rule files and the protocol into dist/schema/, from the built library. */
export async function writeSchemas() {
  const { eventSchema } = await import("../dist/model/event-schema.js");
  const { headerSchema } = await import("../dist/model/header-schema.js");
  const { rulesJsonSchema } = await import("../dist/rules/json-schema.js");
  const convert = (title, schema) => ({
    title,
    ...z.toJSONSchema(schema, { io: "input", target: "draft-7" }),
  });
  const typeSchema = schemasOfTypes("src/hosting/protocol.ts");
  const schemas = {
    header: convert("The header of a warscore match log", headerSchema),
    event: convert("An event of a warscore match log", eventSchema),
    rules: rulesJsonSchema(),
    request: typeSchema("Request"),
    reply: typeSchema("Reply"),
    outcome: typeSchema("Outcome"),
  };
  mkdirSync("dist/schema", { recursive: true });
  for (const [name, schema] of Object.entries(schemas)) {
    writeFileSync(`dist/schema/${name}.json`, `${JSON.stringify(schema, null, 2)}\n`);
  }
}
