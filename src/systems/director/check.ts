// Problems of the director's rules that no one setting shows.
import { type Diagnostic, error, quote, warning } from "../../model/diagnostics.js";
import { didYouMean } from "../../model/spelling.js";
import { sagaWeights } from "./selection/score.js";
import type { DirectorRules } from "./settings.js";
import { WORD_DOMAINS, WORDING_KEYS } from "../../narration/catalogue.js";
import { PLACEHOLDER, PLACEHOLDERS } from "../../narration/template.js";

export function checkDirectorRules({ weights, story, catalogue }: DirectorRules): Diagnostic[] {
  const found: Diagnostic[] = [];
  const report = (severity: typeof error, code: string, key: string, message: string) =>
    found.push(severity(code, `director.${key} ${message}`, { path: `director.${key}` }));

  for (const key of ["hardMaxWatch", "softMaxWatch"] as const) {
    if (weights[key] >= weights.minShotSeconds) continue;
    const message = `is ${weights[key]}; it must be at least minShotSeconds (${weights.minShotSeconds}).`;
    report(error, "bad-value", `weights.${key}`, message);
  }
  if (sagaWeights(story).some((weight, tier, all) => weight < (all[tier - 1] ?? 0))) {
    const message =
      "should keep the order sagaPreferWeight, sagaCrossMcBonus, sagaMcWeight, sagaCastWeight, greatest first.";
    report(warning, "saga-order", "story", message);
  }
  for (const domain of Object.keys(weights.multiplier)) {
    if (Object.hasOwn(catalogue, domain)) continue;
    const message = `names no domain of the catalogue.${didYouMean(domain, Object.keys(catalogue))}`;
    report(warning, "unknown-domain", `weights.multiplier.${domain}`, message);
  }
  for (const [domain, entries] of Object.entries(catalogue)) {
    for (const [id, entry] of Object.entries(entries)) {
      if (entry.strength === undefined && !WORD_DOMAINS.includes(domain))
        report(error, "bad-value", `catalogue.${domain}.${id}.strength`, "is missing.");
      for (const key of WORDING_KEYS) {
        for (const [whole, name = ""] of String(entry[key]).matchAll(PLACEHOLDER)) {
          if (PLACEHOLDERS.some((known) => known === name)) continue;
          const remedy = didYouMean(name, PLACEHOLDERS) || ` Choose from ${PLACEHOLDERS.join(", ")}.`;
          report(
            error,
            "unknown-placeholder",
            `catalogue.${domain}.${id}.${key}`,
            `holds ${quote(whole)}, which is no placeholder.${remedy}`,
          );
        }
      }
    }
  }
  return found;
}
