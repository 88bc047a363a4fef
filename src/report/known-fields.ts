// A file may hold more than warscore reads, such as chat or addresses. None of that is for a page's viewers.
import { basename } from "node:path";
import type { Diagnostic } from "../model/diagnostics.js";
import { isKnown } from "../model/event-check.js";
import { EVENT_SCHEMAS, groupSchema } from "../model/event-schema.js";
import type { MatchEvent } from "../model/events.js";

const FIELDS = new Map<string, string[]>(
  EVENT_SCHEMAS.map(({ shape }) => [shape.type.def.values[0] ?? "", Object.keys(shape)]),
);
const KILLER_FIELDS = Object.keys(EVENT_SCHEMAS[0].shape.killer.def.innerType.shape);
const GROUP_FIELDS = Object.keys(groupSchema.shape);

/** Of an unknown event only the time is kept, which moves the match's clock. */
export function withKnownFields(event: MatchEvent, players: ReadonlySet<unknown>): MatchEvent {
  if (!isKnown(event)) return { t: event.t, type: "unknown" } as unknown as MatchEvent;
  const known = pick(event, FIELDS.get(event.type) ?? []);
  if (event.type === "death" && event.killer) known.killer = pick(event.killer, KILLER_FIELDS);
  if (event.type === "forces") known.groups = event.groups.map((group) => pick(group, GROUP_FIELDS));
  // A stored log may use these two names for anything.
  if (!players.has(known.by)) delete known.by;
  if (typeof known.capital !== "boolean") delete known.capital;
  return known as unknown as MatchEvent;
}

/** An editor's `$schema` is often a path on its user's disk. */
export function withoutSchema<Layer extends object>(layer: Layer): Layer {
  return Object.fromEntries(Object.entries(layer).filter(([key]) => key !== "$schema")) as Layer;
}

/** Removes a diagnostic's folder, and any text that it quotes from the file, unless `shared` holds that text anyway. */
export function withoutPrivateText({ message, at, ...rest }: Diagnostic, shared: string): Diagnostic {
  return {
    ...rest,
    message: message.replace(/"(?:[^"\\]|\\.)*"/g, (quoted) => (shared.includes(quoted) ? quoted : '"…"')),
    at: at?.file === undefined ? at : { ...at, file: basename(at.file) },
  };
}

function pick(source: object, keys: readonly string[]): Record<string, unknown> {
  const picked: Record<string, unknown> = {};
  for (const key of keys) if (key in source) picked[key] = (source as Record<string, unknown>)[key];
  return picked;
}
