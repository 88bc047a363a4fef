// Brings a snapshot of an earlier release to today's shape, before any system sees it.
//
// Each step works on plain saved data, changes it in place, and leaves today's shape as it is. A type here describes
// only what a step reads of an old snapshot, so it does not follow a system's own.
import type { Header } from "../model/header.js";
import { NOBODY, Players, type SavedPlayers } from "../model/players.js";
import { unpack } from "../model/run-lengths.js";
import type { Settings } from "../model/shape.js";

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
  if (influence) upgradeInfluence(influence as OldInfluence, saved);
  if (battles) upgradeBattles(battles as OldBattles);
  if (victoryCells) addMissing(victoryCells, { taken: { sum: 0, t: 0 } });
  if (standings) addMissing(standings, { cells: null });
  if (director) upgradeDirector(director as OldDirector, saved);
}

function addMissing(saved: object, defaults: Settings): void {
  Object.assign(saved, { ...defaults, ...saved });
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
  const signs = { deaths: 0, heads: 0, territory: false, captures: 0 };
  addMissing(battles, { sites: [], lost: { sum: 0, t: 0 }, unplaced: [], signs });
  for (const fighter of battles.fights.flatMap(({ fighters }) => fighters))
    addMissing(fighter, { gained: 0 });
}

interface OldFight {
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

interface OldShot {
  readonly tip: { readonly entry: string } | null;
  earlierCaptions: unknown[][];
}

interface OldDirector {
  readonly gallery: {
    readonly news: { fights?: { fights: OldFight[] }; roster?: { characters: OldCharacter[] } };
    readonly recorder: { readonly take: OldShot };
  };
}

/** What the director saves for a tick long ago. */
const NEVER = -1e15;

function upgradeDirector(director: OldDirector, saved: OldMatch): void {
  const players = new Players(saved.header, saved.players);
  const { news, recorder } = director.gallery;
  const shot = recorder.take;
  // The first release knew cities only as characters. When they were founded is lost, so none is a numbered base.
  const since = saved.header.start ?? 0;
  const sites = (news.roster?.characters ?? []).flatMap(({ id, city, alive, at, name, seat }) =>
    city && alive && at
      ? { city: id, name, player: players.idOf(seat), x: at.x, y: at.y, since, until: null, base: false }
      : [],
  );
  addMissing(director, { sites, played: 0, leadDue: null });

  for (const fight of news.fights?.fights ?? []) upgradeFight(fight, players);
  // The fight on screen may be over, and then the shot has the only copy of it.
  if (shot.tip && "heads" in shot.tip) upgradeFight(shot.tip as unknown as OldFight, players);

  // The first release kept only the text of a caption.
  if (Object.hasOwn(shot, "entry")) return;
  const entry = shot.tip?.entry ?? "overview";
  addMissing(shot, { entry });
  shot.earlierCaptions = shot.earlierCaptions.map(([until, text]) => [until, text, entry, []]);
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
    .map((member) => ({ ...member, types: [], spots: [], gained: 0, push: 0, step: 0 }));
  delete fight.lost;
  addMissing(fight, { team, foe, members, ahead: [], capture: null, minor: false, decided: false });
}
