// docs/rules-reference.md is made from the schemas. Update it with `npm test -- -u`.
import { expect, test } from "vitest";
import { resolveRules } from "warscore";
import { modNameOf } from "../src/games/mod-names.js";
import { PRESET_NAMES } from "../src/rules/rules.js";
import { rulesJsonSchema } from "../src/rules/json-schema.js";

const OPENING = `# Rules reference

Every setting, with its value under the \`default\` preset. This page is generated from the schemas.
[Rules](rules.md) explains layers and files, and \`warscore rules show --rules PRESET\` prints any preset in full.
A second name is [the one in a mod's own file](rules.md#a-mods-own-names).
`;

const code = (value) => `\`${JSON.stringify(value)}\``;
const brief = (value) => (JSON.stringify(value).length > 60 ? "see `rules show`" : code(value));
const valueAt = (rules, path) => path.reduce((inner, key) => inner[key], rules);

function valuesOf(node) {
  if (node.anyOf) return node.anyOf.map(valuesOf).join(", or ");
  if (Array.isArray(node.type)) return node.type.map((type) => valuesOf({ ...node, type })).join(", or ");
  if (node.enum) return node.enum.map(code).join(", ");
  if (node.type === "array")
    return Array.isArray(node.items) ? `${node.items.length} numbers` : `a list: ${valuesOf(node.items)}`;
  if (node.type === "object")
    return node.properties ? "see below" : `by name: ${valuesOf(node.additionalProperties)}`;
  if (node.type !== "number" && node.type !== "integer")
    return { boolean: "true or false", string: "text", null: "`null`" }[node.type];
  const least =
    node.exclusiveMinimum === undefined
      ? node.minimum > -1e6
        ? `from ${node.minimum}`
        : ""
      : `above ${node.exclusiveMinimum}`;
  return [
    node.type === "integer" ? "whole" : "a number",
    least,
    node.maximum < 1e6 ? `up to ${node.maximum}` : "",
  ]
    .filter(Boolean)
    .join(" ");
}

const PRESETS = [
  ["turns", resolveRules({}, { clock: "turns" }).rules],
  ...PRESET_NAMES.map((name) => [name, resolveRules({ extends: [name] }).rules]),
];

function defaultAndPresets(path) {
  if (path.includes("NAME")) return ["", ""];
  const initial = valueAt(resolveRules().rules, path);
  const differing = PRESETS.filter(([, rules]) => code(valueAt(rules, path)) !== code(initial));
  return [
    brief(initial),
    differing
      .map(([name, rules]) =>
        brief(valueAt(rules, path)).startsWith("see") ? name : `${name} ${code(valueAt(rules, path))}`,
      )
      .join(", "),
  ];
}

function tables(group, path) {
  const entries = Object.entries(group.properties).filter(([key]) => key !== "$schema" && key !== "extends");
  const rows = entries
    .filter(([, node]) => !node.properties)
    .map(([key, node]) => {
      const [initial, presets] = defaultAndPresets([...path, key]);
      const meaning = `${node.description ?? ""}${node.unit ? ` (${node.unit})` : ""}`.replaceAll("|", "\\|");
      const names = [key, modNameOf([...path, key])].filter(Boolean).map((name) => `\`${name}\``);
      return `| ${names.join("<br>")} | ${meaning} | ${valuesOf(node)} | ${initial} | ${presets} |\n`;
    });
  const inner = entries.flatMap(([key, node]) => {
    const at = [...path, key];
    let each = node;
    for (; each.additionalProperties; each = each.additionalProperties) at.push("NAME");
    return each.properties ? tables(each, at) : [];
  });
  const heading =
    path.length > 0
      ? `\n${path.length > 1 ? "###" : "##"} ${path.join(".")}\n${group.description ? `\n${group.description}\n` : ""}`
      : "";
  return `${heading}\n| Setting | Meaning | Values | Default | Presets that differ |\n|---|---|---|---|---|\n${rows.join("")}${inner.join("")}`;
}

test("the rules reference is current", async () => {
  await expect(OPENING + tables(rulesJsonSchema(), [])).toMatchFileSnapshot("../docs/rules-reference.md");
});
