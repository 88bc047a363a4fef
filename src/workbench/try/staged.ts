// What the user has clicked on the benches' maps, as it is stored.
import * as z from "zod/mini";
import { SIDES } from "../../trying/sides.js";

const side = z.enum(SIDES);
const within = (most: number) => z.number().check(z.gte(0), z.lte(most));
const at = z.readonly(z.tuple([within(1000), within(1000)]));

export const Staged = z.object({
  kills: z.readonly(
    z.array(z.object({ seconds: within(1e6), side, at, count: within(1e6), heroes: z.boolean() })),
  ),
  acts: z.readonly(z.array(z.object({ side, at, act: z.enum(["field", "fort", "lastInFort", "pillage"]) }))),
});
