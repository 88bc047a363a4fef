import { info } from "../../model/diagnostics.js";
import type { StatsEvent } from "../../model/events.js";
import { FORMAT } from "../../model/header.js";
import { GALCIV2_CURVES } from "../../games/galciv2/score/rules.js";
import type { MatchFormat } from "../format.js";
import { checkTableSize, findHeading } from "./cells.js";
import { parseTable, withLineFeeds } from "./parse-table.js";
import { scoreOf } from "./score.js";

export const tableFormat: MatchFormat = {
  title: "a table with a turn column",
  recognises: (_bytes, opening) => findHeading(withLineFeeds(opening)) !== undefined,
  read(bytes, file) {
    checkTableSize(bytes);
    const table = parseTable(file.text());
    const { rows, players, statistics } = table;
    const { parts, how } = scoreOf(table);
    const read = `The table gives ${statistics.join(", ")}. Unless rules say otherwise, the score is ${how}.`;
    const hint = GALCIV2_CURVES.every((curve) => statistics.includes(curve))
      ? ' The "galciv2" preset also fits.'
      : "";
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
};
