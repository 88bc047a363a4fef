// The two files that modders edit. rules.json says who has won a fight, and rewards.json what they get for it.
import { InputError, type Rules, resolveRules } from "warscore";
import { checkRewards, type Rewards } from "../../../src/games/0ad/rewards.js";

export const FOLDER = "simulation/data/warscore";

/** A plot is three of the game's squares of 8 m across, which is what one claim covers. */
export const PLOT_METRES = 24;
const FIXED = {
  plotSize: 8,
  influence: { enabled: true, plotScale: 3, ownership: "culture", emission: false, sieges: false },
} as const;
/** Over the `0ad` preset, under which culture does not move. Ground follows from who won, so it cannot decide that. */
const BASE: Rules = {
  battles: { groundPercent: 0 },
  influence: { transfers: true, radius: 1, fadePercent: 2 },
};

const KEYS = ["$schema", "extends", "battles", "victoryCells", "influence"];
/** In plots. Every plot within it is looked at for every kill. */
const MOST_RADIUS = 4;

export interface ModRules extends Rewards {
  readonly layers: readonly Rules[];
}

/** Gives a file's JSON, or `undefined` if it is missing or is not JSON. */
type ReadJson = (path: string) => unknown;

/** The rules, or every problem of both files as a sentence that names its file. */
export function readModRules(readJson: ReadJson): ModRules | { readonly problems: string[] } {
  const problems: string[] = [];
  function read<Checked>(name: string, check: (written: unknown) => Checked): Checked | undefined {
    const path = `${FOLDER}/${name}`;
    try {
      const written = readJson(path);
      if (written !== undefined) return check(written);
      refuse([
        "It is missing, or is not strict JSON in UTF-8: the game takes no comments and no comma before a }.",
      ]);
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      for (const { severity, message } of thrown.diagnostics)
        if (severity === "error") problems.push(`${path}: ${message}`);
    }
    return undefined;
  }
  const [layers, rewards] = [read("rules.json", checkLayers), read("rewards.json", checkRewards)];
  return layers && rewards ? { layers, ...rewards } : { problems };
}

export const resolved = (layers: readonly Rules[]) => resolveRules(layers, { game: "0ad" }).rules;

/** A setting that the mod would pass over is refused, so that no edit is without effect in silence. */
function checkLayers(written: unknown): Rules[] {
  if (typeof written !== "object" || written === null || Array.isArray(written))
    refuse(["The rules must be an object, in { }."]);
  const own = written as Rules;
  const layers = [BASE, own, FIXED];
  const { influence, battles } = resolved(layers);
  const problems = Object.keys(own)
    .filter((key) => !KEYS.includes(key))
    .map((key) => `The mod does not use "${key}". It reads battles, victoryCells and influence.`);
  for (const [key, value] of Object.entries(FIXED.influence))
    if ((own.influence?.[key as keyof typeof FIXED.influence] ?? value) !== value)
      problems.push(`influence.${key} is always ${JSON.stringify(value)} in the mod. Take it out.`);
  if (influence.radius > MOST_RADIUS)
    problems.push(`influence.radius is ${influence.radius}; in the mod it must be at most ${MOST_RADIUS}.`);
  if (battles.groundPercent !== 0)
    problems.push("battles.groundPercent must be 0 in the mod, where ground follows from who won.");
  if (problems.length > 0) refuse(problems);
  return layers;
}

function refuse(messages: readonly string[]): never {
  throw new InputError(messages.map((message) => ({ severity: "error", code: "bad-rules", message })));
}
