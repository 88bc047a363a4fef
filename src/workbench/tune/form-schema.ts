// The rules' JSON Schema, as the groups of settings that a form shows.
import { rulesJsonSchema } from "../../rules/json-schema.js";
import { type Path, same } from "../work/paths.js";

interface Node {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly unit?: string;
  readonly enum?: readonly string[];
  readonly anyOf?: readonly Node[];
  readonly properties?: Readonly<Record<string, Node>>;
  readonly additionalProperties?: Node | false;
  readonly items?: Node | readonly Node[];
}

export interface Setting {
  readonly path: Path;
  /** A `table` has entries that the user names, a list of texts is `lines`, and only a fitted model is `json`. */
  readonly input:
    | "flag"
    | "choice"
    | "number"
    | "numbers"
    | "text"
    | "lines"
    | "json"
    | "formulas"
    | "table"
    | "group";
  readonly description: string;
  readonly unit: string | undefined;
  readonly choices: readonly string[];
  readonly nullable: boolean;
  /** Whether it may be left out, as the fields of a table's entry may. */
  readonly optional: boolean;
  readonly node: Node;
}

export interface Group {
  readonly path: Path;
  readonly description: string;
  readonly settings: readonly Setting[];
}

/** Every setting, each group ahead of the groups within it. */
export function formGroups(): Group[] {
  const { $schema, extends: presets, ...properties } = (rulesJsonSchema() as Node).properties ?? {};
  return groupsOf({ description: "What all systems share.", properties }, []);
}

function groupsOf({ description = "", properties = {} }: Node, path: Path): Group[] {
  const children = Object.entries(properties).map(([key, node]) => ({ node, path: [...path, key] }));
  const settings = children
    .filter(({ node }) => !node.properties)
    .map((child) => settingOf(child.node, child.path));
  const inner = children
    .filter(({ node }) => node.properties)
    .flatMap((child) => groupsOf(child.node, child.path));
  return [{ path, description, settings }, ...inner];
}

/** One entry of a table. */
export function entryOf({ node, path }: Setting, name: string): Setting {
  return settingOf(node.additionalProperties || {}, [...path, name]);
}

/** The fields of an entry. A faction's mean what the common settings of the same names do. */
export function fieldsOf({ node, path }: Setting, groups: readonly Group[]): Setting[] {
  const common = groups.find((group) => same(group.path, path.slice(0, -2)))?.settings;
  return Object.entries(node.properties ?? {}).map(([key, field]) => {
    const { description } = common?.find((setting) => setting.path.at(-1) === key) ?? {};
    return { ...settingOf({ description, ...field }, [...path, key]), optional: true };
  });
}

function settingOf(node: Node, path: Path): Setting {
  const forms = node.anyOf ?? [node];
  const types = forms.flatMap(({ type }) => type ?? []);
  const choices = forms.flatMap((form) => form.enum ?? []);
  const nullable = types.includes("null");
  const [type, otherType] = types.filter((name) => name !== "null");
  const simple = otherType === undefined ? INPUTS[type ?? ""] : undefined;
  const chosen =
    simple && choices.length > 0
      ? "choice"
      : (simple ?? compoundInput(type === "array" ? (forms[0] ?? node) : node));
  const input = path.join(".") === "standings.parts" ? "formulas" : chosen;
  return {
    path,
    input,
    description: node.description ?? "",
    unit: node.unit,
    choices,
    nullable,
    optional: false,
    node,
  };
}

function compoundInput({ properties, additionalProperties, items }: Node): Setting["input"] {
  if (properties) return "group";
  if (additionalProperties) return "table";
  const [item] = [items].flat();
  return !item ? "json" : item.type === "string" ? "lines" : "numbers";
}

const INPUTS: Partial<Record<string, Setting["input"]>> = {
  boolean: "flag",
  number: "number",
  integer: "number",
  string: "text",
};
