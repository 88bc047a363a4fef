import { openingOf, peek } from "../../formats/open-file.js";
import { formatOf, type RuleFormat } from "../../reading/read-rules.js";
import type { Rules } from "../../rules/rules.js";
import { unpack } from "../base64.js";
import type { Dropped } from "../worker/protocol.js";
import type { RuleStack } from "./rule-stack.js";

export interface DroppedFile extends Dropped {
  readonly rules: Rules;
  readonly format: RuleFormat;
}

/** The layers that are files, with their bytes. */
export function droppedFilesOf(layers: RuleStack): DroppedFile[] {
  return layers.flatMap(({ name, rules, file }) => {
    if (!file) return [];
    const bytes = unpack(file.packed);
    const { encoding } = file;
    return { name, rules, bytes, encoding, format: formatOf(openingOf(peek(bytes), { encoding })) };
  });
}
