import type { JsonLines } from "../json-lines.js";
import { type ScannedLines, TEXT, TOO_LONG } from "./scan-lines.js";

/** Where one blank goes in its template's object. */
interface Slot {
  readonly holder: Record<string, unknown>;
  readonly key: string | number;
  readonly blank: number;
  readonly isName: boolean;
}

interface Template {
  readonly value: unknown;
  readonly blanks: number;
  /** Apart, since each kind is stored far faster by a loop that sees no other. */
  readonly coordinates: readonly Slot[];
  readonly numbers: readonly Slot[];
  readonly names: readonly Slot[];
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
      const code = (numbers[at++] ?? TOO_LONG) | 0;
      const template = code >= 0 ? templates[code] : undefined;
      if (template) {
        fill(template, numbers, at, names);
        at += template.blanks;
        lines.takeEvent(template.value, ++line);
      } else if (code === TEXT) lines.take(texts[text++] ?? "", ++line);
      else lines.takeLong(++line);
    }
    if (last) lines.end();
    else lines.check();
  };
}

function fill(template: Template, numbers: Float64Array, from: number, names: readonly string[]): void {
  for (const { holder, key, blank } of template.coordinates) holder[key] = numbers[from + blank];
  for (const { holder, key, blank } of template.numbers) holder[key] = numbers[from + blank];
  for (const { holder, key, blank } of template.names) holder[key] = names[numbers[from + blank] ?? 0];
}

function templateOf([numbered, blanks]: ScannedLines["templates"][number]): Template {
  const value = JSON.parse(numbered) as Record<string, unknown>;
  const slots = slotsOf(value);
  return {
    value,
    blanks,
    coordinates: slots.filter(({ isName, key }) => !isName && typeof key === "number"),
    numbers: slots.filter(({ isName, key }) => !isName && typeof key === "string"),
    names: slots.filter(({ isName }) => isName),
  };
}

function slotsOf(holder: Record<string, unknown>): Slot[] {
  return Object.entries(holder).flatMap(([key, inner]): Slot[] => {
    if (typeof inner === "object" && inner !== null) return slotsOf(inner as Record<string, unknown>);
    if (typeof inner !== "number" && typeof inner !== "string") return [];
    const isName = typeof inner === "string";
    return [{ holder, key: Array.isArray(holder) ? Number(key) : key, blank: Number(inner), isName }];
  });
}
