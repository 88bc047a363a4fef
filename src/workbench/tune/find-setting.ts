import { modNameOf } from "../../games/mod-names.js";
import { spacedOut } from "../../narration/words.js";
import { keysAt } from "../work/paths.js";
import { entryOf, type Group, type Setting } from "./form-schema.js";

/**
 * The settings that have each word of the query in a name or a description, as typed or with another ending. If there
 * are none, the descriptions of the groups count too. A table is found by its fields and its entries.
 */
export function findSettings(query: string, groups: readonly Group[], rules: unknown): Setting[] {
  const wanted = query.toLowerCase().split(/\s+/);
  const find = (withGroup: boolean) =>
    groups.flatMap(({ description, settings }) =>
      settings.filter((setting) => {
        const text = `${textOf(setting, rules)} ${withGroup ? description : ""}`;
        const stems = spacedOut(text)
          .toLowerCase()
          .split(/[^a-z\d]+/)
          .map(stemOf);
        return wanted.every((word) => text.toLowerCase().includes(word) || stems.includes(stemOf(word)));
      }),
    );
  const found = find(false);
  return found.length > 0 ? found : find(true);
}

function textOf(setting: Setting, rules: unknown): string {
  const entry = entryOf(setting, "");
  const paths = [
    setting.path,
    ...Object.keys(entry.node.properties ?? {}).map((key) => [...entry.path, key]),
  ];
  const entries = setting.input === "table" ? keysAt(rules, setting.path) : [];
  return [
    ...paths.flatMap((path) => [path.join("."), modNameOf(path) ?? ""]),
    ...entries,
    setting.description,
  ].join(" ");
}

/** The same for victory and victories, or for fade, fades and fading. */
function stemOf(word: string): string {
  return word.replace(/(?<=...)(ies|y|ing|e[sd]?|(?<!s)s)$/, "");
}
