// What each named unit did, by the events that name it.
import type { MomentEvent, UnitEvent } from "../model/events.js";
import type { Death, HistoryRecorder, OtherEvent } from "../pipeline/system.js";

export interface CharacterHistory {
  readonly id: string;
  readonly name: string;
  readonly unitType: string | null;
  /** Its player at its last deed. */
  readonly player: string;
  /** The ticks of its first and last deed. */
  readonly start: number;
  readonly end: number;
  /** How many it killed, and the name of the most notable of them. */
  readonly kills: number;
  readonly victim: string | null;
  /** `[id, count]` for the moments whose chief subject it was. */
  readonly moments: readonly (readonly [string, number])[];
  /** Unless it lives, or has come back. `by` is the name of the unit that killed it. */
  readonly death: { readonly t: number; readonly isKilled: boolean; readonly by: string | null } | null;
}

interface Named {
  name: string;
  unitType: string | null;
  player: string;
  notability: number;
  death: CharacterHistory["death"];
  deeds?: Deeds;
}

interface Deeds {
  player: string;
  readonly start: number;
  end: number;
  kills: number;
  victim?: Named;
  readonly moments: Map<string, number>;
}

export class CharacterRecorder implements HistoryRecorder<{ characters: CharacterHistory[] }> {
  private readonly named = new Map<string | undefined, Named>();

  death({ t, count, event }: Death): void {
    if (this.named.size === 0 || event.cause === "capture") return;
    const victim = this.named.get(event.unit);
    const killer = event.cause === "other" ? undefined : event.killer;
    const slayer = killer?.unit === event.unit ? undefined : this.named.get(killer?.unit);
    if (victim) victim.death = { t, isKilled: killer !== undefined, by: slayer?.name ?? null };
    if (!killer || !slayer) return;
    const deeds = deedsOf(slayer, t, killer.player);
    deeds.kills += count;
    if (victim && victim.notability > (deeds.victim?.notability ?? -1)) deeds.victim = victim;
  }

  event(event: OtherEvent): void {
    if (event.type === "unit") this.noteUnit(event);
    else if (event.type === "moment") this.noteMoment(event);
  }

  /** Those with a deed, the one with most first. A name that several bear is only a type. */
  history(): { characters: CharacterHistory[] } {
    const bearers = new Map<string, number>();
    for (const { name } of this.named.values()) bearers.set(name, (bearers.get(name) ?? 0) + 1);
    const characters = [...this.named].flatMap(([id = "", { name, unitType, death, deeds }]) => {
      if (!deeds || bearers.get(name) !== 1 || name === unitType) return [];
      const { player, start, end, kills, victim, moments } = deeds;
      const done = { kills, victim: victim?.name ?? null, moments: [...moments] };
      return { id, name, unitType, player, start, end, ...done, death };
    });
    return { characters: characters.sort((a, b) => countDeeds(b) - countDeeds(a) || a.start - b.start) };
  }

  private noteUnit({ change, unit, player, name, unitType, notability }: UnitEvent): void {
    let known = this.named.get(unit);
    if (!known && name)
      this.named.set(unit, (known = { name, player, unitType: null, notability: 0, death: null }));
    if (!known) return;
    known.name = name || known.name;
    known.player = player;
    known.unitType = unitType ?? known.unitType;
    known.notability = notability ?? known.notability;
    if (change === "appeared") known.death = null;
  }

  private noteMoment({ t, moment, subjects }: MomentEvent): void {
    const chief = this.named.get(subjects?.[0]);
    if (!chief) return;
    const { moments } = deedsOf(chief, t, chief.player);
    moments.set(moment, (moments.get(moment) ?? 0) + 1);
  }
}

function deedsOf(character: Named, t: number, player: string): Deeds {
  // Whoever acts after its death has come back.
  if (character.death && character.death.t < t) character.death = null;
  character.deeds ??= { player, start: t, end: t, kills: 0, moments: new Map() };
  return Object.assign(character.deeds, { player, end: t });
}

export function countDeeds({ kills, moments }: CharacterHistory): number {
  return moments.reduce((sum, [, count]) => sum + count, kills);
}
