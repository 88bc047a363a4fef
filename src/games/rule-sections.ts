// The type of the rules, from the list of systems.
import type { BuiltInModel } from "./score-models.js";
import type { SectionsOf } from "../pipeline/system.js";
import type { allSystems } from "../systems/index.js";

export type AnySystem = ReturnType<typeof allSystems<BuiltInModel>>[number];

export type Sections = SectionsOf<AnySystem>;

/** Every setting, with its value. */
export interface ResolvedRules extends Sections {
  readonly plotSize: number | null;
}
