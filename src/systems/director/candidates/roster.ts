// The characters whom the director knows by id, and the few of them that it follows.
import type { UnitEvent } from "../../../model/events.js";
import { exp2 } from "../../../model/portable-math.js";
import { NEVER } from "../pace.js";
import type { Spot } from "../screen.js";
import type { DirectorSetup } from "../setup.js";

/** From none to pinned. A higher tier wins a near-tie. */
export const SAGA_TIERS = { none: 0, cast: 1, main: 2, cross: 3, prefer: 4 } as const;

const FAME_HALF_LIFE_SECONDS = 120;
/** How many times a member's fame an outsider needs to take its seat. */
const REPLACING_FAME_RATIO = 1.5;
/** Every founding is news, so at full credit cities would crowd the heroes out. */
const CITY_CREDIT = 0.25;
/** Beyond this many, the least known half is forgotten. */
const MOST_CHARACTERS = 2048;
const MOST_RELATIONS = 16;

export interface Character {
  readonly id: string;
  readonly city: boolean;
  name: string | null;
  species: string | null;
  seat: number;
  notability: number;
  related: string[];
  /** `null` while the viewer cannot see it. */
  at: Spot | null;
  alive: boolean;
  /** The strength of its events as of `famedAt`. */
  fame: number;
  famedAt: number;
  parkedAt: number;
  /** Opponents, each with the fights that both survived. */
  met: [string, number][];
}

/** What an event says of a character. What it leaves out stays as it was. */
type Traits = Pick<UnitEvent, "name" | "unitType" | "notability" | "related">;

export type CharacterState = Pick<Character, "at" | "alive" | "seat">;

export interface RosterEntry {
  /** The id of a unit or a city. */
  readonly id: string;
  readonly name: string | null;
  /** `null` for a pinned id that no event has named yet. */
  readonly player: string | null;
  readonly role: "pinned" | "main" | "cast";
  readonly alive: boolean;
  /** The strength of its events, halved every two minutes. */
  readonly fame: number;
  readonly rivals: readonly string[];
}

export interface SavedRoster {
  readonly characters: Character[];
  readonly members: string[];
  readonly pinned: string[];
  readonly refreshedAt: number;
}

export class Roster {
  readonly characters = new Map<string, Character>();
  /** The main characters that earned their seats. The pinned sit beside them. */
  private members: string[];
  private pinned: string[];
  private refreshedAt: number;
  private readonly setup: DirectorSetup;

  constructor(setup: DirectorSetup, saved?: SavedRoster) {
    this.setup = setup;
    this.members = saved?.members ?? [];
    this.pinned = saved?.pinned ?? [];
    this.refreshedAt = saved?.refreshedAt ?? NEVER;
    for (const character of saved?.characters ?? []) this.characters.set(character.id, character);
  }

  get(id: string | null | undefined): Character | undefined {
    return typeof id === "string" ? this.characters.get(id) : undefined;
  }

  /** A city's id may also name its death, but it takes no part in fights. */
  unit(id: string | undefined): Character | undefined {
    const character = this.get(id);
    return character?.city ? undefined : character;
  }

  known(ids: readonly string[]): Character[] {
    return ids.map((id) => this.get(id)).filter((character) => character !== undefined);
  }

  /** Those of `ids` that the camera can go to. */
  inSight(ids: readonly string[]): Character[] {
    return this.known(ids).filter(({ alive, at }) => alive && at);
  }

  meet(id: string, seat: number, city: boolean, t: number): Character {
    let character = this.get(id);
    if (!character) {
      if (this.characters.size >= MOST_CHARACTERS) this.forgetHalf(t);
      character = {
        id,
        city,
        seat,
        name: null,
        species: null,
        notability: 0,
        related: [],
        at: null,
        met: [],
        alive: true,
        fame: 0,
        famedAt: t,
        parkedAt: NEVER,
      };
      this.characters.set(id, character);
    }
    return character;
  }

  pinnedInSight(): Character[] {
    return this.inSight(this.pinned);
  }

  membersInSight(): Character[] {
    return this.inSight(this.members);
  }

  describe(character: Character, { name, unitType, notability, related }: Traits): void {
    character.name = name ?? character.name;
    character.species = unitType ?? character.species;
    character.notability = notability ?? character.notability;
    if (related) character.related = related.slice(0, MOST_RELATIONS);
  }

  /** Returns the character, unless it has been forgotten. */
  change(id: string, changes: Partial<CharacterState>): Character | undefined {
    const character = this.get(id);
    return character && Object.assign(character, changes);
  }

  /** A member who is pinned gives up its seat to another. */
  pin(id: string): void {
    this.unpin(id);
    this.pinned.push(id);
    this.members = this.members.filter((other) => other !== id);
  }

  unpin(id: string): void {
    this.pinned = this.pinned.filter((other) => other !== id);
  }

  isPinned(id: string): boolean {
    return this.pinned.includes(id);
  }

  isMain(id: string): boolean {
    return this.isPinned(id) || this.members.includes(id);
  }

  isNotable(character: Character | undefined): boolean {
    return character !== undefined && character.notability >= this.setup.rules.weights.notableThreshold;
  }

  /** Whether anyone would notice it in a crowd. */
  standsOut(character: Character): boolean {
    return !character.city && (this.isNotable(character) || this.isMain(character.id));
  }

