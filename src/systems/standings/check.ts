// Problems of the standings' rules that no one setting shows.
import { type Diagnostic, error, warning } from "../../model/diagnostics.js";
import type { Layer } from "../../model/settings.js";
import { checkFormula } from "./formula/check.js";

interface ScoreSettings {
  readonly model: string;
  readonly parts: Readonly<Record<string, string>>;
}

/** An analysis holds a series for each part of each player. */
const MOST_PARTS = 100;

/** Rule files that earlier releases wrote hold these, whatever their model. */
const FORMER_DEFAULT = {
  destroyed: "killedValue",
  lost: "-lostValue / 2",
  land: "land",
  battles: "5 * battlesWon",
};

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
  const stock = () => [FORMER_DEFAULT, ...presets().map((preset) => preset.parts)];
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
