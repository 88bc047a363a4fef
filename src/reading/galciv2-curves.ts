// One player's curves from a table, with each bad value blamed on its line.
import { formatOf, opensAsMatch, type ReadMatchOptions } from "./read-match.js";
import { checkTableSize } from "../formats/table/cells.js";
import { parseTable, type Table } from "../formats/table/parse-table.js";
import { openFileOrZip } from "../formats/zipped-file.js";
import { quote, refuse } from "../model/diagnostics.js";
import { didYouMean } from "../model/spelling.js";
import { checkColumns, checkTurn } from "../games/galciv2/score/curve-checks.js";
import { GALCIV2_CURVES } from "../games/galciv2/score/rules.js";
import { tableFormat } from "../games/readers.js";

export function readCurves(given: Uint8Array, player: string | undefined, options: ReadMatchOptions) {
  const isWanted = (opening: Uint8Array) => opensAsMatch(opening, options);
  return openFileOrZip(given, isWanted, options, (bytes, file) => {
    // What no format claims is left to the table's parser, which can say what it lacks.
    if ((formatOf(bytes, options) ?? tableFormat) !== tableFormat)
      refuse(
        "not-a-table",
        "This is a game's own file or a match log, not a table of curves. To score it by this model, run: warscore analyze FILE --rules galciv2",
      );
    checkTableSize(bytes);
    return curvesOf(parseTable(file.text()), player);
  });
}

function curvesOf(table: Table, wanted: string | undefined) {
  const warnings = checkColumns(table.statistics);
  const player = choosePlayer(table, wanted);
  const turns = table.rows
    .filter((row) => row.player === player)
    .map(({ line, turn, values }) => {
      const curves = [...values].filter(([name]) => GALCIV2_CURVES.some((curve) => curve === name));
      return checkTurn({ turn, ...Object.fromEntries(curves) }, { line });
    });
  return { turns, diagnostics: [...table.diagnostics, ...warnings] };
}

function choosePlayer({ players }: Table, wanted: string | undefined): string {
  const ids = players.map(({ id }) => id);
  const choices = `Choose with --player from ${ids.slice(0, 20).map(quote).join(", ")}.`;
  if (wanted === undefined && ids.length > 1)
    refuse(
      "several-players",
      `The table has ${ids.length} players. ${choices} To rank them all, use analyze --rules galciv2.`,
    );
  return (
    ids.find((id) => wanted === undefined || id.toLowerCase() === wanted.toLowerCase()) ??
    refuse(
      "unknown-player",
      `The table has no player ${quote(wanted)}.${didYouMean(wanted ?? "", ids) || ` ${choices}`}`,
    )
  );
}
