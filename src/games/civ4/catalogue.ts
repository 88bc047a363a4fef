// Laid over the default catalogue.
import type { Catalogue, WrittenEntry } from "../../narration/catalogue-schema.js";

/** Turns pass quickly in playback, so news must not wait or linger. */
const brief = { ttl: 5, dwell: 3 };

/** Civilization IV words its own events. */
const told = (strength: number, arc: string, more?: Partial<WrittenEntry>) => ({
  strength,
  arc,
  label: "{detail}",
  ...brief,
  ...more,
});

const retold = { variantsWithoutRelated: ["{detail}"], ...brief };

export const CIV4_CATALOGUE: Catalogue = {
  worldLog: {
    new_city: { strength: 62, ...brief },
    lead_change: { strength: 60, ...brief },
    // A city also changes hands as a gift or by revolt, and then the game has no sentence of this kind.
    city_captured: { strength: 80, label: "{player} takes over {place}", ...retold },
    city_razed: { strength: 84, ...retold },
    // The moments `war` and `peace` tell of these, with who declared it.
    now_war: { strength: 0 },
    now_peace: { strength: 0 },
  },
  civ4: {
    wonder: told(66, "wonder", { visual: 0.8 }),
    war: told(92, "diplomacy"),
    peace: told(60, "diplomacy", { resolves: true }),
    religion: told(58, "religion"),
    // `eliminated` tells of it.
    civ_destroyed: told(0, "fate"),
    great_person: told(34, "people"),
    golden_age: told(44, "people"),
    victory: told(200, "fate", { interrupt: true, resolves: true }),
    major_event: told(28, "news"),
  },
};
