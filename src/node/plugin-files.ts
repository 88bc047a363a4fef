// `--plugin FILE`: a module whose default export is a plugin.
import { realpath } from "node:fs/promises";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError, locateError, quote, refuse } from "../model/diagnostics.js";
import { pluginError } from "../model/plugin-error.js";
import { isSettings } from "../model/shape.js";
import { compileRules } from "../rules/compile-rules.js";
import { checkPlugins, type Plugin } from "../rules/plugins.js";
import { problemsIn } from "../formats/problems.js";
import { fileError } from "./file-error.js";
import { noteInput } from "./inputs.js";

export async function loadPlugins(paths: readonly string[] = []): Promise<Plugin[]> {
  const plugins: Plugin[] = [];
  for (const file of paths) {
    try {
      plugins.push(await loadPlugin(file));
    } catch (thrown) {
      throw locateError(fileError(thrown, "read", file), { file });
    }
  }
  // Only now, since a preset may use what a later plugin brings.
  for (const [index, { presets = {} }] of plugins.entries())
    for (const name of Object.keys(presets)) checkPreset(name, plugins, paths[index]);
  return plugins;
}

/** Checked now, so that a mistake is reported against the plugin and not against a match. */
function checkPreset(name: string, plugins: readonly Plugin[], file: string | undefined): void {
  try {
    compileRules({ extends: [name] }, { plugins });
  } catch (thrown) {
    throw new InputError(
      problemsIn(thrown).map((found) => ({
        ...found,
        message: `In the preset ${quote(name)}: ${found.message}`,
        at: { ...found.at, file },
      })),
    );
  }
}

async function loadPlugin(path: string): Promise<Plugin> {
  noteInput(path);
  // As a URL, since `import` takes a Windows drive letter for a scheme.
  const { href } = pathToFileURL(await realpath(path));
  const { default: exported } = (await import(href).catch((thrown: unknown) => {
    throw pluginError("Loading the plugin", thrown);
  })) as { default?: unknown };
  if (!isSettings(exported))
    refuse("bad-plugin", "Its default export must be a plugin: export default { formats, models, presets }.");
  const plugin = { name: basename(path), ...exported };
  checkPlugins({ plugins: [plugin] });
  return plugin;
}
