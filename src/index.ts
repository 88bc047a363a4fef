export type { CellHeat } from "./battles/victory-cells/queries.js";
export type { Highlight } from "./director/highlights/reel.js";
export type { Camera } from "./director/queries.js";
export type * from "./engine/analysis.js";
export { type Analyzer, analyze, createAnalyzer } from "./engine/analyze.js";
export { createMatch, type Match, restoreMatch } from "./engine/match.js";
export * from "./model/public.js";
export { type ResolvedRules, type Rules, resolveRules } from "./rules/rules.js";
export type { Placing, Standing, TeamStanding } from "./standings/queries.js";
