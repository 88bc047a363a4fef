// VictorySystem.ini of The Battle for Middle-earth. No package reads this dialect: it has blocks instead of
// sections, its own numbers, and a preprocessor.
import { InputError, locate, type Place, quote, refuse } from "../../../model/diagnostics.js";
import { didYouMean } from "../../../model/spelling.js";
import type { Rules } from "../../../rules/rules.js";
import type { Draft } from "../../../formats/rules/layer-builder.js";
import { type IniLine, type IniOptions, iniLines } from "./ini-lines.js";
import { IniNumbers } from "./ini-numbers.js";

const SYSTEM = "VictorySystemData";
const FACTION = "FactionVictoryData";
const KEYWORDS = [SYSTEM, FACTION] as const;
type Keyword = (typeof KEYWORDS)[number];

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
const FIELDS: Record<Keyword, ReadonlyMap<string, string>> = {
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

function spelt<Word extends string>(token: string, words: Iterable<Word>): Word | undefined {
  const lower = token.toLowerCase();
  return [...words].find((word) => word.toLowerCase() === lower);
}

const homeOf = (field: string) => KEYWORDS.find((keyword) => spelt(field, FIELDS[keyword].keys()));

export function readIni(text: string, draft: Draft, options: IniOptions): void {
  const defines = options.defines ?? new Map<string, string>();
  const earlierDefines = defines.size;
  const lines = iniLines(text, draft, { ...options, defines });
  const numbers = new IniNumbers(defines);
  const isOurs = ({ tokens: [word = ""] }: IniLine) => spelt(word, KEYWORDS) ?? homeOf(word);
  // A file such as GameData.ini is given for its defines alone, and its blocks are skipped like any others.
  if (!draft.failed && defines.size === earlierDefines && !lines.some(isOurs)) {
    if (lines[0])
      refuse(
        "not-rules",
        `This is not JSON, defines XML, or an INI file with a ${SYSTEM} or ${FACTION} block.`,
        lines[0].at,
      );
    draft.warn("no-rules", "The file sets nothing.", draft.at());
  }

  let block: Block | undefined;
  let skipping = false;
  const leftOpen = ({ keyword, at }: Block) =>
    draft.error("missing-end", `This ${keyword} block has no End.`, at);
  for (const line of lines) {
    const [word = ""] = line.tokens;
    const keyword = spelt(word, KEYWORDS);
    if (keyword) {
      if (block) leftOpen(block);
      block = openBlock(keyword, line, draft);
      skipping = false;
    } else if (block && word.toLowerCase() === "end") block = undefined;
    else if (block) readField(block, line, numbers, draft);
    else if (!skipping || (/victory/i.test(word) && didYouMean(word, KEYWORDS)))
      skipping = reportStray(line, draft);
  }
  if (block) leftOpen(block);
}

function checkCase(token: string, word: string, at: Place, draft: Draft): void {
  if (token !== word) draft.warn("wrong-case", `The game knows ${quote(token)} only as ${word}.`, at);
}

function openBlock(
  keyword: Keyword,
  { tokens: [word = "", name, ...rest], at }: IniLine,
  draft: Draft,
): Block {
  checkCase(word, keyword, at, draft);
  if (name === undefined)
    draft.error(
      "missing-name",
      `${keyword} needs a name, such as ${keyword === SYSTEM ? "default" : "Gondor"}.`,
      at,
    );
  if (rest.length > 0) draft.warn("ignored-text", `${quote(rest.join(" "))} after the name is ignored.`, at);
  const side = name?.toLowerCase() ?? "default";
  const keys = keyword === SYSTEM || side === "default" ? [SECTION] : [SECTION, "factions", side];
  if (side === "__proto__")
    draft.error("bad-key", `"__proto__" cannot be a faction. Choose another name.`, at);
  // The file's numbers mean what they do in the game, whichever preset lies below.
  if (keyword === FACTION) draft.set([SECTION, "weigh"], "count", { key: at });
  if (keys.length > 1) {
    draft.set([SECTION, "factionsInherit"], false, { key: at });
    draft.group(keys);
    draft.places.set(keys.join("."), { key: at, keyNames: FACTION_NAMES });
  }
  return { keyword, keys, at };
}

function readField({ keyword, keys }: Block, line: IniLine, numbers: IniNumbers, draft: Draft): void {
  const {
    tokens: [word = "", ...value],
    at,
  } = line;
  const fields = FIELDS[keyword];
  const name = spelt(word, fields.keys());
  const key = fields.get(name ?? "");
  if (name === undefined || key === undefined) {
    const home = homeOf(word);
    const hint = home ? ` Move it to a ${home} block.` : didYouMean(word, [...fields.keys(), "End"]);
    const remedy = hint || ` Its fields are ${[...fields.keys()].join(", ")}.`;
    draft.error("unknown-field", `${quote(word)} is not a field of ${keyword}.${remedy}`, at);
    return;
  }
  checkCase(word, name, at, draft);
  if (value.length === 0) {
    draft.error("missing-value", `${name} has no value. Give it a number.`, at);
    return;
  }
  try {
    const given = numbers.read(value, (message) => draft.warn("ignored-text", `${name}: ${message}`, at));
    const [least, most] = RANGES[key] ?? [-Infinity, Infinity];
    const kept = Math.min(most, Math.max(least, given));
    if (kept !== given) draft.warn("clamped", `${name} is ${given}, and is taken as ${kept}.`, at);
    draft.set([...keys, key], kept, { key: at, name });
    if (key === "cellSize") draft.set([SECTION, "cellUnit"], "map", { key: at });
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    for (const found of locate(thrown.diagnostics, at))
      draft.report({ ...found, message: `${name}: ${found.message}` });
  }
}

/** Returns whether to skip to the next known block. Other blocks can nest, so the next `End` may not be theirs. */
function reportStray({ tokens: [word = ""], at }: IniLine, draft: Draft): boolean {
  if (word.toLowerCase() === "end") {
    draft.error("stray-end", "This End closes nothing. Remove it.", at);
    return false;
  }
  const home = homeOf(word);
  const hint = didYouMean(word, KEYWORDS);
  if (home) draft.error("stray-field", `${word} is outside any block. Move it into a ${home} block.`, at);
  else if (hint) draft.error("unknown-block", `${quote(word)} is not a block.${hint}`, at);
  else
    draft.warn(
      "unknown-block",
      `${quote(word)} is no part of the victory system. It is skipped, with all up to the next ${SYSTEM} or ${FACTION}.`,
      at,
    );
  return true;
}

/** Writes what the dialect can hold with the same meaning, and leaves out the rest. */
export function formatIni({ victoryCells: rules = {} }: Rules): string {
  const blockOf = (head: string, fields: readonly (readonly [string, number | undefined])[]) => {
    const rows = fields.flatMap(([name, value]) => (value === undefined ? [] : [`  ${name} = ${value}\n`]));
    return rows.length === 0 ? "" : `\n${head}\n${rows.join("")}End\n`;
  };
  const system = rules.cellUnit === "plots" ? { ...rules, cellSize: undefined } : rules;
  const own = Object.entries(rules.factions ?? {})
    .filter(([name]) => /^(?!default$|__proto__$)(?!.*(--|\/\/))[^\s=;\0]{1,200}$/i.test(name))
    .map(([name, faction]) => [name, rules.factionsInherit ? { ...rules, ...faction } : faction] as const);
  const factions = rules.weigh === "value" ? [] : [["Default", rules] as const, ...own];
  return [
    "; VictorySystem.ini, written by warscore\n",
    blockOf(
      `${SYSTEM} default`,
      [...SYSTEM_FIELDS].map(([name, key]) => [name, system[key]]),
    ),
    ...factions.map(([side, faction]) =>
      blockOf(
        `${FACTION} ${side.replace(/^[a-z]/, (initial) => initial.toUpperCase())}`,
        [...FACTION_FIELDS].map(([name, key]) => [name, faction?.[key]]),
      ),
    ),
  ].join("");
}
