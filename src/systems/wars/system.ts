import type { Point } from "../../model/geometry.js";
import { NOBODY } from "../../model/players.js";
import type { HistoryRecorder, MatchContext, SystemKind } from "../../pipeline/system.js";
import { armyFronts, type MovingFront } from "./army-fronts.js";
import { traceFronts } from "./front-lines.js";
import { warRulesShape } from "./settings.generated.js";
import type { FrontSource, WarRules } from "./settings.js";
import { type SavedWars, type War, Wars } from "./wars.js";

/** Where two enemies' land meets, or their armies. */
export interface Front {
  readonly players: readonly [string, string];
  /** Each is a list of places. */
  readonly lines: readonly (readonly Point[])[];
  /** Whichever has lately taken more plots from the other, or is marching on its city, or `null`. */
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
  readonly frontsFrom: FrontSource;
}

export const warsSystem: SystemKind<"wars", WarRules, Wars, WarQueries, WarHistory> = {
  section: "wars",
  needs: ["scale"],
  keys: ["wars", "fronts", "frontsFrom"],
  shape: warRulesShape,
  create: (context, rules, saved) =>
    rules.enabled ? new Wars(context, rules, saved as SavedWars | undefined) : undefined,
  queries: (wars, context) => ({ fronts: () => frontsOf(wars, context) }),
  recorder: recordWars,
};

function frontsOf(wars: Wars | undefined, context: MatchContext): Front[] {
  const { players } = context;
  return (wars ? movingFronts(wars, context) : []).map(({ seats: [one, other], lines, advancing }) => ({
    players: [players.idOf(one), players.idOf(other)],
    lines,
    advancing:
      advancing === NOBODY || players.at(advancing).result === "loss" ? null : players.idOf(advancing),
  }));
}

function movingFronts(wars: Wars, context: MatchContext): MovingFront[] {
  const { header, players } = context;
  const { land, armies } = wars;
  const isOn = (one: number, other: number) => players.areAtWar(one, other) && wars.areEnemies(one, other);
  if (wars.frontsFrom === "armies" && armies) return armyFronts(armies, context.now(), isOn);
  if (!land || !header.map) return [];
  const traced = traceFronts(header.map, land.plots.size, land, (one, other) => wars.areEnemies(one, other));
  return traced.map((front) => ({ ...front, advancing: wars.advancing(...front.seats) }));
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
      frontsFrom: wars?.frontsFrom ?? "land",
    }),
  };
}
