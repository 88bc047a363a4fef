import { info } from "../../model/diagnostics.js";
import type { StatsEvent } from "../../model/events.js";
import { FORMAT } from "../../model/header.js";
import { GALCIV2_CURVES } from "../../games/galciv2/score/rules.js";
import type { MatchFormat } from "../format.js";
import { checkTableSize, findHeading } from "./cells.js";
import { parseTable, type Table, withLineFeeds } from "./parse-table.js";

/** More columns than this make a poor score, and a table too wide to read. */
const MOST_PARTS = 20;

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

/** A table says nothing of what its columns are worth. Shares at least keep a column of large numbers from ruling. */
function scoreOf({ statistics, players }: Table): { parts: Record<string, string>; how: string } {
  if (statistics.includes("score")) return { parts: { score: "score" }, how: "its score column" };
  const used = statistics.slice(0, MOST_PARTS);
  const which = used.length < statistics.length ? `the first ${MOST_PARTS} columns` : "these columns";
  const alone = players.length === 1;
  const formula = (name: string) => {
    const statistic = /^(?!(and|or|not)$)[a-z_]\w*$/.test(name) ? name : `'${name}'`;
    return alone ? statistic : `100 * share(${statistic})`;
  };
  return {
    parts: Object.fromEntries(used.map((name) => [name, formula(name)])),
    how: alone ? `the sum of ${which}` : `the sum of a player's percentage shares of ${which}`,
  };
}
