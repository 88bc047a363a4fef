// Turns an entry of the catalogue into a caption. The result is plain text: whoever shows it escapes it.
import type { Entry } from "./catalogue.js";

export const PLACEHOLDERS = ["subject", "related", "player", "against", "place", "detail"] as const;
export type Names = Partial<Record<(typeof PLACEHOLDERS)[number], string | undefined>>;

export const PLACEHOLDER = /\{(\w+)\}/g;
const STAND_INS = {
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
  const names = { ...given, subject: given.subject ?? given.player, related: given.related ?? given.against };
  const variants =
    (given.related === undefined ? entry.variantsWithoutRelated : entry.variantsWithRelated) ?? [];
  const usable = variants.flatMap((variant) => fill(variant, names) ?? []);
  const plain = entry.label ?? (entry.action === undefined ? "" : `{subject} decides to ${entry.action}`);
  const vague = () => ({
    ...STAND_INS,
    ...Object.fromEntries(Object.entries(names).filter(([, name]) => name)),
  });
  return (
    usable[earlierShows % usable.length] ??
    fill(plain, names) ??
    capitalised(fill(plain, vague()) ?? (entry.id.replaceAll("_", " ") || "?"))
  );
}

function fill(template: string, names: Names): string | undefined {
  const lacking: string[] = [];
  const text = template.replace(PLACEHOLDER, (_, key: keyof Names) => {
    if (!names[key]) lacking.push(key);
    return names[key] ?? "";
  });
  return lacking.length === 0 && text ? text : undefined;
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
