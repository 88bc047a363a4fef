import { info } from "../../model/diagnostics.js";
import type { StatsEvent } from "../../model/events.js";
import { FORMAT } from "../../model/header.js";
import type { MatchFormat } from "../format.js";
import { checkTableSize, findHeading } from "./cells.js";
import { parseTable, withLineFeeds } from "./parse-table.js";
import { scoreOf } from "./score.js";

/** `presetFor` names a game's preset that scores such statistics, for the reader to suggest. */
export const createTableFormat = (
  presetFor: (statistics: readonly string[]) => string | undefined,
): MatchFormat => ({
  title: "a table with a turn column",
  recognises: (_bytes, opening) => findHeading(withLineFeeds(opening)) !== undefined,
  read(bytes, file) {
    checkTableSize(bytes);
    const table = parseTable(file.text());
    const { rows, players, statistics } = table;
    const { parts, how } = scoreOf(table);
    const read = `The table gives ${statistics.join(", ")}. Unless rules say otherwise, the score is ${how}.`;
    const preset = presetFor(statistics);
    const hint = preset === undefined ? "" : ` The "${preset}" preset also fits.`;
    return {
      header: {
        warscore: FORMAT,
        clock: "turns",
        start: rows[0]?.turn,
        players,
        rules: { standings: { parts } },
      },
      events: rows.map(
        ({ turn, player, values }): StatsEvent => ({
          t: turn,
          type: "stats",
          player,
          values: Object.fromEntries(values),
        }),
      ),
      diagnostics: [...table.diagnostics, info("table-score", read + hint)],
    };
  },
});
