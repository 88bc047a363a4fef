// A setting's value as the text of its field, and back.
import { quote } from "../../model/diagnostics.js";
import type { Setting } from "./form-schema.js";
import type { Reading } from "./tuner.js";

export function formatSetting({ input }: Setting, value: unknown): string {
  if (value === undefined || value === null) return "";
  if (Array.isArray(value)) return value.join(input === "lines" ? "\n" : ", ");
  return typeof value === "string" ? value : JSON.stringify(value, null, 2);
}

export function parseSetting(
  { input, nullable, optional }: Setting,
  text: string,
  canRemove: boolean,
): Reading {
  const empty = text.trim() === "";
  if (empty && optional && canRemove) return { unset: true };
  if (input === "lines")
    return {
      value: text
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean),
    };
  if (empty && nullable) return { value: null };
  if (input === "numbers") return parseNumbers(text);
  if (empty) return { mistake: "It needs a value." };
  if (input === "text" || input === "choice") return { value: text };
  if (input === "number") return { value: Number(text) };
  try {
    return { value: JSON.parse(text) };
  } catch (thrown) {
    return { mistake: `This is not JSON. ${(thrown as Error).message}` };
  }
}

/** A comma without a space does not separate numbers, since "5,000" may be one number or two. */
function parseNumbers(text: string): Reading {
  const words = `${text} `.split(/,?\s+/).filter(Boolean);
  const wrong = words.find((word) => !Number.isFinite(Number(word)));
  return wrong === undefined
    ? { value: words.map(Number) }
    : { mistake: `${quote(wrong)} is not a number. Write them as in 0.5, 20, 5000.` };
}
