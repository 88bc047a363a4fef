// The templates of the catalogue, such as "{player} founds {place}".
export const PLACEHOLDERS = [
  "subject",
  "related",
  "player",
  "against",
  "place",
  "where",
  "when",
  "cause",
  "from",
  "to",
  "detail",
  "count",
] as const;
export type Placeholder = (typeof PLACEHOLDERS)[number];
export type Names = Partial<Record<Placeholder, string | undefined>>;

export const PLACEHOLDER = /\{(\w+)\}/g;

/** Each template is split once: text, placeholder, text and so on. */
const split = new Map<string, string[]>();

/**
 * `subject` and `related` are characters, and without them the two sides stand in. A sentence is whole without its
 * `where` or `cause`. Any other name that is missing or empty is left to `standIn`, and without one there is no text.
 */
export function fillTemplate(
  template: string,
  names: Names,
  standIn?: (key: Placeholder) => string | undefined,
): string | undefined {
  let parts = split.get(template);
  if (!parts) split.set(template, (parts = template.split(PLACEHOLDER)));
  let text = parts[0] as string;
  for (let index = 1; index < parts.length; index += 2) {
    const key = parts[index] as Placeholder;
    const side = key === "subject" ? names.player : key === "related" ? names.against : undefined;
    const word = (names[key] ?? side) || standIn?.(key);
    if (!word && key !== "where" && key !== "cause") return undefined;
    text = (word ? text + word : text.trimEnd()) + (parts[index + 1] as string);
  }
  return text;
}
