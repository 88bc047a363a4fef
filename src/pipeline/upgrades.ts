// Brings a snapshot of an earlier release to today's shape, before any system sees it.
//
// Each step works on plain saved data, changes it in place, and leaves today's shape as it is. A type here describes
// only what a step reads of an old snapshot, so it does not follow a system's own.
import type { Header } from "../model/header.js";
import { NOBODY, Players, type SavedPlayers } from "../model/players.js";
import { unpack } from "../model/run-lengths.js";
import { isSettings, type Settings } from "../model/shape.js";

interface OldMatch {
  readonly header: Header;
  readonly rules: Settings;
  readonly players: SavedPlayers;
  readonly systems: Settings;
}

/** `saved` must be the caller's own copy. */
export function upgradeSnapshot(saved: OldMatch): void {
  addMissing(saved, { outcomes: [] });
  for (const seat of saved.players.seats) addMissing(seat, { givenName: seat.name });
  const { influence, battles, victoryCells, standings, director } = saved.systems;
  // Its rules give every distance and time, so nothing is lost by measuring from here on.
  addMissing(saved.systems, { scale: null });
  if (!saved.players.cities) addCityOwners(saved);
  if (influence) upgradeInfluence(influence as OldInfluence, saved);
  if (battles) upgradeBattles(battles as OldBattles);
  if (victoryCells) addMissing(victoryCells, { taken: { sum: 0, t: 0 } });
  if (standings) addMissing(standings, { cells: null });
  if (isSettings(director) && "gallery" in director)
    upgradeDirector(director as unknown as OldDirector, saved);
}

function addMissing(saved: object, defaults: Settings): void {
  Object.assign(saved, { ...defaults, ...saved });
}

/** Only the wars knew them, by seat. */
function addCityOwners({ players, systems }: OldMatch): void {
  const { cities = [] } = (systems.wars ?? {}) as { cities?: [string, number][] };
  const owners = cities.map(([city, seat]) => [city, players.seats[seat]?.id]);
  addMissing(players, { cities: { owners, capitals: [] } });
}

interface OldInfluence {
  readonly recorded: boolean;
  readonly land: [key: number, owners: number[]][];
  records?: object;
}

/** The first release kept recorded owners with the culture, in chunks of 8 by 8 plots. They now lie in blocks of 32 by 32. */
function upgradeInfluence(influence: OldInfluence, { header: { map }, rules }: OldMatch): void {
  const blocks = new Map<number, number[]>();
  if (!influence.records && influence.recorded && map) {
    const longerSide = Math.max(map.width, map.height);
    const plotSize = (rules.plotSize as number | null) ?? (map.grid ? 1 : Math.max(1, longerSide / 256));
    const size = plotSize * (rules.influence as { plotScale: number }).plotScale;
    const columns = Math.ceil(map.width / (size * Math.ceil(longerSide / size / (1 << 24))));
    const [chunksAcross, blocksAcross] = [Math.ceil(columns / 8), Math.ceil(columns / 32)];
    for (const [chunk, owners] of influence.land) {
      const [x, y] = [chunk % chunksAcross, Math.floor(chunk / chunksAcross)];
      const key = (y >> 2) * blocksAcross + (x >> 2);
      const block = blocks.get(key) ?? new Array<number>(32 * 32).fill(0);
      blocks.set(key, block);
      unpack(owners.splice(0), 8 * 8).forEach((owner, cell) => {
        block[((y & 3) * 8 + (cell >> 3)) * 32 + (x & 3) * 8 + (cell & 7)] = owner;
      });
    }
  }
  influence.records ??= { plots: [...blocks], tiles: [] };
  addMissing(influence.records, { released: [] });
}

interface OldBattles {
  readonly fights: { readonly fighters: object[] }[];
}

function upgradeBattles(battles: OldBattles): void {
  addMissing(battles, { sites: [], lost: { sum: 0, t: 0 }, unplaced: [] });
  for (const fighter of battles.fights.flatMap(({ fighters }) => fighters))
    addMissing(fighter, { gained: 0 });
}

interface OldFight {
  readonly heads: number;
  readonly first: number;
  readonly passed: number;
  readonly sides: number[];
  lost?: number[];
}

interface OldCharacter {
  readonly id: string;
  readonly name: string | null;
  readonly city: boolean;
  readonly alive: boolean;
  readonly at: { readonly x: number; readonly y: number } | null;
  readonly seat: number;
}

/** Seats. */
type Camps = [number[], number[]];

interface OldWords {
  readonly subject?: string;
  readonly place?: string;
  readonly detail?: string;
  readonly camps?: Camps;
  readonly wordedAs?: string;
  readonly site?: object | null;
  readonly turn?: number;
}

/** News in the queue, or a tip, which has its words apart. */
interface OldNews extends OldWords {
  readonly entry: string;
  readonly t?: number;
  readonly first?: number;
  readonly at: object | null;
  readonly sides: number[];
  readonly subjects?: string[];
  readonly words?: OldWords;
  readonly hearsay?: boolean;
}

interface OldShot {
  readonly tip: OldNews | OldFight | null;
  readonly entry?: string;
  readonly sides?: number[];
  earlierCaptions: unknown[][];
}

