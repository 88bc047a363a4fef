// The game's event log as match events. It gives every message one type, so kinds are told apart by colour, place
// and who owned the tile. Only peace, religions and golden ages need the words, and those in English.
import type { CityEvent, MatchEvent } from "../../../model/events.js";
import type { Point } from "../../../model/geometry.js";
import { MESSAGE, type Message } from "./event-log.js";
import type { Civ4Player } from "./inputs.js";
import { type LogColors, PLAIN_COLOR } from "./log-colors.js";
import { cityNamer, lastNamed, plainText } from "./log-text.js";
import type { SavedMap } from "./map-section.js";
import type { Save, World } from "./save.js";
import { announcesVictory } from "./save-inputs.js";

interface City {
  readonly id: string;
  readonly name: string | undefined;
  readonly holder: number;
  readonly latest: CityEvent;
}

/** A player that the header declares. */
type Declared = Pick<Civ4Player, "id" | "name" | "alive">;

/** In order of turn. */
export function eventsOfLog(save: Save, players: readonly Declared[]): MatchEvent[] {
  if (!save.world) return [];
  const reader = new LogConverter(save, save.world, players);
  for (const message of save.world.messages) reader.read(message);
  return reader.finish();
}

class LogConverter {
  private readonly save: Save;
  private readonly board: SavedMap;
  private readonly colors: LogColors;
  private readonly names: ReadonlyMap<number, string>;
  private readonly nameCity: (text: string) => string | undefined;
  /** The last warning without a place about each player who is gone: the one that says so. */
  private readonly destructions = new Map<number, Message>();
  /** By tile, the last turn on which anything is said to have happened there. */
  private readonly lastHeardOf = new Map<number, number>();
  private readonly events: MatchEvent[] = [];
  private readonly retracted = new Set<MatchEvent>();
  private readonly owners: Int16Array;
  /** The tiles that changed hands on this turn, each with its owner before. */
  private readonly changed = new Map<number, number>();
  private readonly cities = new Map<number, City>();
  private cityCount = 0;
  private t: number;

  constructor(save: Save, { map: board, messages, colors }: World, players: readonly Declared[]) {
    this.save = save;
    this.board = board;
    this.colors = colors;
    this.t = save.game?.startTurn ?? 0;
    this.owners = new Int16Array(board.width * board.height).fill(-1);
    this.names = new Map(players.map(({ id, name }) => [Number(id), name]));
    this.nameCity = cityNamer(
      messages.filter(({ type }) => type === MESSAGE.cityFounded).map(({ text }) => plainText(text)),
    );
    const gone = new Set(players.filter(({ alive }) => !alive).map(({ id }) => Number(id)));
    for (const message of messages) {
      if (message.type !== MESSAGE.major) continue;
      const tile = this.tileOf(message);
      if (tile !== undefined) this.lastHeardOf.set(tile, message.turn);
      else if (message.color === this.colors.warning && gone.has(message.player))
        this.destructions.set(message.player, message);
    }
  }

  read(message: Message): void {
    this.advanceTo(Math.min(message.turn, this.save.setup.turn));
    const tile = this.tileOf(message);
    const player = this.names.has(message.player) ? message.player : -1;
    if (message.type === MESSAGE.major) this.announce(message, tile, player);
    else if (tile === undefined) return;
    else if (message.type === MESSAGE.plotOwner) this.setOwner(tile, player);
    else if (player >= 0) this.changeCity("founded", tile, player, this.nameCity(plainText(message.text)));
  }

  /** The saved map has the last word: the log misses a scenario's own cities and WorldBuilder's edits. */
  finish(): MatchEvent[] {
    this.advanceTo(this.save.setup.turn);
    for (const [tile, { owner, hasCity }] of this.board.tiles?.entries() ?? []) {
      const player = this.names.has(owner) ? owner : -1;
      if (player !== this.owners[tile]) this.setOwner(tile, player);
      if (hasCity && player >= 0 && !this.cities.has(tile)) this.changeCity("grown", tile, player);
      if (!hasCity) this.removeCity(tile);
    }
    this.closeTurn();
    return this.events.filter((event) => !this.retracted.has(event));
  }

  private advanceTo(turn: number): void {
    if (turn <= this.t) return;
    this.closeTurn();
    this.t = turn;
  }

  private tileOf({ x, y }: Message): number | undefined {
    const { width, height } = this.board;
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : undefined;
  }

  private placeOf(tile: number): Point {
    return [tile % this.board.width, Math.floor(tile / this.board.width)];
  }

  private setOwner(tile: number, player: number): void {
    if (!this.changed.has(tile)) this.changed.set(tile, this.owners[tile] ?? -1);
    this.owners[tile] = player;
  }

