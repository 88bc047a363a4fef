export { type Diagnostic, InputError } from "../model/diagnostics.js";
export type { MatchFile } from "./format.js";
export { type ReadMatchOptions, readMatch } from "./read-match.js";
export { type ReadRulesOptions, readRules } from "./rules/read-rules.js";
export { formatLog } from "./log/format.js";
export type { LogReaderOptions } from "./log/json-lines.js";
export { createLogReader, type LogReader } from "./log/log-reader.js";
