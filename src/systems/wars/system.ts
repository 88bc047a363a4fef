import type { Point } from "../../model/geometry.js";
import { NOBODY } from "../../model/players.js";
import type { HistoryRecorder, MatchContext, SystemKind } from "../../pipeline/system.js";
import { traceFronts } from "./front-lines.js";
import { warRulesShape } from "./settings.generated.js";
import type { WarRules } from "./settings.js";
import { type SavedWars, type War, Wars } from "./wars.js";

/** Where two enemies' land meets. */
export interface Front {
  readonly players: readonly [string, string];
  /** Each is a list of places, along the edges of plots. */
  readonly lines: readonly (readonly Point[])[];
  /** Whichever has lately taken more plots from the other, or `null`. */
  readonly advancing: string | null;
}

export interface WarQueries {
  /** It looks at every plot that is held, so ask when a picture needs it and not on every tick. */
  fronts(): Front[];
}

export interface WarHistory {
  /** In order of their start. Those still being fought are judged as they stand. */
  readonly wars: readonly War[];
  /** As the match ended. */
  readonly fronts: readonly Front[];
}

export const warsSystem: SystemKind<"wars", WarRules, Wars, WarQueries, WarHistory> = {
  section: "wars",
  needs: ["scale"],
  keys: ["wars", "fronts"],
  shape: warRulesShape,
  create: (context, rules, saved) =>
    rules.enabled ? new Wars(context, rules, saved as SavedWars | undefined) : undefined,
  queries: (wars, context) => ({ fronts: () => frontsOf(wars, context) }),
  recorder: recordWars,
};

function frontsOf(wars: Wars | undefined, { header: { map }, players }: MatchContext): Front[] {
  if (!wars?.land || !map) return [];
  const { land } = wars;
  const traced = traceFronts(map, land.plots.size, land, (one, other) => wars.areEnemies(one, other));
  return traced.map(({ seats: [one, other], lines }) => {
    const advancing = wars.advancing(one, other);
    return {
      players: [players.idOf(one), players.idOf(other)],
      lines,
      advancing: advancing === NOBODY ? null : players.idOf(advancing),
    };
  });
}

function recordWars(wars: Wars | undefined, context: MatchContext): HistoryRecorder<WarHistory> {
  const all = wars?.record();
  const seatOf = ({ players }: War, side: 0 | 1) => context.players.seatOf(players[side]);
  const byStart = (a: War, b: War) =>
    a.start - b.start || seatOf(a, 0) - seatOf(b, 0) || seatOf(a, 1) - seatOf(b, 1);
  return {
    history: () => ({
      wars: all?.().sort(byStart) ?? [],
      fronts: frontsOf(wars, context),
    }),
  };
}
