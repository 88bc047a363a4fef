// Each is laid over the default catalogue.
import type { Catalogue, WrittenEntry } from "../../systems/director/captions/catalogue-schema.js";

const unplaced = { variantsWithoutRelated: [] };

export const SC2_CATALOGUE: Catalogue = {
  // Town halls are cities named for their type, which tells no one where a fight is.
  combat: {
    duel: { strength: 60, ...unplaced },
    skirmish: { strength: 60, ...unplaced },
    battle: { strength: 60, ...unplaced },
  },
  // The aftermath has told who won, `expansion` tells of a new town hall, and `hero_falls` of a lost one.
  war: {
    battle_won: { strength: 0 },
    field_won: { strength: 0 },
    border_swing: { strength: 10, ttl: 4, dwell: 2, captionOnly: true },
  },
  worldLog: {
    new_city: { strength: 0 },
    city_razed: { strength: 0 },
    lead_change: { strength: 24, dwell: 3, captionOnly: true },
  },
  saga: {
    hero_falls: { strength: 22, label: "{subject} is destroyed", ttl: 8, dwell: 2, captionOnly: true },
  },
  sc2: {
    expansion: { strength: 30, arc: "expansion", label: "{player} expands", ttl: 6, dwell: 3 },
    upgrade: {
      strength: 12,
      arc: "tech",
      label: "{player} completes {detail}",
      ttl: 4,
      dwell: 3,
      captionOnly: true,
    },
    first_unit: { strength: 14, arc: "tech", label: "{player} fields a first {detail}", ttl: 4, dwell: 3 },
  },
};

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
    city_captured: { strength: 80, ...retold },
    city_razed: { strength: 84, ...retold },
    // `civ_destroyed` tells of it.
    eliminated: { strength: 0 },
  },
  civ4: {
    wonder: told(66, "wonder", { visual: 0.8 }),
    war: told(82, "diplomacy"),
    peace: told(60, "diplomacy", { resolves: true }),
    religion: told(58, "religion"),
    civ_destroyed: told(110, "fate", { ttl: 20, resolves: true }),
    great_person: told(34, "people"),
    golden_age: told(44, "people"),
    victory: told(150, "fate", { interrupt: true, resolves: true }),
    major_event: told(28, "news"),
  },
};
