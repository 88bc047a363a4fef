// Puts some systems together with every game's presets and the host's plugins.
import { GAMES, PRESETS } from "../games/index.js";
import { checkHeader, type Header } from "../model/header.js";
import { type Registry, type RuleContext, resolveLayers, stackLayers } from "../pipeline/layering.js";
import { Pipeline } from "../pipeline/pipeline.js";
import type { SystemKind } from "../pipeline/system.js";
import { SECTIONS } from "../systems/sections.generated.js";
import type { CheckedPlugin } from "./plugins.js";

/** `fitted` adds sections to the presets that it names. */
export function createRegistry<Kinds extends SystemKind>(
  systems: readonly Kinds[],
  plugins: readonly CheckedPlugin[],
  fitted: Readonly<Record<string, object>> = {},
): Registry<Kinds> {
  const added = plugins.flatMap(({ presets }) => Object.entries(presets));
  const shipped = PRESETS.map(([name, preset]) => [name, { ...preset, ...fitted[name] }] as const);
  return {
    systems,
    otherSections: SECTIONS.filter((name) => !systems.some(({ section }) => section === name)),
    presets: new Map<string, object>([...shipped, ...added]) as Registry["presets"],
    gamePresets: new Map([
      ...GAMES.flatMap(({ id, startsFrom }) => (startsFrom === undefined ? [] : [[id, startsFrom] as const])),
      ...added.map(([name]) => [name, name] as const),
    ]),
  };
}

/** `rules` is one layer or a list of them, lowest first. Throws an `InputError` with every problem. */
export function resolveFor(registry: Registry, header: RuleContext, rules: unknown = []) {
  const given = [rules].flat().map((settings: unknown) => ({ name: "rules", settings }));
  return resolveLayers(registry, stackLayers(registry, header, given));
}

export function startPipeline<Kinds extends SystemKind>(
  registry: Registry<Kinds>,
  header: Header,
  rules: unknown,
): Pipeline<Kinds> {
  const checked = checkHeader(header);
  return new Pipeline(registry.systems, checked, resolveFor(registry, checked, rules));
}
