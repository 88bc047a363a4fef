// VictorySystem.ini of The Battle for Middle-earth. No package reads this dialect: it has blocks instead of
// sections, its own numbers, and a preprocessor.
import { locate, type Place, quote, refuse } from "../../../model/diagnostics.js";
import { didYouMean, spelt } from "../../../model/spelling.js";
import type { Rules } from "../../rule-layer.js";
import type { LayerBuilder } from "../../../formats/rules/layer-builder.js";
import { problemsIn } from "../../../formats/problems.js";
import { type IniLine, type IniOptions, iniLines } from "./ini-lines.js";
import { IniNumbers } from "./ini-numbers.js";

const SYSTEM = "VictorySystemData";
export const FACTION = "FactionVictoryData";
export const KEYWORDS = [SYSTEM, FACTION] as const;
export type Keyword = (typeof KEYWORDS)[number];

const SYSTEM_FIELDS = new Map([
  ["CellSize", "cellSize"],
  ["ScalePerLogicFrame", "scalePerFrame"],
  ["SubtractPerLogicFrame", "subtractPerFrame"],
  ["CellBonusRadius", "bonusRadius"],
] as const);
const FACTION_FIELDS = new Map([
  ["AllyDeathScaleFactor", "deathFactor"],
  ["EnemyKillScaleFactor", "killFactor"],
  ["VictoryThreshold", "threshold"],
  ["MapToCellVictoryRatio", "cellRatio"],
  ["MajorUnitValue", "majorUnitValue"],
] as const);
const FACTION_NAMES = new Map([...FACTION_FIELDS].map(([name, key]) => [key, name]));
export const FIELDS: Record<Keyword, ReadonlyMap<string, string>> = {
  [SYSTEM]: SYSTEM_FIELDS,
  [FACTION]: FACTION_FIELDS,
};

/** The game checks no ranges, so a value beyond these is brought within them rather than refused. */
const RANGES: Partial<Record<string, readonly [number, number]>> = {
  cellSize: [0, Infinity],
  scalePerFrame: [0, 1],
  subtractPerFrame: [0, Infinity],
  bonusRadius: [1, Infinity],
};

const SECTION = "victoryCells";

interface Block {
  readonly keyword: Keyword;
  /** The path of the group that its fields go to. */
  readonly keys: readonly string[];
  readonly at: Place;
}

const homeOf = (field: string) => KEYWORDS.find((keyword) => spelt(field, FIELDS[keyword].keys()));

export function readIni(text: string, builder: LayerBuilder, options: IniOptions): void {
  const defines = options.defines ?? new Map<string, string>();
  const earlierDefines = defines.size;
  const lines = iniLines(text, builder, { ...options, defines });
  const numbers = new IniNumbers(defines);
  const isOurs = ({ tokens: [word = ""] }: IniLine) => spelt(word, KEYWORDS) ?? homeOf(word);
  // A file such as GameData.ini is given for its defines alone, and its blocks are skipped like any others.
  if (!builder.failed && defines.size === earlierDefines && !lines.some(isOurs)) {
    if (lines[0])
      refuse(
        "not-rules",
        `This is not JSON, defines XML, or an INI file with a ${SYSTEM} or ${FACTION} block.`,
        lines[0].at,
      );
    builder.warn("no-rules", "The file sets nothing.", builder.at());
  }

  let block: Block | undefined;
  let skipping = false;
  const leftOpen = ({ keyword, at }: Block) =>
    builder.error("missing-end", `This ${keyword} block has no End.`, at);
  for (const line of lines) {
    const [word = ""] = line.tokens;
    const keyword = spelt(word, KEYWORDS);
    if (keyword) {
      if (block) leftOpen(block);
      block = openBlock(keyword, line, builder);
      skipping = false;
    } else if (block && word.toLowerCase() === "end") block = undefined;
    else if (block) readField(block, line, numbers, builder);
    else if (!skipping || (/victory/i.test(word) && didYouMean(word, KEYWORDS)))
      skipping = reportStray(line, builder);
  }
  if (block) leftOpen(block);
}

function checkCase(token: string, word: string, at: Place, builder: LayerBuilder): void {
  if (token !== word) builder.warn("wrong-case", `The game knows ${quote(token)} only as ${word}.`, at);
}

/** The path of the group that a block's fields go to. */
export function blockKeysOf(keyword: Keyword, name = "default"): string[] {
  return keyword === SYSTEM || spelt(name, ["default"]) ? [SECTION] : [SECTION, "factions", name];
}

