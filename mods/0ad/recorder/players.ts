// Who plays, how they stand with each other, their statistics and their fates.
import type { MatchEvent, Player, PlayerEvent, Relation } from "warscore";
import { hasTeams, idOf, playersOf, slotOf } from "../../../src/games/0ad/players.js";
import { statisticsOf } from "../../../src/games/0ad/statistics.js";
import { now, ofPlayer, playerNumbers, system } from "./entities.js";

/** The game gives its reason in English, before the interface translates it. */
const VICTORIES = [
  [/has resigned/, "resignation"],
  [/lost hero/, "regicide"],
  [/wonder victory/, "wonder"],
  [/Capture the Relic/, "relics"],
  [/lost all/, "conquest"],
] as const;

const diplomacyOf = (player: number) =>
  ofPlayer(
    player,
    typeof IID_Diplomacy === "undefined"
      ? (IID_Player as number as InterfaceId<DiplomacyComponent>)
      : IID_Diplomacy,
  );

export function relationOf(a: number, b: number): Relation {
  if (diplomacyOf(a).IsEnemy(b) || diplomacyOf(b).IsEnemy(a)) return "war";
  return diplomacyOf(a).IsMutualAlly(b) ? "allied" : "peace";
}

/** The game's `GetStatistics` would also walk the whole map for each player, for what its team has explored. */
function countersOf(player: number): GameCounters {
  const tracker = ofPlayer(player, IID_StatisticsTracker);
  return {
    ...tracker,
    percentMapExplored: tracker.GetPercentMapExplored(),
    percentMapControlled: tracker.GetPercentMapControlled(),
    populationCount: tracker.GetPopulationCount(),
    resourcesCount: tracker.GetResourceCounts(),
  };
}

export const whoIs = (state: string) =>
  playerNumbers().filter((player) => ofPlayer(player, IID_Player).GetState() === state);

export class Players {
  private readonly relations = new Map<string, Relation>();
  private readonly eliminated = new Set<number>();
  private readonly teams = [0, ...playerNumbers()].map((player) =>
    hasTeams(InitAttributes.settings) ? diplomacyOf(player).GetTeam() : -1,
  );
  private readonly slots = this.teams.map((_, player) =>
    slotOf(player, this.teams.length, InitAttributes.settings.PlayerData),
  );
  private readonly playing = playerNumbers().filter((player) => !this.slots[player]?.isRemoved);
  /** By player, how it is said to have gone out. */
  private readonly manners = new Map<number, Pick<PlayerEvent, "change" | "by">>();
  /** By player, its latest tick with losses, and who dealt them: `undefined` unless one player dealt them all. */
  private readonly lastLosses = new Map<number, { readonly t: number; readonly by: number | undefined }>();
  private victory: string | undefined;

  declared(): Player[] {
    return playersOf(
      this.slots.map((slot, player) => ({
        ...slot,
        name: ofPlayer(player, IID_Identity).GetName(),
        civ: ofPlayer(player, IID_Identity).GetCiv(),
        team: this.teams[player] ?? -1,
        color: ofPlayer(player, IID_Player).GetColor(),
      })),
    );
  }

  statistics(): MatchEvent[] {
    const { playing, teams } = this;
    const explored = new Map<number | undefined, number>();
    for (const team of new Set(teams.filter((team) => team >= 0))) {
      const members = playing.filter((player) => teams[player] === team);
      explored.set(team, system(IID_RangeManager).GetUnionPercentMapExplored(members));
    }
    return playing.map((player) => ({
      t: now(),
      type: "stats",
      player: idOf(player),
      values: statisticsOf({ ...countersOf(player), teamPercentMapExplored: explored.get(teams[player]) }),
    }));
  }

  relationChanges(): MatchEvent[] {
    const events: MatchEvent[] = [];
    for (const [index, a] of this.playing.entries()) {
      for (const b of this.playing.slice(index + 1)) {
        const relation = relationOf(a, b);
        const assumed = this.teams[a] === this.teams[b] && this.teams[a] !== -1 ? "allied" : "war";
        if (relation === (this.relations.get(`${a} ${b}`) ?? assumed)) continue;
        this.relations.set(`${a} ${b}`, relation);
        events.push({ t: now(), type: "relation", players: [idOf(a), idOf(b)], relation });
      }
    }
    return events;
  }

  eliminations(): MatchEvent[] {
    const fallen = this.whoIs("defeated").filter((player) => !this.eliminated.has(player));
    for (const player of fallen) this.eliminated.add(player);
    return fallen.map((player) => ({
      t: now(),
      type: "player",
      change: "eliminated",
      player: idOf(player),
      ...this.manners.get(player),
    }));
  }

  hearLoss(player: number, by: number | undefined): void {
    const last = this.lastLosses.get(player);
    this.lastLosses.set(player, { t: now(), by: last?.t === now() && last.by !== by ? undefined : by });
  }

  /** The last defeat is the one that decides the match. A notice is about no one `player`. */
  hearDefeat(reason: string, player?: number): void {
    const victory = (this.victory = VICTORIES.find(([pattern]) => pattern.test(reason))?.[1]);
    if (player === undefined) return;
    const { t, by = -1 } = this.lastLosses.get(player) ?? {};
    if (victory === "resignation") this.manners.set(player, { change: "resigned" });
    else if ((victory === "conquest" || victory === "regicide") && t === now() && by >= 0 && by !== player)
      this.manners.set(player, { change: "eliminated", by: idOf(by) });
  }

  end(): MatchEvent {
    const [winners, losers] = [this.whoIs("won").map(idOf), this.whoIs("defeated").map(idOf)];
    return { t: now(), type: "end", winners, losers, victory: winners.length > 0 ? this.victory : undefined };
  }

  private whoIs(state: string): number[] {
    return whoIs(state).filter((player) => this.playing.includes(player));
  }
}
