import type { TipClass } from "../model/shots.js";
import type { Catalogue, WrittenEntry } from "./catalogue-schema.js";

/** The part of an entry that is words. */
export const WORDING_KEYS = ["label", "action", "variantsWithRelated", "variantsWithoutRelated"] as const;
export type Wording = Pick<WrittenEntry, (typeof WORDING_KEYS)[number]>;

/** An entry with its defaults filled in, and its domain's multiplier applied. */
export interface CatalogueEntry extends WrittenEntry {
  readonly id: string;
  readonly strength: number;
  /** It was given no strength, and only words something else. */
  readonly isWords: boolean;
  readonly class: TipClass;
  readonly arc: string;
  readonly ttl: number;
  readonly dwell: number;
}

/** The domains whose entries are only words, and so need no strength. */
export const WORD_DOMAINS: readonly string[] = ["camera", "clips", "reports", "words"];

const LEAST_STORY_STRENGTH = 25;

/** Entries by id. Where two domains hold one id the later wins, so a user's own domain overrides ours. */
export function compileCatalogue(
  catalogue: Catalogue,
  multiplier: Record<string, number>,
): Map<string, CatalogueEntry> {
  const factors = new Map(Object.entries(multiplier));
  const entries = new Map<string, CatalogueEntry>();
  for (const [domain, written] of Object.entries(catalogue)) {
    for (const [id, entry] of Object.entries(written)) {
      const { strength = 0 } = entry;
      // Every key is named, so that all entries have one shape. The director reads them at each decision.
      entries.set(id, {
        id,
        strength: strength * (factors.get(domain) ?? 1),
        isWords: entry.strength === undefined,
        class: entry.class ?? (strength < LEAST_STORY_STRENGTH ? "fill" : "story"),
        arc: entry.arc ?? domain,
        ttl: entry.ttl ?? 10,
        dwell: entry.dwell ?? 6,
        visual: entry.visual,
        character: entry.character,
        species: entry.species,
        interrupt: entry.interrupt,
        resolves: entry.resolves,
        captionOnly: entry.captionOnly,
        label: entry.label,
        action: entry.action,
        variantsWithRelated: entry.variantsWithRelated,
        variantsWithoutRelated: entry.variantsWithoutRelated,
      } satisfies Record<keyof CatalogueEntry, unknown>);
    }
  }
  return entries;
}
