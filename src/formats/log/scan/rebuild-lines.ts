import type { JsonLines } from "../json-lines.js";
import { type ScannedLines, TEXT, TOO_LONG } from "./scan-lines.js";

/** Where one blank goes in its template's object. */
interface Slot {
  readonly holder: Record<string, unknown>;
  readonly key: string;
  /** In place of `key` for a list, or else -1. */
  readonly index: number;
  readonly blank: number;
  readonly isName: boolean;
  /** What it holds now. Much of a line repeats the one before, and then nothing is stored. */
  held: unknown;
}

interface Template {
  readonly value: unknown;
  readonly blanks: number;
  readonly slots: readonly Slot[];
}

/** Gives scanned lines, in order, to `lines`, whose receiver must be done with an event on return: each object is reused. */
export function createLineRebuilder(lines: JsonLines): (scanned: ScannedLines) => void {
  const templates: Template[] = [];
  let line = 0;
  return (scanned) => {
    templates.push(...scanned.templates.map(templateOf));
    const { numbers, texts, diagnostics, last } = scanned;
    const names = JSON.parse(scanned.names) as string[];
    for (const found of diagnostics) lines.report(found);
    for (let at = 0, text = 0; at < numbers.length; ) {
      const code = numbers[at++] ?? TOO_LONG;
      const template = code >= 0 ? templates[code] : undefined;
      if (template) {
        fill(template.slots, numbers, at, names);
        at += template.blanks;
        lines.takeEvent(template.value, ++line);
      } else if (code === TEXT) lines.take(texts[text++] ?? "", ++line);
      else lines.takeLong(++line);
    }
    if (last) lines.end();
    else lines.check();
  };
}

function fill(slots: readonly Slot[], numbers: Float64Array, from: number, names: readonly string[]): void {
  for (const slot of slots) {
    const number = numbers[from + slot.blank] ?? 0;
    const value = slot.isName ? names[number] : number;
    if (slot.index >= 0) slot.holder[slot.index] = value;
    else if (value !== slot.held || value === 0) slot.holder[slot.key] = slot.held = value;
  }
}

function templateOf([numbered, blanks]: ScannedLines["templates"][number]): Template {
  const value = JSON.parse(numbered) as Record<string, unknown>;
  return { value, slots: slotsOf(value), blanks };
}

function slotsOf(holder: Record<string, unknown>): Slot[] {
  return Object.entries(holder).flatMap(([key, inner]): Slot[] => {
    if (typeof inner === "object" && inner !== null) return slotsOf(inner as Record<string, unknown>);
    if (typeof inner !== "number" && typeof inner !== "string") return [];
    const index = Array.isArray(holder) ? Number(key) : -1;
    return [{ holder, key, index, blank: Number(inner), isName: typeof inner === "string", held: undefined }];
  });
}
