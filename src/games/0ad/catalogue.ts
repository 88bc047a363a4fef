// Laid over the default catalogue. The moments and the kinds of activity are the recorder's.
import type { Catalogue } from "../../narration/catalogue-schema.js";

const scene = (label: string) => ({ strength: 0, label });
const news = { ttl: 10, dwell: 5 };

export const CATALOGUE: Catalogue = {
  combat: { duel: { strength: 60 }, skirmish: { strength: 60 }, battle: { strength: 60 } },
  // The aftermath has told who won, and borders follow the buildings that the camera has shown.
  war: { battle_won: { strength: 0 }, field_won: { strength: 0 }, border_swing: { strength: 0 } },
  worldLog: {
    new_city: { strength: 40, label: "{player} founds a new base", ...news },
    lead_change: { strength: 24, dwell: 4, captionOnly: true },
  },
  camera: {
    watch_gather: scene("{player} gathers {detail} {where}"),
    watch_march: scene("{player}'s troops are on the move {where}"),
    watch_construction: scene("{player}'s {detail} is going up {where}"),
    watch_building: scene("{player}'s new {detail} {where}"),
    watch_training: scene("{player} is raising troops {where}"),
  },
  "0ad": {
    town_phase: { strength: 30, arc: "phase", label: "{player} reaches the Town Phase", ...news },
    city_phase: { strength: 36, arc: "phase", label: "{player} reaches the City Phase", ...news },
    // For the report's list of events. The director hears of the death itself.
    hero_lost: { strength: 0, label: "{player} loses {detail}" },
    wonder: { strength: 70, arc: "wonder", label: "{player} completes a Wonder {where}", ...news },
  },
};
