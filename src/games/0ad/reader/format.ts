import type { MatchFormat } from "../../../formats/format.js";
import { decodeText } from "../../../formats/text.js";
import { refuse } from "../../../model/diagnostics.js";
import { readMetadata } from "./metadata.js";

/** The game writes only UTF-8, so an encoding that was named for other files does not apply. */
export const textOf0ad = (bytes: Uint8Array) =>
  decodeText(bytes, "utf-8", "Use the file as the game wrote it.");

export const metadataFormat: MatchFormat = {
  title: "a 0 A.D. replay's metadata.json",
  recognises: (_bytes, opening) =>
    /^\s*\{\s*("timeElapsed"\s*:\s*[\d.]+\s*,\s*)?("playerStates"\s*:\s*\[|"mapSettings"\s*:\s*\{)/.test(
      opening,
    ),
  read: (bytes) => readMetadata(textOf0ad(bytes)),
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
