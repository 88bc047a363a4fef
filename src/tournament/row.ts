// A row of a results file. Rows are stored, so a later release must read these, and may only add to them.
import * as z from "zod/mini";

/** The version of rows. Its key is not `warscore`, so that a row is never taken for the header of a match log. */
export const ROW_FORMAT = 1;

const text = z.nullable(z.string());
const texts = z.array(z.string());

const playerSchema = z.object({
  id: z.string(),
  name: z.string(),
  account: text,
  team: text,
  faction: text,
  result: z.enum(["win", "loss", "tie", "unknown"]),
  place: z.nullable(z.number()),
  score: z.nullable(z.number()),
  battlesWon: z.number(),
});

const battleSchema = z.object({
  start: z.number(),
  end: z.number(),
  at: z.readonly(z.tuple([z.number(), z.number()])),
  value: z.number(),
  /** By name, since barbarians fight too and are not among `players`. The side that did best comes first. */
  sides: z.array(texts),
  draw: z.boolean(),
  /** "Ada's team beat Bo". An earlier release's row has none. */
  text: z.optional(z.string()),
  /** Of its start, where the match has a calendar. */
  year: z.optional(z.number()),
});

const matchSchema = z.object({
  /** These two are its `Identity`. */
  id: z.string(),
  trail: z.optional(z.string()),
  game: text,
  title: text,
  playedAt: text,
  clock: z.enum(["ticks", "turns"]),
  ticksPerSecond: z.number(),
  start: z.number(),
  end: z.number(),
  victory: text,
  players: z.array(playerSchema),
  battleCount: z.number(),
  bestBattles: z.array(battleSchema),
  /** The team with the highest score that far into the match; nobody in a tie. */
  leaders: z.array(z.object({ percent: z.number(), players: texts })),
  /** These two are left out of a match without odds, and of a row from before there were any. */
  drama: z.optional(z.number()),
  /** The winner's lowest chance, if it was below an even share. */
  comeback: z.optional(z.number()),
});

const common = { file: z.string(), warscoreBatch: z.literal(ROW_FORMAT), rulesId: z.string() };

export const rowSchema = z.union([
  z.object({
    ...common,
    ok: z.literal(true),
    match: matchSchema,
    warnings: texts,
    /** Of the file's bytes. An earlier release's row has none. */
    digest: z.optional(z.string()),
  }),
  z.object({ ...common, ok: z.literal(false), error: z.object({ code: z.string(), message: z.string() }) }),
]);

export type Row = z.output<typeof rowSchema>;
export type MatchRow = Extract<Row, { ok: true }>;
export type RowMatch = MatchRow["match"];
export type RowBattle = RowMatch["bestBattles"][number];

/** What became of a file: the part of its row that a worker gives. */
export type FileResult = Pick<MatchRow, "ok" | "match" | "warnings" | "digest"> | Failure;
export type Failure = Pick<Extract<Row, { ok: false }>, "ok" | "error">;

export function failure(code: string, message: string): Failure {
  return { ok: false, error: { code, message } };
}
