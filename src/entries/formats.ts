// `warscore/formats`: bytes in, a match or a layer of rules out.
export { type Diagnostic, InputError } from "../model/diagnostics.js";
export * from "../games/civ4/reader/index.js";
export type { LogReader, LogReaderOptions, MatchFile } from "../formats/format.js";
export { createScorelogReader } from "../games/freeciv/reader/scorelog-reader.js";
export { formatLog } from "../formats/log/format.js";
export { createLogReader } from "../formats/log/log-reader.js";
export { type ReadMatchOptions, readMatch } from "../reading/read-match.js";
export { editRules } from "../reading/edit-rules.js";
export { type FormattedRules, formatRules, type RuleFormat } from "../reading/format-rules.js";
export { type ReadRulesOptions, readRules } from "../reading/read-rules.js";
