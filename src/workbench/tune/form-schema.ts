// The rules' JSON Schema, as the groups of settings that a form shows.
import { rulesJsonSchema } from "../../rules/json-schema.js";
import type { Path } from "../work/paths.js";

interface Node {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly unit?: string;
  readonly enum?: readonly string[];
  readonly anyOf?: readonly Node[];
  readonly properties?: Readonly<Record<string, Node>>;
}

export interface Setting {
  readonly path: Path;
  /** Lists and tables are edited as `json`. */
  readonly input: "flag" | "choice" | "number" | "text" | "json" | "formulas";
  readonly description: string;
  readonly unit: string | undefined;
  readonly choices: readonly string[];
  readonly nullable: boolean;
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

function settingOf(node: Node, path: Path): Setting {
  const forms = node.anyOf ?? [node];
  const types = forms.flatMap(({ type }) => type ?? []);
  const choices = forms.flatMap((form) => form.enum ?? []);
  const nullable = types.includes("null");
  const [type, otherType] = types.filter((name) => name !== "null");
  const simple = otherType === undefined ? INPUTS[type ?? ""] : undefined;
  const chosen = simple && choices.length > 0 && !nullable ? "choice" : (simple ?? "json");
  const input = path.join(".") === "standings.parts" ? "formulas" : chosen;
  return { path, input, description: node.description ?? "", unit: node.unit, choices, nullable };
}

const INPUTS: Partial<Record<string, Setting["input"]>> = {
  boolean: "flag",
  number: "number",
  integer: "number",
  string: "text",
};
