// Turns an entry of the catalogue into a caption. The result is plain text: whoever shows it escapes it.
import type { Entry } from "../systems/director/captions/catalogue.js";

export const PLACEHOLDERS = ["subject", "related", "player", "against", "place", "detail"] as const;
export type Names = Partial<Record<(typeof PLACEHOLDERS)[number], string | undefined>>;

export const PLACEHOLDER = /\{(\w+)\}/g;
const STAND_INS: Names = {
  subject: "someone",
  related: "the enemy",
  player: "someone",
  against: "the enemy",
  place: "a city",
};

/**
 * The variants come first, taken in turn, then the label, then the action. One that needs a name which the event did
 * not give is passed over. `subject` and `related` are characters; without them, the two sides stand in.
 */
export function captionOf(entry: Entry, given: Names, earlierShows = 0): string {
  const variants =
    (given.related === undefined ? entry.variantsWithoutRelated : entry.variantsWithRelated) ?? [];
  const usable = variants.map((variant) => fill(variant, given)).filter(Boolean);
  const plain = entry.label ?? (entry.action === undefined ? "" : `{subject} decides to ${entry.action}`);
  return (
    (usable.length > 0 ? usable[earlierShows % usable.length] : fill(plain, given)) ??
    capitalised(fill(plain, given, STAND_INS) ?? (entry.id.replaceAll("_", " ") || "?"))
  );
}

function fill(template: string, names: Names, standIns?: Names): string | undefined {
  // Words and the keys between them take turns.
  const parts = template.split(PLACEHOLDER);
  for (let index = 1; index < parts.length; index += 2) {
    const key = parts[index] as keyof Names;
    const side = key === "subject" ? names.player : key === "related" ? names.against : undefined;
    const name = (names[key] ?? side) || standIns?.[key];
    if (!name) return undefined;
    parts[index] = name;
  }
  return parts.join("") || undefined;
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
