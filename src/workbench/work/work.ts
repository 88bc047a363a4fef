// Everything that the user has put into the page, as plain data. Views show it, and keep none of their own.
import * as z from "zod/mini";
import type { Civ4File } from "../../games/civ4/reader/index.js";
import type { Diagnostic } from "../../model/diagnostics.js";
import { isSettings } from "../../model/shape.js";
import type { Rules } from "../../rules/rules.js";
import { unpack } from "../base64.js";
import { Staged } from "../try/staged.js";

const text = z.string();
const listOf = <Item extends z.ZodMiniType>(item: Item) => z.readonly(z.array(item));
const path = listOf(text);
const diagnostics = listOf(z.custom<Diagnostic>(isSettings));
/** Checked whenever they are used, since that depends on the match. */
const rules = z.custom<Rules>(isSettings);

/** A preset or a rule file, and what to call it on the page. */
export const RuleLayer = z.object({
  name: text,
  rules,
  /** A dropped file's own bytes and their encoding, what its reader said, and the names of the files that it includes. */
  file: z.optional(
    z.object({
      packed: text,
      encoding: z.optional(text),
      notes: diagnostics,
      includes: z.optional(listOf(text)),
    }),
  ),
});
export type RuleLayer = z.output<typeof RuleLayer>;

const Tuning = z.object({
  /** Lowest first. */
  layers: listOf(RuleLayer),
  /** What was changed in the forms. It lies on top. */
  edits: rules,
  /** Factions and the like that are taken out of the layers, which an edit on top could not do. */
  removed: listOf(path),
  /** Which of those live on in the edits under another name, so that a file keeps their lines and comments. */
  renamed: z._default(listOf(z.object({ from: path, to: path })), []),
  /** Layers of the command line that are not wanted, as JSON. */
  dismissed: listOf(text),
});
export type Tuning = z.output<typeof Tuning>;

/** What was typed into a setting, and is not yet all in force. */
const Draft = z.object({
  path,
  /** Text, or the name and the formula of each part of the score. */
  typed: z.union([text, listOf(z.readonly(z.tuple([text, text])))]),
  problem: text,
  /** A sound value that the other settings do not allow. It takes effect once they do. */
  waiting: z.optional(z.unknown()),
});
export type Draft = z.output<typeof Draft>;

/** The rest of it may be `null` or left out. */
const Civ4Outline = z.object({
  kind: z.enum(["save", "map"]),
  turn: z.number(),
  rules,
  players: listOf(z.object({ id: text, name: text })),
  diagnostics,
});

/** A save or a map, for the Civ4 calculator. */
const Civ4Reading = z.object({
  name: text,
  file: z.custom<Civ4File>((file) => z.safeParse(Civ4Outline, file).success),
  /** For reading it again under other rules. */
  packed: z.optional(text),
});
export type Civ4Reading = z.output<typeof Civ4Reading>;

/** With an `earlier` save of the same game, to measure growth from. */
const Civ4Source = z.extend(Civ4Reading, { earlier: z.optional(Civ4Reading) });
export type Civ4Source = z.output<typeof Civ4Source>;

const Milestone = z.object({ turn: text, population: text, income: text, military: text, research: text });
export type Milestone = z.output<typeof Milestone>;

const amount = z.optional(z.number());
const CurveRow = z.object({
  turn: z.number(),
  population: amount,
  income: amount,
  military: amount,
  research: amount,
});

/** A table of curves, for the GalCiv II calculator. */
const CurveTable = z.object({
  name: text,
  players: listOf(z.object({ id: text, name: text, turns: listOf(CurveRow) })),
  /** The names of all its columns. */
  statistics: listOf(text),
  /** What its reader said. */
  notes: diagnostics,
});
export type CurveTable = z.output<typeof CurveTable>;

/** What each tab has for itself. Every field has a default, so that work from before it was added still opens. */
const OF_A_TAB = {
  civ4: z._default(z.nullable(Civ4Source), null),
  table: z._default(z.nullable(CurveTable), null),
  /** The calculators' fields, as typed or chosen. */
  typed: z._default(z.record(text, text), {}),
  /** The GalCiv II calculator's rows, once they are not the example's. */
  milestones: z._default(z.nullable(listOf(Milestone)), null),
  staged: z._default(Staged, { kills: [], acts: [] }),
};

const Work = z.object({ tuning: Tuning, drafts: listOf(Draft), ...OF_A_TAB });
export type Work = z.output<typeof Work>;

export const NO_TUNING: Tuning = { layers: [], edits: {}, removed: [], renamed: [], dismissed: [] };
export const NO_WORK: Work = z.parse(Work, { tuning: NO_TUNING, drafts: [] });

/** What the tabs share from one work, and what a tab has for itself from another. */
export function joinWork(shared: Work, ofTab: Work): Work {
  return { ...shared, ...Object.fromEntries(Object.entries(ofTab).filter(([field]) => field in OF_A_TAB)) };
}

/** A save has passwords in it, so only what it gave the calculator may be stored. */
export function withoutSaves({ civ4, ...rest }: Work): Work {
  const bare = ({ name, file, packed }: Civ4Reading) =>
    file.kind === "save" ? { name, file } : { name, file, packed };
  return {
    ...NO_WORK,
    ...rest,
    civ4: civ4 && { ...bare(civ4), earlier: civ4.earlier && bare(civ4.earlier) },
  };
}

/** Nothing, unless all of it can be read. */
export function parseWork(json: string): Work | undefined {
  try {
    const work = z.parse(Work, JSON.parse(json));
    for (const file of [work.civ4, ...work.tuning.layers.map((layer) => layer.file)])
      if (file?.packed !== undefined) unpack(file.packed);
    return work;
  } catch {
    return undefined;
  }
}
