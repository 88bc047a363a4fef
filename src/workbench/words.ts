import { formatNumber } from "../export/text.js";
import { FACTIONS_PATH } from "../formats/rules/paths.js";
import { spacedOut } from "../narration/words.js";

/** `Link seconds` for `linkSeconds`, and `First unit` for `first_unit`. */
export function wordsOf(key: string): string {
  const spaced = spacedOut(key);
  return spaced.charAt(0).toUpperCase() + spaced.slice(1).replace(/(?<=.)[_-](?=[^_])/g, " ");
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** `877` or `1.25K`. */
export const inShort = (value: number) => COMPACT.format(value);

/** `+1,200`, `−3.5` or `0`. */
export function signed(value: number): string {
  const size = formatNumber(Math.abs(value));
  return size === "0" ? size : `${value < 0 ? "−" : "+"}${size}`;
}

/** `Battles › Link seconds` for `battles.linkSeconds`. */
export function titleOfSetting(path: string): string {
  const isFaction = (depth: number) => depth === 2 && path.startsWith(`${FACTIONS_PATH}.`);
  return path
    .split(".")
    .map((key, depth) => (isFaction(depth) ? key : wordsOf(key)))
    .join(" › ");
}
