// One player's curves from a table, with each bad value blamed on its line.
import { civ4Format } from "../../../games/civ4/reader/format.js";
import { freecivFormat } from "../../../games/freeciv/reader/format.js";
import { gunzip, isGzip } from "../../../formats/gzip.js";
import { logFormat } from "../../../formats/log/format.js";
import { openingOf } from "../../../formats/read-match.js";
import { sc2Format } from "../../../games/sc2/reader/format.js";
import { parseTable, type Table } from "../../../formats/table/parse-table.js";
import { type Diagnostic, locate, locateError, quote, refuse, warning } from "../../../model/diagnostics.js";
import { didYouMean } from "../../../model/spelling.js";
import type { GalCiv2Turn } from "../../../games/galciv2/score/calculator.js";
import { GALCIV2_CURVES } from "../../../games/galciv2/score/rules.js";
import { nameOf, readInput } from "../../files.js";

interface Curves {
  readonly turns: GalCiv2Turn[];
  readonly diagnostics: Diagnostic[];
}

export async function readCurves(path: string, player: string | undefined): Promise<Curves> {
  const stored = await readInput(path);
  const place = { file: nameOf(path) };
  try {
    const unpacked = isGzip(stored) ? gunzip(stored) : { bytes: stored, diagnostics: [] };
    refuseOtherMatches(unpacked.bytes);
    const { turns, diagnostics } = curvesOf(parseTable(unpacked.bytes), player);
    return { turns, diagnostics: locate([...unpacked.diagnostics, ...diagnostics], place) };
  } catch (thrown) {
    throw locateError(thrown, place);
  }
}

function refuseOtherMatches(bytes: Uint8Array): void {
  const opening = openingOf(bytes);
  if ([sc2Format, civ4Format, freecivFormat, logFormat].some((format) => format.recognises(bytes, opening)))
    refuse(
      "not-a-table",
      "This is a game's own file or a match log, not a table of curves. To score it by this model, run: warscore analyze FILE --rules galciv2",
    );
}

function curvesOf(table: Table, wanted: string | undefined): Curves {
  const { statistics } = table;
  const lacking = GALCIV2_CURVES.filter((curve) => !statistics.includes(curve));
  if (lacking.length === GALCIV2_CURVES.length)
    refuse("missing-statistic", `The table has numbers in none of the columns ${GALCIV2_CURVES.join(", ")}.`);
  const player = choosePlayer(table, wanted);
  const turns = table.rows
    .filter((row) => row.player === player)
    .map(({ line, turn, values }) => {
      if (!Number.isInteger(turn) || turn < 1)
        refuse("bad-value", `turn is ${turn}; the model counts whole turns from 1.`, { line });
      const curves = [...values].filter(([name]) => GALCIV2_CURVES.some((curve) => curve === name));
      for (const [name, value] of curves)
        if (value < 0) refuse("bad-value", `${name} is ${value}; it must be at least 0.`, { line });
      return { turn, ...Object.fromEntries(curves) };
    });
  const warnings = lacking.map((curve) =>
    warning(
      "missing-statistic",
      `The table has no numbers for ${quote(curve)}, so it counts as 0. It has ${statistics.join(", ")}.`,
    ),
  );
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
