// Writes a StarCraft II replay from a script of what the game would have recorded.
import { CommandScript, type OrderOptions } from "./sc2-commands.js";
import {
  type ArchiveOptions,
  initData,
  mpqArchive,
  optional,
  type Value,
  versioned,
} from "./sc2-encoding.js";

type Place = readonly [number, number];

export interface ScriptedUnit {
  readonly index: number;
  readonly recycle: number;
  readonly owner: number;
  readonly at: Place;
}

export interface ScriptedPlayer {
  readonly name: string;
  readonly race?: string;
  /** From 0. Its place in the list unless given. */
  readonly team?: number;
  readonly result?: "win" | "loss" | "tie";
  readonly slot?: number;
  readonly account?: number;
  readonly observer?: boolean;
  readonly computer?: boolean;
}

export interface ReplayOptions extends ArchiveOptions {
  readonly players?: readonly ScriptedPlayer[];
  readonly title?: string;
  readonly baseBuild?: number;
  readonly mapSize?: Place;
  /** The length of the recording: the script's present loop unless given. */
  readonly loops?: number;
  readonly speed?: number;
  readonly signature?: string;
  /** Keeps only the backups of the details and the lobby, and no tracker events. */
  readonly anonymised?: boolean;
  /** In place of the script's. */
  readonly tracker?: Uint8Array;
  /** In place of the script's. With `null`, the replay lacks them. */
  readonly commands?: Uint8Array | null;
  /** The lobby's choices: by id, the value for the game or those of the slots from 1. */
  readonly attributes?: Record<number, string | string[]>;
}

const DUEL: readonly ScriptedPlayer[] = [
  { name: "Blue", race: "Terran", result: "win", account: 101 },
  { name: "Red", race: "Zerg", result: "loss", account: 202 },
];
const COLORS = [
  { 0: 255, 1: 0, 2: 66, 3: 255 },
  { 0: 255, 1: 180, 2: 20, 3: 30 },
];
/** 2024-02-29T18:30:05Z, in 100 ns since 1601. */
const PLAYED_AT = (1_709_231_405 + 11_644_473_600) * 1e7;

export class ReplayScript {
  /** Set it to let time pass. Events may be scripted in any order. */
  loop = 0;
  readonly commands = new CommandScript();
  private readonly events: { loop: number; id: number; fields: Value }[] = [];
  private nextIndex = 1;

  at(loop: number): this {
    this.loop = loop;
    return this;
  }

  raw(id: number, fields: Value): this {
    this.events.push({ loop: this.loop, id, fields });
    return this;
  }

  /** `control` 1 is a person and 2 the computer. */
  seat(player: number, slot: number, control = 1): this {
    return this.raw(9, { 0: player, 1: control, 2: optional(slot), 3: optional(slot) });
  }

  stats(player: number, byTag: Record<number, number> = {}): this {
    return this.raw(0, { 0: player, 1: byTag });
  }

  born(
    type: string,
    owner: number,
    at: Place,
    options: { ability?: string; reuse?: ScriptedUnit; maker?: ScriptedUnit } = {},
  ): ScriptedUnit {
    const { ability, reuse, maker } = options;
    const unit = { index: reuse?.index ?? this.nextIndex++, recycle: (reuse?.recycle ?? 0) + 1, owner, at };
    this.raw(1, {
      ...unitFields(unit, type),
      7: optional(maker?.index),
      8: optional(maker?.recycle),
      9: optional(ability),
    });
    return unit;
  }

  start(type: string, owner: number, at: Place): ScriptedUnit {
    const unit = { index: this.nextIndex++, recycle: 1, owner, at };
    this.raw(6, unitFields(unit, type));
    return unit;
  }

  finish({ index, recycle }: ScriptedUnit): this {
    return this.raw(7, { 0: index, 1: recycle });
  }

  morph({ index, recycle }: ScriptedUnit, type: string): this {
    return this.raw(4, { 0: index, 1: recycle, 2: type });
  }

  handOver({ index, recycle }: ScriptedUnit, controller: number, upkeep: number): this {
    return this.raw(3, { 0: index, 1: recycle, 2: controller, 3: upkeep });
  }

  upgrade(player: number, name: string): this {
    return this.raw(5, { 0: player, 1: name, 2: 1 });
  }

