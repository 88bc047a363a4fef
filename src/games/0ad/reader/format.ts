import type { MatchFormat } from "../../../formats/format.js";
import { refuse } from "../../../model/diagnostics.js";
import { readMetadata } from "./metadata.js";

export const metadataFormat: MatchFormat = {
  title: "a 0 A.D. replay's metadata.json",
  recognises: (_bytes, opening) =>
    /^\s*\{\s*("timeElapsed"\s*:\s*[\d.]+\s*,\s*)?("playerStates"\s*:\s*\[|"mapSettings"\s*:\s*\{)/.test(
      opening,
    ),
  read: (_bytes, file) => readMetadata(file.text()),
};

/** It holds the players' orders and nothing of what came of them, so it is recognised only to say what to do. */
export const commandsFormat: MatchFormat = {
  title: metadataFormat.title,
  recognises: (_bytes, opening) => /^\s*start \{"/.test(opening),
  read: () =>
    refuse(
      "needs-game",
      "This 0 A.D. replay holds only the players' orders. Run `warscore 0ad record REPLAY -o game.jsonl` and use that log. For the scores and the result alone, use the metadata.json beside it.",
    ),
};
