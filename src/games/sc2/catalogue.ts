// Laid over the default catalogue.
import type { Catalogue } from "../../systems/director/captions/catalogue-schema.js";

/** Words for a kind of activity, and better ones for when the event names the unit. */
const scene = (label: string, ...variantsWithoutRelated: string[]) => ({
  strength: 0,
  label,
  variantsWithoutRelated,
});

export const SC2_CATALOGUE: Catalogue = {
  // Once a unit has died the caption is the loss. Until then, who strikes whom is only inferred.
  combat: {
    duel: { strength: 60, label: "Enemy forces are in contact" },
    skirmish: { strength: 60 },
    battle: { strength: 60 },
  },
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
    watch_birth: scene("{player} builds up {where}", "{player} fields a new {detail} {where}"),
    watch_building: scene("{player} builds {where}", "{player} starts a new {detail} {where}"),
    "watch_town-hall": scene("{player} starts a town hall {where}"),
    watch_spell: scene("{player} uses an ability {where}"),
    watch_position: scene("{player}'s forces are in action {where}"),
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
