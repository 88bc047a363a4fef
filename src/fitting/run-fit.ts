// Reads a folder for `fit`: a sample of it to find the statistics, and then all of it for the terms.
import { isDeepStrictEqual } from "node:util";
import { counted } from "../export/text.js";
import { locateError, quote, refuse } from "../model/diagnostics.js";
import type { Settings } from "../model/shape.js";
import type { Rules } from "../rules/rules.js";
import type { OddsModel } from "../systems/odds/settings.js";
import { checkFormula } from "../systems/standings/formula/check.js";
import { withoutCopies } from "../tournament/copies.js";
import { type FolderOptions, readFiles } from "../tournament/read-files.js";
import type { StoredFile } from "../tournament/stored-file.js";
import { NO_MATCHES, walk } from "../tournament/walk.js";
import { readingOf } from "../tournament/worker-setup.js";
import { groupBy } from "../model/group-by.js";
import type { SampledMatch } from "./sampled-match.js";
import { type Evidence, FEWEST_MATCHES, learn } from "./learn.js";
import { rulesBehind } from "./model-file.js";
import { type Formulas, proposeTerms, SURVEY } from "./propose.js";

/** Files that were of no use, for one reason. */
export interface LeftOut {
  readonly reason: string;
  readonly files: number;
  readonly first: string;
}

export interface FitReport extends Evidence {
  readonly matches: number;
  readonly leftOut: readonly LeftOut[];
  /** The positions of those matches that were passed over because a term had no answer, and the first reason. */
  readonly unanswered: { readonly positions: number; readonly reason: string } | null;
  /** How many matches had other rules than most, and were read under those of most. */
  readonly overruled: number;
  /** Those of the user's own terms that got no weight. */
  readonly idleTerms: readonly string[];
  readonly model: OddsModel;
}

const SURVEYED_FILES = 200;
const MOST_REASONS = 5;

/** With no `terms`, they are proposed. */
export async function runFit(options: FolderOptions, terms: Formulas): Promise<FitReport> {
  const { folder } = options;
  const files = walk(folder, await readingOf(options));
  try {
    const formulas = terms.size > 0 ? terms : await propose(files, options);
    const { matches, leftOut, rules, overruled } = await readAlike(files, options, formulas);
    checkEnough(matches.length, leftOut);
    const { model, evidence } = learn(matches, formulas, terms.size > 0);
    const ruled = Object.values(model.terms)
      .flatMap(({ formula }) => checkFormula(formula).statistics)
      .filter((name) => matches.some((match) => match.ruled.includes(name)));
    const faults = matches.flatMap((match) => match.faults);
    return {
      ...{ matches: matches.length, leftOut, overruled },
      unanswered: faults[0] ? { positions: faults.length, reason: faults[0] } : null,
      idleTerms: [...terms.keys()].filter((name) => !Object.hasOwn(model.terms, name)),
      ...evidence,
      model: ruled.length > 0 ? { ...model, rules: rulesBehind(ruled, rules) } : model,
    };
  } catch (thrown) {
    throw locateError(thrown, { file: folder });
  }
}

async function propose(files: readonly StoredFile[], options: FolderOptions): Promise<Formulas> {
  // Where most files hold no match, the sample is made denser.
  for (let stride = Math.ceil(files.length / SURVEYED_FILES); ; stride = Math.ceil(stride / 4)) {
    const sample = files.filter((_, index) => index % stride === 0);
    const { matches, leftOut } = await read(sample, options, SURVEY);
    if (matches.length < 2 * FEWEST_MATCHES && stride > 1) continue;
    checkEnough(matches.length, leftOut);
    const formulas = proposeTerms(matches);
    if (formulas.size > 0) return formulas;
    refuse(
      "no-statistics",
      "The matches hold no statistics, deaths or cities to learn from. Give each player's numbers in stats events.",
    );
  }
}

