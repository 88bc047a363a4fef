import * as z from "zod/mini";
import { CAUSES, type MatchEvent, RELATIONS, SITES } from "./events.js";
import {
  coordinateSchema,
  optionalFlag,
  optionalText,
  playerDetailsShape,
  tickSchema,
} from "./header-schema.js";
import { LIMITS } from "./limits.js";
import { numberIn } from "./settings.js";

const id = z.string();
const ids = z.optional(z.array(id));
const point = z.tuple([coordinateSchema, coordinateSchema]);
const amount = numberIn({ max: LIMITS.amount });
const optionalAmount = z.optional(amount);
/** For a field that is younger than the format: a stored log may use its name for something else. */
const unchecked = z.optional(z.any());

function event<const Type extends string, Shape extends z.core.$ZodShape>(type: Type, shape: Shape) {
  return z.object({ t: tickSchema, type: z.literal(type), seenBy: ids, ...shape });
}

export const groupSchema = z.object({ at: point, value: amount, units: optionalAmount });

/** One schema for each type of event. Unknown fields pass, so that this release reads later logs. */
export const EVENT_SCHEMAS = [
  event("death", {
    at: z.optional(point),
    owner: id,
    value: optionalAmount,
    count: optionalAmount,
    cause: z.optional(z.enum(CAUSES)),
    unit: optionalText,
    unitType: optionalText,
    major: optionalFlag,
    site: z.optional(z.enum(SITES)),
    lastDefender: optionalFlag,
    killer: z.optional(
      z.object({
        player: id,
        at: z.optional(point),
        unit: optionalText,
        experience: optionalAmount,
        warlord: optionalFlag,
        naval: optionalFlag,
      }),
    ),
  }),
  event("attack", {
    at: point,
    player: id,
    against: id,
    unit: optionalText,
    target: optionalText,
    value: optionalAmount,
  }),
  event("pillage", { at: point, player: id, owner: optionalText, road: optionalFlag, naval: optionalFlag }),
  event("culture", { at: point, player: id, amount }),
  event("stats", {
    player: id,
    values: z.record(z.string(), numberIn({ min: -LIMITS.amount, max: LIMITS.amount })),
  }),
  event("city", {
    change: z.enum(["founded", "grown", "captured", "ceded", "razed", "abandoned"]),
    city: id,
    at: point,
    player: id,
    name: optionalText,
    capital: unchecked,
    population: optionalAmount,
    culture: optionalAmount,
    culturePerTurn: optionalAmount,
  }),
  event("unit", {
    change: z.optional(z.enum(["appeared", "moved", "removed"])),
    unit: id,
    at: point,
    player: id,
    name: optionalText,
    unitType: optionalText,
    notability: z.optional(numberIn({ max: 1 })),
    related: ids,
  }),
  event("forces", {
    player: id,
    groups: z.array(groupSchema),
    estimated: optionalFlag,
  }),
  event("site", {
    change: z.enum(["built", "removed"]),
    site: id,
    at: point,
    player: id,
    siteType: optionalText,
  }),
  event("activity", {
    at: point,
    weight: optionalAmount,
    player: optionalText,
    kind: optionalText,
    detail: optionalText,
  }),
  event("territory", {
    player: z.nullable(id),
    plots: z.optional(z.array(point)),
    indices: z.optional(z.array(numberIn({ max: LIMITS.amount }))),
  }),
  event("moment", {
    moment: id,
    at: z.optional(point),
    player: optionalText,
    against: optionalText,
    subjects: ids,
    detail: optionalText,
    magnitude: optionalAmount,
    story: optionalText,
  }),
  event("player", {
    change: z.enum(["joined", "renamed", "eliminated", "resigned", "vassal", "independent"]),
    player: id,
    by: unchecked,
    master: optionalText,
    ...playerDetailsShape,
  }),
  event("relation", { players: z.tuple([id, id]), relation: z.enum(RELATIONS) }),
  event("end", { winners: ids, losers: ids, tied: ids, victory: optionalText }),
] as const;

export const eventSchema: z.ZodMiniType<MatchEvent> = z.discriminatedUnion("type", EVENT_SCHEMAS);
