// `warscore/formats`: bytes in, a match or a layer of rules out.
export { type Diagnostic, InputError } from "../model/diagnostics.js";
export * from "../games/civ4/reader/index.js";
export type { MatchFile } from "./format.js";
export { createScorelogReader } from "../games/freeciv/reader/scorelog-reader.js";
export { formatLog } from "./log/format.js";
export type { LogReaderOptions } from "./log/json-lines.js";
export { createLogReader, type LogReader } from "./log/log-reader.js";
export { type ReadMatchOptions, readMatch } from "./read-match.js";
export { type FormattedRules, formatRules, type RuleFormat } from "./rules/format-rules.js";
export { type ReadRulesOptions, readRules } from "./rules/read-rules.js";
