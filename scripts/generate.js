// Writes a *.generated.ts beside each file of zod schemas: the schemas as bare JSON Schema, which is what the engine
// checks against (see src/model/shape.ts), and for events a function that checks one without walking a schema.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { build } from "esbuild";
import { guardSource } from "./guard-source.js";

/** The settings of each system and each score model, found by their place: `[file, its one schema, its key in rules]`. */
function settingsIn(parent, path) {
  return readdirSync(parent)
    .sort()
    .map((folder) => [
      `${parent}/${folder}/${path}`,
      folder.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
    ])
    .filter(([file]) => existsSync(file))
    .map(([file, key]) => {
      const names = readFileSync(file, "utf8").match(/(?<=^export const )\w+Rules\b/gm) ?? [];
      if (names.length !== 1) throw new Error(`${file} must export one schema whose name ends in Rules.`);
      return [file, names[0], key];
    });
}

const SYSTEMS = settingsIn("src/systems", "settings.ts");
const SCORE_MODELS = settingsIn("src/games", "score/settings.ts");

/** Each file, and the schema that it exports. */
const SOURCES = [
  ["src/model/header-schema.ts", "headerSchema"],
  ["src/model/event-schema.ts", "eventSchema"],
  ["src/model/settings.ts", "plotSizeSetting"],
  ...SYSTEMS,
  ...SCORE_MODELS,
];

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
  const contents = [
    'import * as z from "zod/mini";',
    ...SOURCES.map(([file, name]) => `import { ${name} } from "./${file}";`),
    `export default Object.fromEntries(Object.entries({ ${SOURCES.map(([, name]) => name)} })`,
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

function importPath(from, to) {
  return `./${relative(dirname(from), to).replaceAll("\\", "/").replace(/\.ts$/, ".js")}`;
}

function writeSource(target, source, lines) {
  const text = [`// Written by scripts/generate.js from ${source}. Edit that instead.`, ...lines, ""].join(
    "\n",
  );
  // Left alone when current, so that a watching test runner is not set off.
  if (!existsSync(target) || readFileSync(target, "utf8") !== text) writeFileSync(target, text);
}

/** Two files, since a system alone must know the others' names without loading zod. */
function writeLists() {
  const source = "each settings.ts";
  writeSource("src/systems/sections.generated.ts", source, [
    `export const SECTIONS: readonly string[] = ${JSON.stringify(SYSTEMS.map(([, , key]) => key))};`,
  ]);
  const target = "src/rules/schemas.generated.ts";
  const byKey = (found) => `{ ${found.map(([, name, key]) => `"${key}": ${name}`).join(", ")} }`;
  writeSource(target, source, [
    'import type * as z from "zod/mini";',
    ...[...SYSTEMS, ...SCORE_MODELS].map(
      ([file, name]) => `import { ${name} } from "${importPath(target, file)}";`,
    ),
    `export const SYSTEM_SCHEMAS: Record<string, z.ZodMiniType> = ${byKey(SYSTEMS)};`,
    `export const SCORE_MODEL_SCHEMAS: Record<string, z.ZodMiniType> = ${byKey(SCORE_MODELS)};`,
  ]);
}

/** A game's odds.json, as `warscore fit` wrote it. Not every bundler can import JSON. */
function writeOddsModels() {
  const files = readdirSync("src/games").map((game) => `src/games/${game}/odds.json`);
  for (const file of files.filter((path) => existsSync(path)))
    writeSource(file.replace(/\.json$/, ".generated.ts"), basename(file), [
      'import type { Preset } from "../game.js";',
      `export const FITTED: Preset = ${JSON.stringify(JSON.parse(readFileSync(file, "utf8")))};`,
    ]);
}

/** The narrator needs the default catalogue too, so the director's shape imports it, and no bundle holds it twice. */
function shapeLines(file, declaration, shape) {
  const catalogue = shape.properties?.catalogue?.default;
  const source = `export const ${declaration} = ${JSON.stringify(shape)};`;
  if (!catalogue) return [source];
  return [
    `import { DEFAULT_CATALOGUE } from "${importPath(file, "src/narration/default-catalogue.ts")}";`,
    source.replace(JSON.stringify(catalogue), "DEFAULT_CATALOGUE"),
  ];
}

export async function generate() {
  const schemas = await loadJsonSchemas();
  for (const [file, name] of SOURCES) {
    const shapeName = `${name[0].toLowerCase()}${name.slice(1).replace(/Schema$|Setting$/, "")}Shape`;
    writeSource(file.replace(/\.ts$/, ".generated.ts"), basename(file), [
      'import type * as z from "zod/mini";',
      `import type { Shape } from "${importPath(file, "src/model/shape.ts")}";`,
      `import type { ${name} } from "${importPath(file, file)}";`,
      ...(name === "eventSchema"
        ? [eventDeclarations(schemas[name])]
        : shapeLines(file, `${shapeName}: Shape<z.output<typeof ${name}>>`, toShape(schemas[name]))),
    ]);
  }
  writeLists();
  writeOddsModels();
}
