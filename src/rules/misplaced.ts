// Suggests the right setting for an unknown key that is not misspelt, but in the wrong group, dotted, cut short,
// or a mod's own name.
import { type Diagnostic, quote } from "../model/diagnostics.js";
import { leavesOf } from "../formats/rules/paths.js";
import { MOD_NAMES, modSettingAt } from "../games/mod-names.js";
import { didYouMean } from "../model/spelling.js";
import { resolveRules } from "./rules.js";

const MOST_NAMED = 3;

let settingPaths: readonly string[] | undefined;

export function withLikelySetting(found: Diagnostic): Diagnostic {
  const path = found.at?.path ?? "";
  if (found.code !== "unknown-key") return found;
  const keys = path.split(".");
  const ofMod = modSettingAt(keys) ?? modSettingAt(keys.slice(-1));
  if (ofMod) {
    const opening = found.message.replace(/ Did you mean .*/, "");
    return { ...found, message: `${opening} Here ${ofMod.name} is called ${ofMod.keys.join(".")}.` };
  }
  if (found.message.includes("Did you mean")) return found;
  settingPaths ??= [...leavesOf(resolveRules().rules).keys()].filter(
    (known) => !known.includes(".catalogue."),
  );
  if (settingPaths.includes(path))
    return {
      ...found,
      message: `${found.message} In a file, each part before a dot is an object of its own.`,
    };
  const ending = `.${path.slice(path.lastIndexOf(".") + 1)}`;
  const likely = settingPaths.filter((known) => known.startsWith(path) || known.endsWith(ending));
  if (likely.length === 0)
    return { ...found, message: found.message + didYouMean(keys.at(-1) ?? "", MOD_NAMES.keys()) };
  if (likely.length > MOST_NAMED) return found;
  return { ...found, message: `${found.message} Did you mean ${likely.map(quote).join(" or ")}?` };
}
