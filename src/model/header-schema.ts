import * as z from "zod/mini";
import { FORMAT, GRIDS, type Header, ROLES } from "./header.js";
import { LIMITS } from "./limits.js";
import { numberIn } from "./settings.js";

export const optionalText = z.optional(z.string());
export const optionalFlag = z.optional(z.boolean());
export const tickSchema = numberIn({ min: -LIMITS.ticks, max: LIMITS.ticks });
export const coordinateSchema = numberIn({ min: -LIMITS.coordinate, max: LIMITS.coordinate });

export const playerDetailsShape = {
  name: optionalText,
  team: optionalText,
  faction: optionalText,
  color: optionalText,
  account: optionalText,
  role: z.optional(z.enum(ROLES)),
};

const side = numberIn({ above: 0, max: LIMITS.mapSide });
const rate = z.optional(numberIn({ min: 1e-6 }));

const calendarSchema = z.object({
  startYear: numberIn({ whole: true, min: -1e9 }),
  steps: z
    .array(z.object({ turns: numberIn({ whole: true, min: 1 }), months: numberIn() }))
    .check(z.minLength(1), z.maxLength(LIMITS.calendarSteps)),
});

export const headerSchema: z.ZodMiniType<Header> = z.object({
  warscore: z.literal(FORMAT),
  game: optionalText,
  title: optionalText,
  playedAt: optionalText,
  clock: z.optional(z.enum(["ticks", "turns"])),
  ticksPerSecond: rate,
  ticksPerTurn: rate,
  start: z.optional(tickSchema),
  calendar: z.optional(calendarSchema),
  map: z.optional(
    z.object({
      width: side,
      height: side,
      grid: z.optional(z.enum(GRIDS)),
      wrapX: optionalFlag,
      wrapY: optionalFlag,
      yAxis: z.optional(z.enum(["down", "up"])),
      frame: z.optional(z.tuple([coordinateSchema, coordinateSchema, coordinateSchema, coordinateSchema])),
      terrain: z.optional(z.object({ legend: z.record(z.string(), z.string()), rows: z.array(z.string()) })),
    }),
  ),
  players: z.array(z.object({ id: z.string(), ...playerDetailsShape })).check(z.maxLength(LIMITS.players)),
  rules: z.optional(z.record(z.string(), z.unknown())),
});