  /** A captured city's tiles pass through nobody's hands on the way, so only a whole turn's changes are told. */
  private closeTurn(): void {
    const gains = new Map<number, Point[]>();
    for (const [tile, before] of this.changed) {
      const owner = this.owners[tile] ?? -1;
      this.followTile(tile, owner);
      if (owner === before) continue;
      if (!gains.has(owner)) gains.set(owner, []);
      gains.get(owner)?.push(this.placeOf(tile));
    }
    for (const [owner, plots] of gains)
      this.events.push({ t: this.t, type: "territory", player: owner < 0 ? null : String(owner), plots });
    this.changed.clear();
  }

  /** A city that revolts, or is given away or disbanded, shows only in the owner of its tile. */
  private followTile(tile: number, owner: number): void {
    const holder = this.cities.get(tile)?.holder ?? owner;
    if (holder === owner) return;
    // Without the saved tiles, a city is taken to stand until the log says that it was razed.
    const lives = (this.board.tiles?.[tile]?.hasCity ?? true) || (this.lastHeardOf.get(tile) ?? -1) > this.t;
    // A conquest is announced, but is noticed only by its colour.
    const change = this.colors.warning === undefined ? "captured" : "ceded";
    if (lives && owner >= 0) this.changeCity(change, tile, owner);
    else this.removeCity(tile);
  }

  /** For a city that went unannounced. One that went on its first turn stood on a map that was regenerated. */
  private removeCity(tile: number): void {
    const city = this.cities.get(tile);
    if (!city) return;
    if (city.latest.change === "founded" && city.latest.t === this.t) this.retracted.add(city.latest);
    else this.changeCity("razed", tile, city.holder);
    this.cities.delete(tile);
  }

  private changeCity(change: CityEvent["change"], tile: number, player: number, newName?: string): string {
    if (change === "founded") this.removeCity(tile);
    const { id, name } = this.cities.get(tile) ?? { id: `city-${++this.cityCount}`, name: newName };
    const latest: CityEvent = {
      t: this.t,
      type: "city",
      change,
      city: id,
      at: this.placeOf(tile),
      player: String(player),
      ...(name === undefined ? {} : { name }),
    };
    this.events.push(latest);
    if (change === "razed") this.cities.delete(tile);
    else this.cities.set(tile, { id, name, holder: player, latest });
    return id;
  }

  private announce(message: Message, tile: number | undefined, player: number): void {
    const detail = plainText(message.text);
    // "Session 2 starts" is about the file, not the game.
    if (message.color === PLAIN_COLOR && detail === message.text && /\d/.test(detail)) return;
    let moment = this.kindOf(message, tile, detail);
    let against = -1;
    let city = tile === undefined ? undefined : this.cities.get(tile)?.id;
    if (moment === "war" || moment === "peace") {
      const others = [...this.names].filter(([other]) => other !== player);
      against = lastNamed(detail, others) ?? -1;
      // Mods have warnings of their own.
      if (moment === "war" && against < 0 && this.save.mod && !detail.includes(" war "))
        moment = "major_event";
    } else if (tile !== undefined && player >= 0 && (moment === "city_captured" || moment === "city_razed")) {
      if (moment === "city_captured") against = this.owners[tile] ?? -1;
      city = this.changeCity(moment === "city_captured" ? "captured" : "razed", tile, player);
    }
    const story = `war-${Math.min(player, against)}-${Math.max(player, against)}`;
    this.events.push({
      t: this.t,
      type: "moment",
      moment,
      ...(tile === undefined ? {} : { at: this.placeOf(tile) }),
      ...(player < 0 ? {} : { player: String(player) }),
      ...(against < 0 ? {} : { against: String(against), story }),
      ...(city === undefined ? {} : { subjects: [city] }),
      detail,
    });
  }

  private kindOf(message: Message, tile: number | undefined, text: string): string {
    const { color, player } = message;
    if (color === this.colors.warning && tile === undefined)
      return this.destructions.get(player) === message ? "civ_destroyed" : "war";
    // A capture is announced before the tile changes hands, and a razing after.
    if (color === this.colors.warning && tile !== undefined)
      return this.owners[tile] === player ? "city_razed" : "city_captured";
    if (color === this.colors.building) return "wonder";
    if (color === this.colors.unit) return "great_person";
    if (announcesVictory(message, this.save)) return "victory";
    if (text.includes(" has made peace with ")) return "peace";
    if (text.includes(" has been founded in ")) return "religion";
    return text.includes("Golden Age") ? "golden_age" : "major_event";
  }
}
