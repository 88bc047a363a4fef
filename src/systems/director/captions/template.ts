// The templates of the catalogue, such as "{player} founds {place}".
export const PLACEHOLDERS = [
  "subject",
  "related",
  "player",
  "against",
  "place",
  "where",
  "detail",
  "count",
] as const;
export type Placeholder = (typeof PLACEHOLDERS)[number];
export type CaptionNames = Partial<Record<Placeholder, string | undefined>>;

export const PLACEHOLDER = /\{(\w+)\}/g;

/**
 * `subject` and `related` are characters, and without them the two sides stand in. A sentence is whole without its
 * `where`. Any other name that is missing or empty is left to `standIn`, and without one there is no text.
 */
export function fillTemplate(
  template: string,
  names: CaptionNames,
  standIn?: (key: Placeholder) => string | undefined,
): string | undefined {
  let text = "";
  let from = 0;
  for (let open = template.indexOf("{"); open >= 0; open = template.indexOf("{", open + 1)) {
    const close = template.indexOf("}", open);
    const key = PLACEHOLDERS.find(
      (known) => close === open + 1 + known.length && template.startsWith(known, open + 1),
    );
    if (!key) continue;
    const side = key === "subject" ? names.player : key === "related" ? names.against : undefined;
    const word = (names[key] ?? side) || standIn?.(key);
    if (!word && key !== "where") return undefined;
    text += template.slice(from, open);
    text = word ? text + word : text.trimEnd();
    from = close + 1;
  }
  return text + template.slice(from) || undefined;
}