/** A model's file lays its rules over a log's own. So where the logs' differ, all are read again under the commonest. */
async function readAlike(files: readonly StoredFile[], options: FolderOptions, formulas: Formulas) {
  const first = await read(files, options, formulas);
  const ruled = first.matches.filter((match) => match.ruled.length > 0);
  const [commonest = []] = bySize(groupBy(ruled, ({ rules }) => JSON.stringify(rules)));
  // A match that supplies some of the statistics itself has only some of the sections.
  const rules = [...ruled, ...commonest].reduce<Settings>((all, match) => ({ ...all, ...match.rules }), {});
  const overruled = ruled.filter((match) => !isDeepStrictEqual({ ...rules, ...match.rules }, rules)).length;
  const layers = [...options.rules, rules as Rules];
  return {
    ...(overruled > 0 ? await read(files, { ...options, rules: layers }, formulas) : first),
    rules,
    overruled,
  };
}

/** The result does not depend on the order in which the workers finish. */
async function read(files: readonly StoredFile[], options: FolderOptions, formulas: Formulas) {
  const terms = Object.fromEntries([...formulas].map(([name, formula]) => [name, { formula, weights: [0] }]));
  const forAnyMatch = { game: null, clock: "ticks", lineups: [], factions: null, beginsBy: 0 } as const;
  const rules = [...options.rules, { odds: { model: { ...forAnyMatch, times: [0], terms } } }];
  const usable: SampledMatch[] = [];
  const useless: { file: string; reason: string }[] = [];
  await readFiles<SampledMatch>(files, { ...options, rules }, (file, result) => {
    if (!result) return;
    if (!result.ok) useless.push({ file, reason: result.error.message.replace(/\.$/, "") });
    else if (result.positions.length === 0) useless.push({ file, reason: result.flaw });
    // The players' statistics are most of a match's size, and are only needed to propose terms.
    else usable.push(formulas === SURVEY ? result : { ...result, supplied: [] });
  });
  const [commonest = [], ...others] = bySize(
    groupBy(usable.sort(byFile), ({ game, clock }) => JSON.stringify([game, clock])),
  );
  for (const { file, game, clock } of others.flat())
    useless.push({ file, reason: `it is of another game or clock than most (${quote(game)}, in ${clock})` });
  // A copy among the matches left out would flatter the model.
  const originals = withoutCopies(commonest);
  const matches = commonest.filter((match) => originals.has(match));
  for (const match of commonest)
    if (!originals.has(match)) useless.push({ file: match.file, reason: "it is a copy of another" });
  const leftOut = bySize(groupBy(useless.sort(byFile), ({ reason }) => reason)).flatMap((own): LeftOut[] =>
    own.slice(0, 1).map(({ reason, file }) => ({ reason, files: own.length, first: file })),
  );
  return { matches, leftOut };
}

function checkEnough(matches: number, leftOut: readonly LeftOut[]): void {
  if (matches >= FEWEST_MATCHES) return;
  if (matches === 0 && leftOut.length === 0) refuse("no-matches", NO_MATCHES);
  const reasons = leftOut.length > 0 ? ` Left out: ${reasonsOf(leftOut).join("; ")}.` : "";
  refuse(
    "too-few-matches",
    `It has ${counted(matches, "match", "matches")} to learn from, and a model takes at least ${FEWEST_MATCHES}.${reasons}`,
  );
}

/** `a.jsonl and 3 more: it names no winner`. */
export function reasonsOf(leftOut: readonly LeftOut[]): string[] {
  const rest = leftOut.slice(MOST_REASONS).reduce((count, { files }) => count + files, 0);
  const reasons = leftOut
    .slice(0, MOST_REASONS)
    .map(({ reason, files, first }) => `${first}${files > 1 ? ` and ${files - 1} more` : ""}: ${reason}`);
  return rest > 0 ? [...reasons, `${counted(rest, "file")} for other reasons`] : reasons;
}

function byFile(a: { file: string }, b: { file: string }): number {
  return a.file < b.file ? -1 : 1;
}

function bySize<T>(groups: Map<unknown, T[]>): T[][] {
  return [...groups.values()].sort((a, b) => b.length - a.length);
}
