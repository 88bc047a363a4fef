// The values of `--set`, as one layer of rules.
import { existsSync } from "node:fs";
import { parseJson } from "../formats/rules/json.js";
import { LayerBuilder, type WrittenLayer } from "../formats/rules/layer-builder.js";
import { ancestorsOf } from "../formats/rules/paths.js";
import { FACTION, FIELDS, notAField } from "../games/bfme/reader/ini.js";
import { type ModSetting, modSettingAt } from "../games/mod-names.js";
import { quote } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import { didYouMean, spelt } from "../model/spelling.js";
import { buildLayer } from "../reading/read-rules.js";
import { SECTIONS } from "../systems/sections.generated.js";
import { itemsOf } from "./arguments.js";

const ASSIGNMENT = new RegExp(`^([^=.]+(?:\\.[^=.]+){0,${LIMITS.nesting / 2}})=(.*)$`, "s");
const MOST_NAMED = 100;

export const isAssignment = (text: string) => ASSIGNMENT.test(text);

/** Whether an argument that may also name a file is a `key=value`. */
export const isSetting = (argument: string) => isAssignment(argument) && !existsSync(argument);

/** One layer for all, or each formula that is set would replace the parts before it. */
export function layerOfAssignments(
  assignments: readonly string[],
  factionsUnder: () => string[],
): WrittenLayer {
  return buildLayer("--set", (builder) => {
    for (const assignment of assignments) {
      const [, path = "", typed = ""] = ASSIGNMENT.exec(assignment) ?? [];
      const keys = path.trim().split(".");
      const ofMod = modSettingAt(keys);
      if (ofMod) assignAsMod(ofMod, typed.trim(), factionsUnder(), builder);
      else if (keys.length === 2 && !spelt(keys[0] ?? "", SECTIONS) && spelt(keys[0] ?? "", factionsUnder()))
        refuseField(keys[1] ?? "", builder);
      else assign(keys, typed, builder);
    }
  });
}

function refuseField(typed: string, builder: LayerBuilder): void {
  const hint = didYouMean(typed, FIELDS[FACTION].keys());
  builder.error("unknown-field", notAField(typed, FACTION, hint), builder.at());
}

function assignAsMod(
  setting: ModSetting,
  typed: string,
  factions: readonly string[],
  builder: LayerBuilder,
): void {
  const { name, keys, isFlag, faction } = setting;
  const at = builder.at();
  if (faction !== undefined && factions.length > 0 && !spelt(faction, [...factions, "Default"])) {
    const known = `${didYouMean(faction, factions)} They have ${factions.slice(0, MOST_NAMED).join(", ")}.`;
    const remedy = `To add one, set ${keys.join(".")}.`;
    builder.error("unknown-faction", `The rules have no faction ${quote(faction)}.${known} ${remedy}`, at);
    return;
  }
  if (FIELDS[FACTION].has(name) && keys.length === 2 && faction === undefined && factions.length > 0)
    builder.warn(
      "no-faction",
      `${name} alone is that of the Default faction, and leaves the others' own as they are. For one of them, set ${factions[0] ?? ""}.${name}.`,
      at,
    );
  // Numbers as the mods' files write them: 1 for true, .5 and 4.0f.
  const number = /^[+-]?(\d+\.?\d*|\.\d+)f?$/i.test(typed) ? Number.parseFloat(typed) : undefined;
  const flag = isFlag && (number === 0 || number === 1) ? number === 1 : undefined;
  assign(keys, String(flag ?? number ?? typed), builder, name);
  if (name === "CellSize") assign(["victoryCells", "cellUnit"], "map", builder);
}

/** The value is JSON if it can be, and otherwise text. */
function assign(keys: readonly string[], typed: string, builder: LayerBuilder, name?: string): void {
  const text = typed.replace(/(?<=^\[)[-\d. ]+(?=\]$)/, (numbers) => itemsOf(numbers).join(","));
  const key = builder.at();
  const attempt = new LayerBuilder(undefined);
  const { value, places } = parseJson(text, attempt, keys);
  if (attempt.failed && /^\s*[[{]/.test(text)) {
    const cause = attempt.finish().diagnostics[0]?.message ?? "";
    builder.error(
      "bad-json",
      `${quote(text)} is not JSON; your shell may have taken its quotes. ${cause}`,
      key,
    );
    return;
  }
  // A formula may be a bare number, and is still text.
  const isFormula = keys.length === 3 && keys[1] === "parts" && typeof value === "number";
  for (const known of [...ancestorsOf(keys.join(".")), ...places.keys()]) builder.places.set(known, { key });
  builder.set(keys, attempt.failed || isFormula ? text.trim() : value, { key, name });
}
