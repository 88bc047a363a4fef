import type { Analysis } from "../../analysis/analysis.js";
import type { AnalysisDiff } from "../../export/analysis-diff.js";
import { counted, formatNumber } from "../../export/text.js";
import { same } from "../work/paths.js";

/** A sentence for each kind of difference that `rules diff` reports. None, if the two are the same. */
export function movesOf({ players, battles, victories, land }: AnalysisDiff): string[] {
  const moved = (column: "rank" | "score" | "militia") =>
    players.filter((player) => player[column][0] !== player[column][1]).length;
  const turnover = (title: string, { removed, added }: typeof battles | typeof victories) =>
    removed.length + added.length > 0 &&
    `${title}: ${formatNumber(removed.length)} gone, ${formatNumber(added.length)} new.`;
  const some = (count: number, one: string, many: string, rest: string) =>
    count > 0 && `${counted(count, one, many)} ${rest}.`;
  return [
    some(moved("score"), "score", "scores", "changed"),
    some(moved("rank"), "player", "players", "changed rank"),
    turnover("Battles", battles),
    some(battles.otherWinner.length, "battle has", "battles have", "another winner"),
    turnover("Cell victories", victories),
    some(victories.shifted.length, "cell victory comes", "cell victories come", "a little sooner or later"),
    some(moved("militia"), "player drafts", "players draft", "another number of militia"),
    landMove(land),
  ].filter((sentence) => sentence !== false);
}

/** A sentence for each part of an analysis that differs, of those that `rules diff` does not compare. */
export function otherMovesOf(before: Analysis, after: Analysis): string[] {
  const differs = (read: (analysis: Analysis) => unknown) => !same(read(before), read(after));
  return [
    differs(({ wars }) => wars) && "The wars differ.",
    differs(({ odds }) => odds.chances)
      ? "The chances differ."
      : differs(({ odds }) => odds.swings) && "The turning points differ.",
    differs(({ shots, highlights }) => [shots, highlights]) && "The director cuts it differently.",
  ].filter((sentence) => sentence !== false);
}

function landMove({ changedPlots, widest }: AnalysisDiff["land"]): string | false {
  if (changedPlots === null) return "The plots are of another size, so their counts do not compare.";
  if (changedPlots > 0) return `${counted(changedPlots, "plot ends", "plots end")} with another owner.`;
  return (
    widest !== null &&
    `The borders differ on the way, by up to ${counted(widest.plots, "plot")}, and end the same.`
  );
}
