// What limits a Civilization IV plan, in words. The command line and the workbench both ask here.
import type { Civ4File } from "../games/civ4/reader/inputs.js";
import type { Civ4Plan } from "../games/civ4/score/index.js";
import { counted, formatNumber, listed } from "./text.js";

export const COMPONENT_NAMES = {
  population: "Population",
  land: "Land",
  tech: "Technology",
  wonders: "Wonders",
};

/** Nothing for a game that nobody has won. */
export function wonSentence(file: Civ4File | undefined): string {
  if (!file?.victory) return "";
  const { team, kind, turn } = file.victory;
  const winners = listed(file.players.filter((player) => player.team === team).map(({ name }) => name));
  const how = `${kind ? ` a ${kind} victory` : ""}${turn === null ? "" : ` on turn ${turn}`}`;
  return `${winners} won${how}. The game is already won, so there is nothing to plan.`;
}

/** Where domination stops the plan, and why. */
export function landSentences(plan: Civ4Plan, file: Civ4File | undefined): string[] {
  const { landLimit, teams, teamMatesLand, rows } = plan;
  if (landLimit === null) return ["Domination is off, so no amount of land ends the game."];
  const held = (rows[0]?.raw.land ?? 0) + teamMatesLand;
  const mates = teamMatesLand > 0 ? `, of which your team-mates hold ${formatNumber(teamMatesLand)}` : "";
  const unknown = file?.kind === "save" && !file.victories;
  return [
    `With ${counted(teams, "team")}, domination ends the game at ${counted(landLimit, "tile")}${mates}.`,
    held < landLimit
      ? `The plan stays one tile short, with at most ${formatNumber(plan.mostLand)} for you. Tiles too new to score count too.`
      : "You have that many, so the game ends once you lead far enough in population. The plan adds no land.",
    ...(unknown ? ["The save does not tell whether domination is on, so it is taken to be."] : []),
    ...(file?.mod ? ["That limit is the unmodded game's."] : []),
  ];
}
