import type { TipClass } from "../../../model/shots.js";
import type { Catalogue, WrittenEntry } from "./catalogue-schema.js";

/** An entry with its defaults filled in, and its domain's multiplier applied. */
export interface CatalogueEntry extends WrittenEntry {
  readonly id: string;
  readonly class: TipClass;
  readonly arc: string;
  readonly ttl: number;
  readonly dwell: number;
}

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
      entries.set(id, {
        ...entry,
        id,
        strength: entry.strength * (factors.get(domain) ?? 1),
        class: entry.class ?? (entry.strength < LEAST_STORY_STRENGTH ? "fill" : "story"),
        arc: entry.arc ?? domain,
        ttl: entry.ttl ?? 10,
        dwell: entry.dwell ?? 6,
      });
    }
  }
  return entries;
}