function openBlock(
  keyword: Keyword,
  { tokens: [word = "", name, ...rest], at }: IniLine,
  builder: LayerBuilder,
): Block {
  checkCase(word, keyword, at, builder);
  if (name === undefined)
    builder.error(
      "missing-name",
      `${keyword} needs a name, such as ${keyword === SYSTEM ? "default" : "Gondor"}.`,
      at,
    );
  if (rest.length > 0)
    builder.warn("ignored-text", `${quote(rest.join(" "))} after the name is ignored.`, at);
  const keys = blockKeysOf(keyword, name);
  if (name?.toLowerCase() === "__proto__")
    builder.error("bad-key", `"__proto__" cannot be a faction. Choose another name.`, at);
  // The file's numbers mean what they do in the game, whichever preset lies below.
  if (keyword === FACTION) builder.set([SECTION, "weigh"], "count", { key: at });
  if (keys.length > 1) {
    builder.set([SECTION, "factionsInherit"], false, { key: at });
    builder.group(keys);
    builder.places.set(keys.join("."), { key: at, keyNames: FACTION_NAMES });
  }
  return { keyword, keys, at };
}

/** Without a hint, it lists the block's fields. */
export function notAField(word: string, keyword: Keyword, hint: string): string {
  const remedy = hint || ` Its fields are ${[...FIELDS[keyword].keys()].join(", ")}.`;
  return `${quote(word)} is not a field of ${keyword}.${remedy}`;
}

function readField(
  { keyword, keys }: Block,
  { tokens, at }: IniLine,
  numbers: IniNumbers,
  builder: LayerBuilder,
): void {
  const [word = "", ...value] = tokens;
  const fields = FIELDS[keyword];
  const name = spelt(word, fields.keys());
  const key = fields.get(name ?? "");
  if (name === undefined || key === undefined) {
    const home = homeOf(word);
    const hint = home ? ` Move it to a ${home} block.` : didYouMean(word, [...fields.keys(), "End"]);
    builder.error("unknown-field", notAField(word, keyword, hint), at);
    return;
  }
  checkCase(word, name, at, builder);
  if (value.length === 0) {
    builder.error("missing-value", `${name} has no value. Give it a number.`, at);
    return;
  }
  try {
    const given = numbers.read(value, (message) => builder.warn("ignored-text", `${name}: ${message}`, at));
    const [least, most] = RANGES[key] ?? [-Infinity, Infinity];
    const kept = Math.min(most, Math.max(least, given));
    if (kept !== given) builder.warn("clamped", `${name} is ${given}, and is taken as ${kept}.`, at);
    builder.set([...keys, key], kept, { key: at, name });
    if (key === "cellSize") builder.set([SECTION, "cellUnit"], "map", { key: at });
  } catch (thrown) {
    for (const found of locate(problemsIn(thrown), at))
      builder.report({ ...found, message: `${name}: ${found.message}` });
  }
}

/** Returns whether to skip to the next known block. Other blocks can nest, so the next `End` may not be theirs. */
function reportStray({ tokens: [word = ""], at }: IniLine, builder: LayerBuilder): boolean {
  if (word.toLowerCase() === "end") {
    builder.error("stray-end", "This End closes nothing. Remove it.", at);
    return false;
  }
  const home = homeOf(word);
  const hint = didYouMean(word, KEYWORDS);
  if (home) builder.error("stray-field", `${word} is outside any block. Move it into a ${home} block.`, at);
  else if (hint) builder.error("unknown-block", `${quote(word)} is not a block.${hint}`, at);
  else
    builder.warn(
      "unknown-block",
      `${quote(word)} is no part of the victory system. It is skipped, with all up to the next ${SYSTEM} or ${FACTION}.`,
      at,
    );
  return true;
}

/** Whether a block can be called so. */
export function isFactionName(name: string): boolean {
  return /^(?!default$|__proto__$)(?!.*(--|\/\/))[^\s=;\0]{1,200}$/i.test(name);
}

/** Writes what the dialect can hold with the same meaning, and leaves out the rest. */
export function formatIni({ victoryCells: rules = {} }: Rules): string {
  const blockOf = (head: string, fields: readonly (readonly [string, number | undefined])[]) => {
    const rows = fields.flatMap(([name, value]) => (value === undefined ? [] : [`  ${name} = ${value}\n`]));
    return rows.length === 0 ? "" : `\n${head}\n${rows.join("")}End\n`;
  };
  const system = {
    ...rules,
    cellSize: rules.cellUnit === "plots" ? undefined : (rules.cellSize ?? undefined),
  };
  const own = Object.entries(rules.factions ?? {})
    .filter(([name]) => isFactionName(name))
    .map(([name, faction]) => [name, rules.factionsInherit ? { ...rules, ...faction } : faction] as const);
  // Any faction's block would make the rules count deaths.
  const factions = (rules.weigh ?? "count") === "count" ? [["Default", rules] as const, ...own] : [];
  return [
    "; VictorySystem.ini, written by warscore\n",
    blockOf(
      `${SYSTEM} default`,
      [...SYSTEM_FIELDS].map(([name, key]) => [name, system[key]]),
    ),
    ...factions.map(([side, faction]) =>
      blockOf(
        `${FACTION} ${side}`,
        [...FACTION_FIELDS].map(([name, key]) => [name, faction?.[key]]),
      ),
    ),
  ].join("");
}
