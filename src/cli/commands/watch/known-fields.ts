import { EVENT_SCHEMAS } from "../../../model/event-schema.js";
import type { MatchEvent } from "../../../model/events.js";

const FIELDS = new Map<string, string[]>(
  EVENT_SCHEMAS.map(({ shape }) => [shape.type.def.values[0] ?? "", Object.keys(shape)]),
);
const KILLER_FIELDS = Object.keys(EVENT_SCHEMAS[0].shape.killer.def.innerType.shape);

export const isKnownType = (type: string): boolean => FIELDS.has(type);

/** A game may log more than warscore reads, such as chat or addresses. None of that is for viewers. */
export function withKnownFields(event: MatchEvent): object {
  const known = pick(event, FIELDS.get(event.type) ?? ["t", "type"]);
  if (event.type === "death" && event.killer) known.killer = pick(event.killer, KILLER_FIELDS);
  return known;
}

function pick(source: object, keys: readonly string[]): Record<string, unknown> {
  const picked: Record<string, unknown> = {};
  for (const key of keys) if (key in source) picked[key] = (source as Record<string, unknown>)[key];
  return picked;
}
