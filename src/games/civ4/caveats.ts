// What to say beside a Civilization IV score. The command line and the workbench both ask here.
import { type Diagnostic, info, warning } from "../../model/diagnostics.js";
import type { Civ4File, Civ4Player } from "./reader/inputs.js";
import { type Civ4Calendar, civ4Year } from "./score/index.js";

export function calendarCaveats(file: Civ4File | undefined, calendar: Civ4Calendar | null): Diagnostic[] {
  if (file || !calendar || calendar.startYear === civ4Year(0)) return [];
  const message =
    "Years start where the rules say, but pass as in the unmodded game. A mod may have a calendar of its own.";
  return [info("civ4-calendar", message)];
}

/**
 * Where typed values stand in for what a save could not give, its stored score shows whether they were copied right.
 * `howToAddMod` ends the advice for when they were not.
 */
export function checkTypedValues(
  player: Civ4Player | undefined,
  total: number,
  howToAddMod: string,
): Diagnostic[] {
  if (!player || player.raw || player.storedScore === null) return [];
  return [
    total === player.storedScore
      ? info("civ4-score-confirmed", `These values give the ${total} points that the game stored.`)
      : warning(
          "civ4-score-mismatch",
          `These values give ${total} points, but the game stored ${player.storedScore}. Check them, or ${howToAddMod}.`,
        ),
  ];
}