interface OldDirector {
  readonly gallery: {
    readonly news: {
      readonly fights: { readonly fights: OldFight[] };
      readonly roster: { readonly characters: OldCharacter[] };
      readonly cues: { readonly waiting: (OldNews | { readonly id: string })[] };
      readonly tips: OldNews[];
      readonly activity: { readonly field: { readonly t: number } };
      readonly ledger: object;
      readonly powers?: { readonly leads: object[] };
    };
    readonly order: object;
    readonly recorder: { readonly take: OldShot };
  };
}

/** What the director saves for a tick long ago. */
const NEVER = -1e15;

/** Both releases kept the words of news where there is now a claim, and had other names for the director's parts. */
function upgradeDirector(director: OldDirector, saved: OldMatch): void {
  const players = new Players(saved.header, saved.players);
  const { news, order, recorder } = director.gallery;
  const { characters } = news.roster;
  const idsOf = (seats: readonly number[]) => seats.map((seat) => players.idOf(seat));
  // The first release knew cities only as characters. When they were founded is lost, so none is a numbered base.
  const since = saved.header.start ?? 0;
  const sites = characters.flatMap(({ id, city, alive, at, name, seat }) =>
    city && alive && at
      ? { city: id, name, player: players.idOf(seat), x: at.x, y: at.y, since, until: null, base: false }
      : [],
  );
  const falls = players.seats.flatMap(({ id, eliminatedAt: t }) =>
    t === null ? [] : [[id, [{ t, value: "out" }]]],
  );
  addMissing(director, { sites, played: 0, leadDue: null, timeline: { outSince: falls } });

  const shot = recorder.take;
  // The tip on screen may be over, and then the shot has the only copy of it.
  for (const one of [...news.fights.fights, ...news.tips, ...news.cues.waiting, shot.tip]) {
    if (one && "heads" in one) upgradeFight(one, players);
    else if (one && "entry" in one) {
      const { words = one, at, hearsay } = one;
      const claim = claimOf(one, words, idsOf, characters);
      addMissing(one, {
        claim,
        site: words.site ?? at,
        variant: words.turn ?? 0,
        worth: 0,
        isOutcome: hearsay,
      });
    }
  }
  // The first release kept only the text of a caption.
  const entry = shot.entry ?? (shot.tip as OldNews | null)?.entry ?? "";
  addMissing(shot, { entry, players: idsOf(shot.sides ?? []) });
  shot.earlierCaptions = shot.earlierCaptions.map(([until, text, id = entry, ids = []]) => [
    until,
    text,
    id,
    ids,
  ]);
  addMissing(news.fights, { greatest: 0 });
  addMissing(news.cues, { pairSwings: [], setUpAt: null });
  addMissing(news.activity, { t: news.activity.field.t });
  const powers = news.powers && { ...news.powers, lead: news.powers.leads.at(-1) ?? null };
  const candidates = { ...news, queue: news.cues, stories: news.ledger, powers };
  const selector = {
    ...director.gallery,
    candidates,
    scorer: order,
    recorder: { ...recorder, shot },
    captions: undefined,
  };
  addMissing(director, { selector });
}

function claimOf(
  { entry, t, first, sides, subjects: ids = [] }: OldNews,
  { camps = [sides.slice(0, 1), sides.slice(1, 2)], subject, place, detail, wordedAs }: OldWords,
  idsOf: (seats: readonly number[]) => string[],
  characters: readonly OldCharacter[],
): object {
  const [players, against] = camps.map(idsOf);
  const subjects = ids.map((id) => ({
    id,
    name: characters.find((one) => one.id === id)?.name ?? undefined,
  }));
  const name = place ?? (/city|militia/.test(entry) ? subjects[0]?.name : undefined);
  const claim = {
    type: "moment",
    entry,
    t: t ?? first,
    players,
    against,
    subjects,
    detail,
    place: name && { type: "city", name },
  };
  const [city] = ids;
  if (city !== undefined && /^(new_city|city_\w+|militia)$/.test(entry))
    return { ...claim, type: "city", city, owner: entry === "city_razed" ? null : players?.[0] };
  if (/^now_(war|peace|allied)$/.test(entry)) return { ...claim, type: "treaty", relation: entry.slice(4) };
  if (entry === "hero_falls")
    return {
      ...claim,
      entry: wordedAs ?? entry,
      subjects: subjects[0]?.name ? subjects : [{ id: "", name: subject }],
    };
  const types = new Map(Object.entries({ eliminated: "fall", lead_change: "lead", new_vassal: "vassal" }));
  return { ...claim, type: types.get(entry) ?? "moment" };
}

/** The first release kept any number of teams in a fight, and only what each side had lost. */
function upgradeFight(fight: OldFight, players: Players): void {
  if (Object.hasOwn(fight, "members")) return;
  const [team = 0, foe = NOBODY] = new Set(fight.sides.map((seat) => players.teamOf(seat)));
  const seen = fight.passed === NEVER ? fight.first : fight.passed;
  const members = fight.sides
    .map((seat, side) => ({
      seat,
      team: players.teamOf(seat),
      seen,
      hurt: seen,
      lost: fight.lost?.[side] ?? 0,
    }))
    .filter((member) => member.team === team || member.team === foe)
    .map((member) => ({ ...member, types: [], gained: 0, push: 0, step: 0 }));
  delete fight.lost;
  addMissing(fight, { team, foe, members, ahead: [], capture: null, minor: false, decided: false });
}
