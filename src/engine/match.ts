import type { Header } from "../model/header.js";
import { type Feed, Pipeline } from "../pipeline/pipeline.js";
import type { Snapshot } from "../pipeline/snapshot.js";
import type { QueriesOf } from "../pipeline/system.js";
import { type GivenRules, startWholeEngine } from "../rules/compile-rules.js";
import type { PluginOptions } from "../rules/plugins.js";
import { wholeEngine } from "../rules/rules.js";
import type { AnySystem } from "../games/rule-sections.js";

/** A match in play. It holds only its present state. A query includes the open tick and changes nothing. */
export interface Match extends Feed, QueriesOf<AnySystem> {}

/** Throws an `InputError` for a bad header, bad rules or a bad plugin. */
export function createMatch(header: Header, rules?: GivenRules, options?: PluginOptions): Match {
  return startWholeEngine(header, rules, options).match();
}

/**
 * Goes on exactly as the match that gave the snapshot would have. It takes the snapshot or its JSON text, and needs the
 * plugin of that match's score model.
 */
export function restoreMatch(snapshot: Snapshot | string, options?: PluginOptions): Match {
  return Pipeline.restore(wholeEngine(options), snapshot).match();
}
