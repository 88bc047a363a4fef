// Brings what the first release saved of its director to the shape that today's parts read.
import type { CitySite } from "../../model/places.js";
import { NOBODY, type Players } from "../../model/players.js";
import type { SystemContext } from "../../pipeline/system.js";
import type { OpenShot } from "./camera/shot-recorder.js";
import { type Fight, isFight, memberOf, newFight } from "./candidates/fight.js";
import type { SavedDirector } from "./director.js";
import { NEVER } from "./pace.js";

export function upgradeDirector(saved: SavedDirector, context: SystemContext): SavedDirector {
  const { gallery } = saved;
  const { news, recorder } = gallery;
  const upgraded = (fight: Fight) => upgradeFight(fight, context.players);
  const { tip } = recorder.take;
  return {
    ...saved,
    sites: saved.sites ?? sitesOf(saved, context),
    gallery: {
      ...gallery,
      news: { ...news, fights: news.fights && { ...news.fights, fights: news.fights.fights.map(upgraded) } },
      // The fight on screen may be over, and then the shot has the only copy of it.
      recorder: {
        ...recorder,
        take: { ...upgradeShot(recorder.take), tip: tip && isFight(tip) ? upgraded(tip) : tip },
      },
    },
  };
}

/** It kept any number of teams in a fight, and only what each side had lost. */
function upgradeFight({ lost, ...old }: Fight & { lost?: number[] }, players: Players): Fight {
  if (Object.hasOwn(old, "members")) return old;
  const teams = old.sides.map((seat) => players.teamOf(seat));
  const [team = 0, foe = NOBODY] = new Set(teams);
  const fight = { ...newFight(old.id, old.first, old.at, team), ...old, foe };
  const seen = old.passed === NEVER ? old.first : old.passed;
  old.sides.forEach((seat, side) => {
    if (teams[side] === team || teams[side] === foe)
      Object.assign(memberOf(fight, seat, players.teamOf(seat)), {
        seen,
        hurt: seen,
        lost: lost?.[side] ?? 0,
      });
  });
  return fight;
}

/** It kept only the text of a caption. */
function upgradeShot(shot: OpenShot): OpenShot {
  if (Object.hasOwn(shot, "entry")) return shot;
  const entry = shot.tip?.entry ?? "overview";
  return {
    ...shot,
    entry,
    earlierCaptions: shot.earlierCaptions.map(([until, text]) => [until, text, entry, []]),
  };
}

/** It knew cities only as characters. When they were founded is lost, so none is a numbered base. */
function sitesOf({ gallery }: SavedDirector, { players, clock }: SystemContext): CitySite[] {
  return (gallery.news.roster?.characters ?? []).flatMap(({ id, city, alive, at, name, seat }) =>
    city && alive && at
      ? {
          city: id,
          name,
          player: players.idOf(seat),
          x: at.x,
          y: at.y,
          since: clock.start,
          until: null,
          base: false,
        }
      : [],
  );
}
