// A replay's commands.txt: a line of the match's settings, then each turn's orders, with hashes in a networked game.
import * as z from "zod/mini";
import { refuse } from "../../../model/diagnostics.js";
import { parseOrRefuse } from "../../../model/schema-errors.js";
import { numberIn } from "../../../model/settings.js";

const modSchema = z.object({
  /** The name of its folder. The game itself is `public`. */
  mod: z.string(),
  name: z.optional(z.string()),
  version: z.string(),
  /** It claims to leave the simulation alone. */
  ignoreInCompatibilityChecks: z.optional(z.boolean()),
});
export type ReplayMod = z.output<typeof modSchema>;

export interface Commands {
  /** All of the first line. */
  readonly attributes: Readonly<Record<string, unknown>>;
  readonly mods: readonly ReplayMod[];
  /** In seconds since 1970. */
  readonly timestamp: number | undefined;
  /** The lines of its whole turns. A game that crashed leaves half of one more. */
  readonly turns: readonly string[];
  readonly lastTick: number;
}

const attributesSchema = z.object({
  timestamp: z.optional(numberIn({ max: 1e11 })),
  mods: z.array(modSchema),
});

export function parseCommands(text: string): Commands {
  const all = text.split(/\r\n?|\n/);
  const firstLine = 1 + all.findIndex((line) => line.trim() !== "");
  const lines = all.slice(firstLine);
  const attributes = attributesOf(all[firstLine - 1]?.trimStart() ?? "");
  const version = attributes.engine_version;
  if (typeof version === "string" && /^0\.0\.(1?\d|2[0-5])\b/.test(version))
    refuse("other-version", `This replay is from 0 A.D. ${version}. The recorder needs 0.0.26 or later.`);
  const { mods, timestamp } = parseOrRefuse(attributesSchema, attributes, "The first line");

  let [whole, lastTick, turnTicks, turnCount] = [0, 0, 0, 0];
  for (const [index, line] of lines.entries()) {
    const turn = /^turn (\d+) (\d{1,6})\s*$/.exec(line);
    if (turn) {
      checkTurn(Number(turn[1]), turnCount++, firstLine + 1 + index);
      turnTicks = Number(turn[2]);
    } else if (line.trim() === "end") [whole, lastTick, turnTicks] = [index + 1, lastTick + turnTicks, 0];
    else if (index === whole && /^hash(-quick)? \w{32}\s*$/.test(line)) whole++;
  }
  if (lastTick === 0) refuse("no-turns", "This replay has no turns: the match was left before it began.");
  return { attributes, mods, timestamp, turns: lines.slice(0, whole), lastTick };
}

/** A replay holds no state, so it can be played only from its first turn, and only straight on. */
function checkTurn(turn: number, expected: number, line: number): void {
  if (turn === expected) return;
  const cause =
    expected === 0
      ? `This replay begins at turn ${turn}: whoever saved it joined late, or rejoined. Use the host's replay.`
      : turn < expected
        ? `Turn ${turn} follows turn ${expected - 1}, as after a quick-load. The game cannot replay that. To use the match up to there, cut a copy off before this line.`
        : `Turn ${turn} follows turn ${expected - 1}, so part of this replay is missing.`;
  refuse("broken-replay", cause, { line });
}

function attributesOf(line: string): Record<string, unknown> {
  if (!line.startsWith("start {"))
    refuse("not-a-replay", "This is not a 0 A.D. replay. Give a replay's folder, or the commands.txt in it.");
  try {
    return JSON.parse(line.slice("start ".length)) as Record<string, unknown>;
  } catch {
    return refuse("bad-json", "The match's settings are cut short or damaged.", { line: 1 });
  }
}

export function formatCommands({ attributes, mods, turns }: Commands): string {
  return [`start ${JSON.stringify({ ...attributes, mods })}`, ...turns, ""].join("\n");
}
