// The catalogue says what each event is worth and what its caption reads: domain, then id, then entry.
import * as z from "zod/mini";
import { described, numberIn } from "../model/settings.js";
import { TIP_CLASSES } from "../model/shots.js";

const optional = <S extends z.ZodMiniType>(schema: S, description: string, unit?: string) =>
  described(z.optional(schema), description, unit);
const share = () => numberIn({ max: 1 });
const seconds = () => numberIn({ max: 600 });

const entrySchema = z.strictObject({
  strength: optional(numberIn(), "Its worth. At 0 it makes no tip. Only words need none.", "points"),
  class: optional(z.enum(TIP_CLASSES), "Fill below a strength of 25, else story."),
  arc: optional(z.string(), "Its variety group: the domain unless given."),
  visual: optional(share(), "How good it looks."),
  character: optional(share(), "Notability added if a subject is notable."),
  species: optional(z.record(z.string(), share()), "Notability added, by unit type."),
  ttl: optional(seconds(), "How long it waits: 10 unless given.", "seconds"),
  dwell: optional(seconds(), "How long it is shown: 6 unless given.", "seconds"),
  interrupt: optional(z.boolean(), "Whether it cuts into any shot."),
  resolves: optional(z.boolean(), "Whether it ends its story."),
  captionOnly: optional(z.boolean(), "Whether the camera ignores its place."),
  label: optional(z.string(), "Its caption."),
  action: optional(z.string(), 'The words after "decides to".'),
  variantsWithRelated: optional(z.array(z.string()), "Captions for two subjects."),
  variantsWithoutRelated: optional(z.array(z.string()), "Captions for fewer."),
});

export type WrittenEntry = z.output<typeof entrySchema>;
export type Catalogue = Record<string, Record<string, WrittenEntry>>;

export const catalogueSchema = z.record(z.string(), z.record(z.string(), entrySchema));
