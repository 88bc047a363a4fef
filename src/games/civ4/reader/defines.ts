// Civilization IV's GlobalDefines.xml and GlobalDefinesAlt.xml: the score's constants and Influence Driven War's.
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { info, type Place, quote, refuse } from "../../../model/diagnostics.js";
import { didYouMean } from "../../../model/spelling.js";
import { leavesOf } from "../../../formats/rules/paths.js";
import type { Rules } from "../../rule-layer.js";
import type { LayerBuilder } from "../../../formats/rules/layer-builder.js";

/** A setting's path, its type, and what the mod's code puts in place of a zero. */
type Define = readonly [path: string, type: "int" | "float" | "flag", fallback?: number];

export const DEFINES = new Map<string, Define>([
  ["SCORE_POPULATION_FACTOR", ["standings.civ4.factors.population", "int"]],
  ["SCORE_LAND_FACTOR", ["standings.civ4.factors.land", "int"]],
  ["SCORE_TECH_FACTOR", ["standings.civ4.factors.tech", "int"]],
  ["SCORE_WONDER_FACTOR", ["standings.civ4.factors.wonders", "int"]],
  ["SCORE_FREE_PERCENT", ["standings.civ4.freePercent", "int"]],
  ["SCORE_VICTORY_PERCENT", ["standings.civ4.victoryPercent", "int"]],
  ["SCORE_HANDICAP_PERCENT_OFFSET", ["standings.civ4.handicapOffsetPercent", "int"]],
  ["SCORE_HANDICAP_PERCENT_PER", ["standings.civ4.handicapPerLevelPercent", "int"]],
  ["OWNERSHIP_SCORE_DURATION_THRESHOLD", ["standings.civ4.landHeldTurns", "int"]],
  ["FOOD_CONSUMPTION_PER_POPULATION", ["standings.civ4.foodPerPopulation", "int"]],
  ["LAKE_MAX_AREA_SIZE", ["standings.civ4.lakeMaxPlots", "int"]],
  ["START_YEAR", ["standings.civ4.startYear", "int"]],
  ["IDW_ENABLED", ["influence.transfers", "flag"]],
  ["IDW_BASE_COMBAT_INFLUENCE", ["influence.combatBase", "float", 4]],
  ["IDW_NO_CITY_DEFENDER_MULTIPLIER", ["influence.lastCityDefenderMultiplier", "float", 2.5]],
  ["IDW_FORT_CAPTURE_MULTIPLIER", ["influence.fortMultiplier", "float", 2]],
  ["IDW_EXPERIENCE_FACTOR", ["influence.experienceFactor", "float"]],
  ["IDW_WARLORD_MULTIPLIER", ["influence.warlordMultiplier", "float", 1.5]],
  ["IDW_INFLUENCE_RADIUS", ["influence.radius", "int", 2]],
  ["IDW_PLOT_DISTANCE_FACTOR", ["influence.distanceFactor", "float", 0.2]],
  ["IDW_WINNER_PLOT_MULTIPLIER", ["influence.winnerPlotMultiplier", "float", 1]],
  ["IDW_LOSER_PLOT_MULTIPLIER", ["influence.loserPlotMultiplier", "float", 1]],
  ["IDW_CITY_TILE_MULTIPLIER", ["influence.cityPlotMultiplier", "float"]],
  ["IDW_EMERGENCY_DRAFT_ENABLED", ["influence.militia", "flag"]],
  ["IDW_EMERGENCY_DRAFT_MIN_POPULATION", ["influence.militiaMinPopulation", "int", 2]],
  ["IDW_EMERGENCY_DRAFT_STRENGTH", ["influence.militiaStrength", "float", 0.25]],
  ["IDW_EMERGENCY_DRAFT_ANGER_MULTIPLIER", ["influence.militiaAngerMultiplier", "float", 0.5]],
  ["IDW_NO_BARBARIAN_INFLUENCE", ["influence.noBarbarianInfluence", "flag"]],
  ["IDW_NO_NAVAL_INFLUENCE", ["influence.noNavalInfluence", "flag"]],
  ["IDW_PILLAGE_INFLUENCE_ENABLED", ["influence.pillage", "flag"]],
  ["IDW_BASE_PILLAGE_INFLUENCE", ["influence.pillageBase", "float", 2]],
]);

const MOST_SUGGESTIONS = 100;

export const VALUE_ELEMENTS = ["iDefineIntVal", "fDefineFloatVal", "DefineTextVal"];

const localName = ({ name }: XmlElement) => name.slice(name.indexOf(":") + 1);

export function childrenOf(parent: XmlElement, names: readonly string[]): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(localName(child)),
  );
}

export function nameOfDefine(define: XmlElement): string {
  return childrenOf(define, ["DefineName"])[0]?.text.trim() ?? "";
}

