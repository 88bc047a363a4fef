// The rules of the whole engine: every system's settings, and how layers of them combine.
import { type BattleRules, battlesKind } from "../battles/kind.js";
import { type VictoryCellRules, victoryCellsKind } from "../battles/victory-cells/kind.js";
import { type DirectorRules, directorKind } from "../systems/director/system.js";
import { type InfluenceRules, influenceKind } from "../systems/influence/system.js";
import type { Diagnostic } from "../model/diagnostics.js";
import type { Header } from "../model/header.js";
import { type NamedLayer, resolveLayers, type SharedRules, stackLayers } from "../model/layering.js";
import type { Layer } from "../model/settings.js";
import type { SystemKind } from "../pipeline/system.js";
import { type StandingsRules, standingsKind } from "../systems/standings/check.js";

/** The systems in the order that they run. Each hears the outcomes of those before it. */
export const KINDS: readonly SystemKind[] = [
  influenceKind,
  battlesKind,
  victoryCellsKind,
  standingsKind,
  directorKind,
];

/** Every setting, with its value. */
export interface ResolvedRules {
  readonly plotSize: number | null;
  readonly standings: StandingsRules;
  readonly battles: BattleRules;
  readonly victoryCells: VictoryCellRules;
  readonly influence: InfluenceRules;
  readonly director: DirectorRules;
}

/** One layer of rules, as a user writes it: any key may be left out. */
export type Rules = SharedRules & Layer<ResolvedRules>;

/** What of a header has a say in the rules. */
export type RuleContext = Pick<Header, "game" | "clock" | "rules">;

/** A layer and where it came from, such as a file's name. */
export interface RuleSource {
  readonly name: string;
  readonly settings: unknown;
}

/** Every layer that applies to a match, presets expanded, lowest first. */
export function layersOf(sources: readonly RuleSource[], header: RuleContext = {}): NamedLayer[] {
  return stackLayers(KINDS, header, sources);
}

/** The settings that a match with this header would run under. Throws an `InputError` with every problem. */
export function resolveRules(
  rules: Rules | readonly Rules[] = [],
  header: RuleContext = {},
): { readonly rules: ResolvedRules; readonly diagnostics: readonly Diagnostic[] } {
  const sources = [rules].flat().map((settings) => ({ name: "rules", settings }));
  const resolved = resolveLayers(KINDS, layersOf(sources, header));
  return { rules: resolved.rules as unknown as ResolvedRules, diagnostics: resolved.diagnostics };
}
