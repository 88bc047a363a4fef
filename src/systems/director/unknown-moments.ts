// Warns of moments that have no entry in the catalogue: of the first few by id, and of the rest by a count.
import { quote, warning } from "../../model/diagnostics.js";
import type { SystemContext } from "../../pipeline/system.js";

const MOST_IDS = 8;

export interface SavedUnknownMoments {
  readonly count: number;
  readonly ids: string[];
}

export class UnknownMoments {
  private count: number;
  private readonly ids: string[];
  private readonly context: SystemContext;

  constructor(context: SystemContext, saved?: SavedUnknownMoments) {
    this.context = context;
    this.count = saved?.count ?? 0;
    this.ids = saved?.ids ?? [];
  }

  add(id: string): void {
    this.count++;
    if (this.ids.length >= MOST_IDS || this.ids.includes(id)) return;
    this.ids.push(id);
    this.warn(`The moment ${quote(id)} is never shown. Add it to director.catalogue.`);
  }

  finish(): void {
    if (this.count > this.ids.length)
      this.warn(`In all, ${this.count} moments had no entry in the catalogue.`);
  }

  save(): SavedUnknownMoments {
    return { count: this.count, ids: this.ids };
  }

  private warn(message: string): void {
    this.context.report(warning("unknown-moment", message));
  }
}
