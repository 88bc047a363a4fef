import { counted, listed, printable } from "../export/text.js";
import { formatTable } from "../export/text-table.js";
import { quote } from "../model/diagnostics.js";
import { lineupInWords } from "../systems/odds/model.js";
import type { Grades } from "./grades.js";
import { type FitReport, reasonsOf } from "./run-fit.js";

const MOST_TERMS = 12;
const MOST_LINEUPS = 5;
const SHOWN_PERCENTS = [30, 50, 70, 90];

const percent = (share: number | undefined) =>
  share === undefined ? "" : `${(100 * share).toFixed(1)}%`.padStart(6);

export function formatReport(report: FitReport, out: string): string {
  const closing = `Wrote ${printable(out)}. Give it to any command with --rules, after the rules that it was fitted under.\n`;
  return [
    formatMatches(report),
    formatGrades(report),
    formatCalibration(report),
    formatTerms(report),
    closing,
  ].join("\n");
}

function formatMatches({ matches, leftOut, idleTerms, unproven, model }: FitReport): string {
  const lines = [
    `Learnt from ${counted(matches, "match", "matches")}${model.game === null ? "" : ` of ${model.game}`}. The model applies to ${listed(model.lineups.map(lineupInWords))}.`,
    ...reasonsOf(leftOut).map((reason) => `  Left out ${reason}.`),
    ...idleTerms.map(
      (name) =>
        `  The term ${quote(name)} got no weight: it never tells the sides apart. A division by zero or a logarithm of 0 or less counts as 0.`,
    ),
    ...unproven
      .slice(0, MOST_LINEUPS)
      .map(
        ({ lineup, matches: count, reason }) =>
          `  No odds for ${lineupInWords(lineup)}, with ${counted(count, "match", "matches")}: ${reason}.`,
      ),
    ...(unproven.length > MOST_LINEUPS
      ? [`  Nor for ${counted(unproven.length - MOST_LINEUPS, "more line-up")}.`]
      : []),
  ];
  return lines.map((line) => `${printable(line)}\n`).join("");
}

function formatGrades({ subfolders, grades: { coin, score, model } }: FitReport): string {
  const row = (name: string, { brier, right, rightAt, calibrationError }: Grades) => [
    name,
    brier.toFixed(4),
    percent(right),
    ...SHOWN_PERCENTS.map((played) => percent(rightAt[played])),
    percent(calibrationError),
  ];
  const table = formatTable([
    ["", "Brier", " Right", ...SHOWN_PERCENTS.map((played) => `at ${played}%`), "Off by"],
    row("A coin", coin),
    row("The score's lead", score),
    row("The model", model),
  ]);
  const how = subfolders > 0 ? `whole subfolders (of ${subfolders})` : "a fifth of the matches";
  const verdict =
    model.brier < score.brier
      ? ""
      : "The score's lead does as well as the model. Try --term with the parts of the score.\n";
  return `At each tenth of matches that it had not seen, leaving out ${how} in turn\n${table}A lower Brier score is better. "Off by" is how far a stated chance is from how often it came true.\n${verdict}`;
}

function formatCalibration({ grades }: FitReport): string {
  const rows = grades.model.calibration.map(({ stated, won, count }) => [
    percent(stated),
    percent(won),
    count,
  ]);
  return `Calibration\n${formatTable([["Stated", "   Won", "Cases"], ...rows])}`;
}

function formatTerms({ terms }: FitReport): string {
  if (terms.length === 0) return "Only the factions matter.\n";
  const rows = terms
    .slice(0, MOST_TERMS)
    .map(({ name, pull, alone, mostWon }) => [name, percent(pull), alone.toFixed(4), percent(mostWon)]);
  const rest =
    terms.length > rows.length ? `  and ${terms.length - rows.length} more; --json lists all\n` : "";
  return `The terms that move a chance most\n${formatTable([["Term", " Moves", "Brier alone", "Most won"], ...rows])}${rest}"Brier alone" is for a model of that term only, and "Most won" is how often the side with the most of it won.\n`;
}
