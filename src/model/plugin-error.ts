import { error, InputError } from "./diagnostics.js";

export const PLUGIN_FAILED = "plugin-failed";

/** What to throw when a plugin's code threw, or broke its contract. `part` is as in `The model "mine" of plugin "my-game"`. */
export function pluginError(part: string, thrown: unknown): InputError {
  const cause = thrown instanceof Error ? thrown.message : String(thrown);
  return new InputError([error(PLUGIN_FAILED, `${part} failed: ${cause}`)], { cause: thrown });
}