export function readDefines(text: string, builder: LayerBuilder): void {
  // A blank line before the declaration is not XML, but it is how a pasted file often starts.
  const lead = text.length - text.trimStart().length;
  const placeOf = placer(text, builder);
  const root = parseRoot(text.slice(lead), (offset) => placeOf(lead + offset));
  let [known, unknown] = [0, 0];
  for (const element of childrenOf(root, ["Define"])) {
    const name = nameOfDefine(element);
    const [value] = childrenOf(element, VALUE_ELEMENTS);
    const define = DEFINES.get(name);
    if (!define && !/^(IDW|SCORE)_/i.test(name)) continue;
    const at = placeOf(lead + (define && value ? value : element).start);
    if (define) {
      known++;
      builder.attempt(() => readDefine({ name, given: value?.text.trim(), at }, define, builder));
    } else {
      const hint = ++unknown <= MOST_SUGGESTIONS ? didYouMean(name, relativesOf(name)) : "";
      builder.warn(
        "unknown-define",
        `${quote(name)} is not a define that warscore models, so it has no effect.${hint}`,
        at,
      );
    }
  }
  if (known === 0)
    builder.report(
      info("no-rules", "The file has no SCORE_ or IDW_ define, so it sets nothing.", builder.at()),
    );
}

/** Long names share most of their letters, so a suggestion must also be alike in the word after the prefix. */
function relativesOf(name: string): string[] {
  const [, word = ""] = name.toUpperCase().split("_");
  return [...DEFINES.keys()].filter((known) => didYouMean(word, known.split("_").slice(1, 2)) !== "");
}

function readDefine(
  { name, given, at }: { name: string; given: string | undefined; at: Place },
  define: Define,
  builder: LayerBuilder,
): void {
  const [path, type] = define;
  if (given === undefined) refuse("missing-value", `${name} has no value. Add <${elementFor(type)}>.`, at);
  const example = type === "float" ? 1.5 : 1;
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?f?$/i.test(given))
    refuse("bad-number", `${name} is ${quote(given)}; it must be a number, such as ${example}.`, at);
  const value = Number.parseFloat(given);
  const caveat = zeroCaveat(name, define, value);
  if (caveat) builder.warn("zero-define", caveat, at);
  const earlier = builder.places.get(path)?.key.line;
  if (earlier !== undefined)
    builder.warn("duplicate-define", `${name} is also set on line ${earlier}. This later value counts.`, at);
  builder.set(path.split("."), type === "flag" ? value !== 0 : value, { key: at, name });
}

export function zeroCaveat(name: string, [, , fallback]: Define, value: unknown): string | undefined {
  if (value !== 0 || fallback === undefined) return undefined;
  return `${name} is 0, and is taken as 0. The original mod cannot tell 0 from absent, and would use ${fallback}.`;
}

export function parseRoot(xml: string, placeOf: (offset: number) => Place): XmlElement {
  let root: XmlElement | null;
  try {
    root = parseXml(xml, { includeOffsets: true }).root;
  } catch (thrown) {
    // The parser recurses, and has no limit of its own.
    if (!(thrown instanceof XmlError)) refuse("too-deep", "The XML is nested too deeply.", placeOf(0));
    const [cause = ""] = thrown.message.split(" (line ");
    refuse("bad-xml", `This is not well-formed XML. ${cause.slice(0, 200)}.`, placeOf(thrown.pos));
  }
  if (root && localName(root) === "Civ4Defines") return root;
  const message = `The root element is ${quote(root?.name)}. Only Civ4Defines, as in GlobalDefines.xml, holds rules.`;
  return refuse("not-rules", message, placeOf(root?.start ?? 0));
}

/** Turns offsets, which must be asked for in rising order, into lines and columns. */
function placer(text: string, builder: LayerBuilder): (offset: number) => Place {
  let [line, lineStart, scanned] = [1, 0, 0];
  return (offset) => {
    for (; scanned < offset; scanned++) {
      const ends = text[scanned] === "\n" || (text[scanned] === "\r" && text[scanned + 1] !== "\n");
      if (ends) [line, lineStart] = [line + 1, scanned + 1];
    }
    return builder.at({ line, column: offset - lineStart + 1 });
  };
}

export function elementFor(type: Define[1]): string {
  return type === "float" ? "fDefineFloatVal" : "iDefineIntVal";
}

/** Writes the settings that have a define, and leaves out the rest. */
export function formatDefines(rules: Rules): string {
  const values = leavesOf(rules);
  const elements = [...DEFINES].flatMap(([name, [path, type]]) => {
    if (!values.has(path)) return [];
    const tag = elementFor(type);
    return `\t<Define>\n\t\t<DefineName>${name}</DefineName>\n\t\t<${tag}>${Number(values.get(path))}</${tag}>\n\t</Define>\n`;
  });
  const root = '<Civ4Defines xmlns="x-schema:CIV4GlobalDefinesSchema.xml">';
  return `<?xml version="1.0"?>\n${root}\n${elements.join("")}</Civ4Defines>\n`;
}
