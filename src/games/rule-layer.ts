import type { PresetName } from "./index.js";
import type { Layer } from "../model/settings.js";
import type { ResolvedRules, Sections } from "./rule-sections.js";

/** The keys of a layer that belong to no system. */
interface SharedRules {
  readonly $schema?: string;
  /** Presets to lay down before this layer's own keys. Any other name is a plugin's. */
  readonly extends?: readonly (PresetName | (string & {}))[];
  readonly plotSize?: number | null;
}

/** One layer of rules, as a user writes it: any key may be left out. */
export type Rules = SharedRules & Layer<ResolvedRules>;

/** One layer or a list of them, lowest first, for a match of only some systems. Other sections are passed over. */
export type RulesFor<Section extends keyof Sections> = OneOrMore<
  SharedRules & Layer<Pick<Sections, Section>>
>;

export type OneOrMore<T> = T | readonly T[];
