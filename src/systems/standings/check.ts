// Problems of the standings' rules that no one setting shows.
import { type Diagnostic, error, warning } from "../../model/diagnostics.js";
import type { Layer } from "../../model/settings.js";
import { DEFAULT_PARTS } from "./default-parts.js";
import { checkFormula } from "./formula/check.js";

interface ScoreSettings {
  readonly model: string;
  readonly parts: Readonly<Record<string, string>>;
}

/** An analysis holds a series for each part of each player. */
const MOST_PARTS = 100;

export function checkStandingsRules(
  { model, parts }: ScoreSettings,
  presets: () => Layer<ScoreSettings>[],
): Diagnostic[] {
  const at = { path: "standings.parts" };
  const entries = Object.entries(parts);
  if (entries.length > MOST_PARTS)
    return [
      error("bad-value", `standings.parts has ${entries.length} parts; the limit is ${MOST_PARTS}.`, at),
    ];
  const found = entries.flatMap(([name, text]) =>
    checkFormula(text).diagnostics.map(({ code, message, at: { column } = {} }) => {
      const path = `${at.path}.${name}`;
      return error(code, `${path}, column ${column ?? 1}: ${message}`, { path, column });
    }),
  );
  if (model === "formula" && entries.length === 0)
    found.push(warning("no-parts", "standings.parts is empty, so every score is 0.", at));
  const stock = () => [DEFAULT_PARTS, ...presets().map((preset) => preset.parts)];
  if (
    model !== "formula" &&
    entries.length > 0 &&
    !stock().some((own) => JSON.stringify(own) === JSON.stringify(parts))
  ) {
    const message = `standings.parts is not used, since standings.model is "${model}". Set it to "formula".`;
    found.push(warning("unused-parts", message, at));
  }
  return found;
}
