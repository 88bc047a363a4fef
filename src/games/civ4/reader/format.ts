import { refuse } from "../../../model/diagnostics.js";
import type { MatchFormat } from "../../../formats/format.js";
import { isReplay, saveVersionOf } from "./container.js";
import { checkedRules, refuseReplay } from "./read-civ4.js";
import { readSave } from "./save.js";
import { matchOfSave } from "./save-match.js";
import { isWorldBuilder } from "./world-builder.js";

/** It also claims the game's other files, to say what to do with them. */
export const civ4Format: MatchFormat = {
  title: "a Civilization IV save",
  extension: "CivBeyondSwordSave",
  recognises: (bytes, opening) =>
    saveVersionOf(bytes) !== undefined || isReplay(bytes) || isWorldBuilder(opening),
  read(bytes) {
    if (saveVersionOf(bytes) !== undefined) return matchOfSave(readSave(bytes), checkedRules());
    if (isReplay(bytes)) refuseReplay();
    return refuse(
      "civ4-map",
      "This is a Civilization IV WorldBuilder map, which holds no play. For what the map can score, run: warscore civ4 MAP",
    );
  },
};