  tierOf(subjects: readonly string[]): number {
    if (subjects.length === 0) return SAGA_TIERS.none;
    if (subjects.some((id) => this.pinned.includes(id))) return SAGA_TIERS.prefer;
    const mains = subjects.filter((id) => this.isMain(id)).length;
    if (mains > 0) return mains > 1 ? SAGA_TIERS.cross : SAGA_TIERS.main;
    return this.cast().some((id) => subjects.includes(id)) ? SAGA_TIERS.cast : SAGA_TIERS.none;
  }

  credit(id: string, strength: number, t: number): void {
    const character = this.get(id);
    if (!character) return;
    character.fame = this.fameOf(character, t) + strength * (character.city ? CITY_CREDIT : 1);
    character.famedAt = t;
  }

  /** Counts a meeting between each main character and each enemy that outlived a fight. Returns the new rivals. */
  countMeetings(subjects: readonly string[]): [Character, Character][] {
    const { players, rules } = this.setup;
    const survivors = this.known(subjects).filter(({ alive }) => alive);
    const rivals: [Character, Character][] = [];
    survivors.forEach((a, index) => {
      for (const b of survivors.slice(index + 1)) {
        if (players.allied(a.seat, b.seat) || !(this.isMain(a.id) || this.isMain(b.id))) continue;
        const rematches = Math.max(countMeeting(a, b), countMeeting(b, a)) - 1;
        if (rematches === rules.story.sagaRivalEncounterThreshold) rivals.push([a, b]);
      }
    });
    return rivals;
  }

  /** Lets the dead go once `inNews` no longer holds them, and from time to time fills the seats. */
  update(t: number, inNews: (id: string) => boolean): void {
    if (this.characters.size === 0) return;
    const { rosterSize, rosterRefreshSeconds } = this.setup.rules.story;
    this.members = this.members.filter((id) => this.get(id)?.alive || inNews(id));
    if (t - this.refreshedAt < rosterRefreshSeconds * this.setup.ticksPerSecond) return;
    const famous: Character[] = [];
    for (const one of this.characters.values()) if (one.alive && one.fame > 0) famous.push(one);
    if (famous.length === 0) return;
    this.refreshedAt = t;
    const ranked = this.byFame(famous, t);
    const outsiders = ranked.filter(({ id }) => !this.isMain(id));
    this.members.push(...outsiders.splice(0, rosterSize - this.members.length).map(({ id }) => id));
    const weakest = ranked.filter(({ id }) => this.members.includes(id)).at(-1);
    const [best] = outsiders;
    if (weakest && best && this.fameOf(best, t) >= REPLACING_FAME_RATIO * this.fameOf(weakest, t)) {
      this.members[this.members.indexOf(weakest.id)] = best.id;
    }
  }

  view(t: number): RosterEntry[] {
    return [...new Set([...this.pinned, ...this.members, ...this.cast()])].map((id) => {
      const character = this.get(id);
      return {
        id,
        name: character?.name ?? null,
        player: character ? this.setup.players.idOf(character.seat) : null,
        role: this.isPinned(id) ? "pinned" : this.isMain(id) ? "main" : "cast",
        alive: character?.alive ?? true,
        fame: character ? this.fameOf(character, t) : 0,
        rivals: character ? this.rivalsOf(character) : [],
      };
    });
  }

  save(): SavedRoster {
    const { members, pinned, refreshedAt } = this;
    return { characters: [...this.characters.values()], members, pinned, refreshedAt };
  }

  private rivalsOf({ met }: Character): string[] {
    const { sagaRivalEncounterThreshold } = this.setup.rules.story;
    return met.filter(([, meetings]) => meetings > sagaRivalEncounterThreshold).map(([id]) => id);
  }

  private cast(): string[] {
    return this.known([...this.pinned, ...this.members]).flatMap((main) => [
      ...main.related,
      ...this.rivalsOf(main),
    ]);
  }

  private fameOf({ fame, famedAt }: Character, t: number): number {
    return fame * exp2(Math.min(0, famedAt - t) / (FAME_HALF_LIFE_SECONDS * this.setup.ticksPerSecond));
  }

  private byFame(characters: Character[], t: number): Character[] {
    return characters
      .map((character) => ({ character, fame: this.fameOf(character, t) }))
      .sort((a, b) => b.fame - a.fame || (a.character.id < b.character.id ? -1 : 1))
      .map(({ character }) => character);
  }

  private forgetHalf(t: number): void {
    const worth = ({ alive, notability }: Character) => (alive ? notability : -1);
    const ranked = this.byFame([...this.characters.values()], t).sort((a, b) => worth(b) - worth(a));
    for (const { id } of ranked.slice(MOST_CHARACTERS / 2)) if (!this.isMain(id)) this.characters.delete(id);
  }
}

export function nameOf(character: Character | undefined): string | undefined {
  return character?.name ?? character?.species ?? undefined;
}

export function mostNotable(characters: readonly Character[]): Character | undefined {
  return characters.reduce(
    (best, one) => (best && best.notability >= one.notability ? best : one),
    characters[0],
  );
}

function countMeeting({ met }: Character, { id }: Character): number {
  const record = met.find(([other]) => other === id);
  if (record) return ++record[1];
  if (met.length >= MOST_RELATIONS) {
    const fewest = Math.min(...met.map(([, meetings]) => meetings));
    met.splice(
      met.findIndex(([, meetings]) => meetings === fewest),
      1,
    );
  }
  met.push([id, 1]);
  return 1;
}
