// The flags that say how to read a file. What they give travels as one object from the command to the reader.
import { InvalidArgumentError, Option } from "commander";
import type { ReadMatchOptions } from "../formats/read-match.js";
import { checkEncoding } from "../formats/text.js";
import type { PluginFlags } from "./plugin-files.js";

export interface ReadFlags extends PluginFlags {
  readonly encoding?: string;
}

export function encodingOption(): Option {
  return new Option("--encoding <name>", "of text that is not Unicode, such as windows-1251").argParser(
    (name) => {
      try {
        return checkEncoding(name);
      } catch (thrown) {
        throw new InvalidArgumentError((thrown as Error).message);
      }
    },
  );
}

export function readOptionsOf({ encoding, plugins }: ReadFlags): ReadMatchOptions {
  return { encoding, plugins };
}
