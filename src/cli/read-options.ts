// The flags that say how to read a file. What they give travels as one object from the command to the reader.
import { type Command, InvalidArgumentError, Option } from "commander";
import type { ReadMatchOptions } from "../reading/read-match.js";
import { checkEncoding } from "../formats/text.js";
import { loadPlugins } from "../node/plugin-files.js";
import type { PluginOptions } from "../rules/plugins.js";
import { repeated } from "./arguments.js";

export interface ReadFlags extends PluginOptions {
  /** The files that `plugins` were loaded from. */
  readonly plugin?: readonly string[];
  readonly encoding?: string;
}

/** The command's action finds the plugins loaded, as the option `plugins`. */
export function withPluginOption(command: Command): Command {
  const help = "a JavaScript module with formats, score models or presets; may be repeated";
  return command.option("--plugin <file>", help, repeated).hook("preAction", async () => {
    command.setOptionValue("plugins", await loadPlugins(command.opts<ReadFlags>().plugin));
  });
}

export function encodingOption(): Option {
  return new Option("--encoding <name>", "of text that is not UTF-8, such as windows-1251").argParser(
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