  /** `killer` is a unit, a bare player number, or nobody. */
  die(victim: ScriptedUnit, killer?: ScriptedUnit | number, at = victim.at): this {
    const { owner, index, recycle }: Partial<ScriptedUnit> =
      typeof killer === "object" ? killer : { owner: killer };
    return this.raw(2, {
      0: victim.index,
      1: victim.recycle,
      2: optional(owner),
      3: at[0],
      4: at[1],
      5: optional(index),
      6: optional(recycle),
    });
  }

  positions(...sightings: (readonly [ScriptedUnit, Place])[]): this {
    const sorted = sightings.map(([{ index }, at]) => ({ index, at })).sort((a, b) => a.index - b.index);
    const triples = sorted.flatMap(({ index, at }, i) => [index - (sorted[i - 1]?.index ?? index), ...at]);
    return this.raw(8, { 0: sorted[0].index, 1: triples });
  }

  /** Their owner selects the units, and sends them. */
  send(units: readonly ScriptedUnit[], to: Place, options?: OrderOptions): this {
    const user = units[0].owner - 1;
    this.commands.select(this.loop, user, units).order(this.loop, user, to, options);
    return this;
  }

  trackerBytes(end = Infinity): Uint8Array {
    const sorted = this.events.filter(({ loop }) => loop <= end).sort((a, b) => a.loop - b.loop);
    return Uint8Array.from(
      sorted.flatMap(({ loop, id, fields }, i) => [
        3,
        0,
        ...versioned(loop - (sorted[i - 1]?.loop ?? 0)),
        ...versioned(id),
        ...versioned(fields),
      ]),
    );
  }

  replay(options: ReplayOptions = {}): Uint8Array {
    const {
      players = DUEL,
      title = "Twin Fords",
      baseBuild = 93333,
      mapSize = [144, 160],
      loops = this.loop,
      speed = 4,
      commands = this.commands.bytes(loops),
    } = options;
    const { signature = "StarCraft II replay\u001b11", anonymised } = options;
    const header = { 0: signature, 1: { 0: 1, 1: 5, 2: 0, 3: 14, 4: baseBuild, 5: baseBuild }, 3: loops };
    const details = { 0: optional(players.map(listedPlayerFields)), 1: title, 5: PLAYED_AT, 12: speed };
    const suffix = anonymised ? ".backup" : "";
    const members = {
      [`replay.details${suffix}`]: Uint8Array.from(versioned(details)),
      [`replay.initData${suffix}`]: initData(mapSize, baseBuild),
      ...(this.events.length > 0 && !anonymised && { "replay.tracker.events": this.trackerBytes() }),
      ...(options.tracker && { "replay.tracker.events": options.tracker }),
      ...(commands && { "replay.game.events": commands }),
      ...(options.attributes && {
        "replay.attributes.events": attributeBytes(options.attributes, baseBuild),
      }),
    };
    return mpqArchive(Uint8Array.from(versioned(header)), members, options);
  }
}

export function attributeBytes(attributes: Record<number, string | string[]>, baseBuild: number): Uint8Array {
  const word = (value: number) => [value & 255, value >> 8, 0, 0];
  const records = Object.entries(attributes).flatMap(([id, values]) =>
    [values]
      .flat()
      .map((value, slot) => [
        ...word(999),
        ...word(Number(id)),
        Array.isArray(values) ? slot + 1 : 16,
        ...[3, 2, 1, 0].map((index) => value.padStart(4, "\0").charCodeAt(index)),
      ]),
  );
  return Uint8Array.from([
    ...(baseBuild < 17326 ? [] : [0]),
    ...word(0),
    ...word(records.length),
    ...records.flat(),
  ]);
}

function unitFields({ index, recycle, owner, at }: ScriptedUnit, type: string) {
  return { 0: index, 1: recycle, 2: type, 3: owner, 4: owner, 5: at[0], 6: at[1] };
}

function listedPlayerFields(
  { name, race = "Terran", team, result, slot, account = 0, observer, computer }: ScriptedPlayer,
  i: number,
): Value {
  return {
    0: name,
    1: { 0: 2, 1: Uint8Array.of(7, 0, 0, 0x53, 0x32), 2: 1, 4: account },
    2: race,
    3: COLORS[i % COLORS.length],
    4: computer ? 3 : 2,
    5: team ?? i,
    7: observer ? 1 : 0,
    8: [undefined, "win", "loss", "tie"].indexOf(result),
    9: optional(slot ?? i),
  };
}
