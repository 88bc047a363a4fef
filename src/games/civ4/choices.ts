// What a Civilization IV file leaves open, and whom to score. The command line and the workbench both ask here.
import type { Layer } from "../../model/settings.js";
import type { Rules } from "../rule-layer.js";
import type { Civ4File, Civ4Player } from "./reader/index.js";
import type { Civ4Rules } from "./score/index.js";

export function civ4Layer(civ4: Layer<Civ4Rules>): Rules {
  return { standings: { civ4 } };
}

/** A file whose settings could not be read is a mod's or is damaged, so the stock values would be guesses. */
export function lacksSettings(file: Civ4File): boolean {
  return file.rules.endTurn === undefined;
}

/** A map leaves it to the player. A save has one, which a mod's layout may hide. */
export function lacksDifficulty(file: Civ4File): boolean {
  return file.kind === "save" && file.rules.difficulty === undefined;
}

/** Whose score to give when nobody is named: a human's, and one who is alive before one who is not. */
export function defaultPlayerOf(players: readonly Civ4Player[]): Civ4Player | undefined {
  const living = players.filter(({ alive }) => alive);
  return living.find(({ human }) => human) ?? players.find(({ human }) => human) ?? living[0];
}
