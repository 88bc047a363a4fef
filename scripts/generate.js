// Writes a *.generated.ts beside each file of zod schemas: the schemas as bare JSON Schema, which is what the engine
// checks against (see src/model/shape.ts), and for events a function that checks one without walking a schema.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { build } from "esbuild";
import { guardSource } from "./guard-source.js";

/** Each file, and the schemas that it exports. */
const SOURCES = {
  "src/model/header-schema.ts": ["headerSchema"],
  "src/model/event-schema.ts": ["eventSchema"],
  "src/model/settings.ts": ["plotSizeSetting"],
  "src/systems/influence/settings.ts": ["InfluenceRules"],
  "src/systems/battles/settings.ts": ["BattleRules"],
  "src/systems/victory-cells/settings.ts": ["VictoryCellRules"],
  "src/systems/standings/settings.ts": ["StandingsRules"],
  "src/systems/director/settings.ts": ["DirectorRules"],
};

const KEYWORDS = [
  "type",
  "enum",
  "minimum",
  "exclusiveMinimum",
  "maximum",
  "required",
  "minItems",
  "maxItems",
  "default",
];
const COMMENTS = ["$schema", "description", "unit", "propertyNames"];

/** Throws on anything that `conform` would not enforce, so that no schema is ever weakened in silence. */
function toShape({
  anyOf,
  const: only,
  properties,
  additionalProperties: others,
  items,
  prefixItems,
  ...rest
}) {
  const unknown = Object.keys(rest).find((key) => !KEYWORDS.includes(key) && !COMMENTS.includes(key));
  if (unknown) throw new Error(`Shapes do not support "${unknown}".`);
  const shape = Object.fromEntries(Object.entries(rest).filter(([key]) => KEYWORDS.includes(key)));
  if (Array.isArray(shape.type))
    return toShape({ ...rest, type: undefined, anyOf: shape.type.map((type) => ({ type })) });
  if (anyOf) {
    if (anyOf.length !== 2 || anyOf[1].type !== "null")
      throw new Error("The only union that shapes support is with null.");
    return { ...shape, ...toShape(anyOf[0]), nullable: true };
  }
  if (only !== undefined) shape.enum = [only];
  if (properties)
    shape.properties = Object.fromEntries(
      Object.entries(properties).map(([key, field]) => [key, toShape(field)]),
    );
  if (others !== undefined) shape.additionalProperties = others && toShape(others);
  if (prefixItems) {
    if (new Set(prefixItems.map((item) => JSON.stringify(item))).size > 1)
      throw new Error("A tuple's items must be alike.");
    return {
      ...shape,
      items: toShape(prefixItems[0]),
      minItems: prefixItems.length,
      maxItems: prefixItems.length,
    };
  }
  return items ? { ...shape, items: toShape(items) } : shape;
}

/** A schema takes its lists of choices from modules that also import what is about to be written. */
const withoutGenerated = {
  name: "without-generated",
  setup(bundler) {
    bundler.onResolve({ filter: /\.generated\.js$/ }, ({ path }) => ({ path, namespace: "unwritten" }));
    bundler.onLoad({ filter: /./, namespace: "unwritten" }, () => ({ contents: "module.exports = {};" }));
  },
};

async function loadJsonSchemas() {
  const files = Object.entries(SOURCES);
  const contents = [
    'import * as z from "zod/mini";',
    ...files.map(([file, names]) => `import { ${names} } from "./${file}";`),
    `export default Object.fromEntries(Object.entries({ ${files.flatMap(([, names]) => names)} })`,
    '  .map(([name, schema]) => [name, z.toJSONSchema(schema, { io: "input" })]));',
  ].join("\n");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    format: "esm",
    write: false,
    plugins: [withoutGenerated],
  });
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).default;
}

function eventDeclarations({ oneOf }) {
  const shapes = Object.fromEntries(
    oneOf.map(toShape).map((shape) => [shape.properties.type.enum[0], shape]),
  );
  return `export const eventShapes: Readonly<Record<string, Shape>> = ${JSON.stringify(shapes)};\n${guardSource("isEvent", shapes)}`;
}

export async function generate() {
  const schemas = await loadJsonSchemas();
  for (const [file, names] of Object.entries(SOURCES)) {
    const declare = (name) =>
      name === "eventSchema"
        ? eventDeclarations(schemas[name])
        : `export const ${name[0].toLowerCase()}${name.slice(1).replace(/Schema$|Setting$/, "")}Shape: Shape<z.output<typeof ${name}>> = ${JSON.stringify(toShape(schemas[name]))};\n`;
    const text = [
      `// Written by scripts/generate.js from ${basename(file)}. Edit that instead.\n`,
      'import type * as z from "zod/mini";\n',
      `import type { Shape } from "./${relative(dirname(file), "src/model/shape.js").replaceAll("\\", "/")}";\n`,
      `import type { ${names} } from "./${basename(file, ".ts")}.js";\n`,
      ...names.map(declare),
    ].join("");
    const target = file.replace(/\.ts$/, ".generated.ts");
    // Left alone when current, so that a watching test runner is not set off.
    if (!existsSync(target) || readFileSync(target, "utf8") !== text) writeFileSync(target, text);
  }
}
