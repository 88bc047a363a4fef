// Laid over the default catalogue.
import type { Catalogue } from "../../narration/catalogue-schema.js";

/** Words that are said only where the catalogue's names are all known. */
const only = (strength: number, ...variantsWithoutRelated: string[]) => ({
  strength,
  label: "",
  variantsWithoutRelated,
});

export const SC2_CATALOGUE: Catalogue = {
  // That the two sides are fighting is plain to see, so a caption tells what is lost, or which base is at stake.
  combat: { duel: only(60), skirmish: only(60), battle: only(60, "The battle for {place}") },
  // The game has no borders. The aftermath has told who won,
  // `expansion` tells of a new town hall, and `hero_falls` of a lost one.
  war: {
    battle_won: { strength: 0 },
    field_won: { strength: 0 },
    border_swing: { strength: 0 },
  },
  worldLog: {
    new_city: { strength: 0 },
    city_razed: { strength: 0 },
    lead_change: { strength: 24, dwell: 3, captionOnly: true },
  },
  saga: {
    hero_falls: { strength: 22, label: "{subject} is destroyed", ttl: 8, dwell: 2, captionOnly: true },
  },
  camera: {
    approach: only(0),
    losses: only(0),
    watch_birth: only(0, "{player} fields a new {detail}"),
    watch_building: only(0, "{player} starts a new {detail} {where}"),
    "watch_town-hall": only(0, "{player} starts a town hall {where}"),
  },
  sc2: {
    expansion: { strength: 30, arc: "expansion", label: "{player} expands {where}", ttl: 6, dwell: 3 },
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
