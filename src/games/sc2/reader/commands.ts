// replay.game.events: what each person selected and where they sent it. The rest of the stream is stepped over.
import { refuse } from "../../../model/diagnostics.js";
import type { Point } from "../../../model/geometry.js";
import { flagBitsOf, layoutOf } from "./command-layouts.js";
import { PackedBits } from "./packed-bits.js";

interface Target {
  readonly at: Point;
  /** The tag of the unit that was clicked, which is then at `at`, or 0. */
  readonly unit: number;
}

export interface Order {
  readonly loop: number;
  /** The tags of the units that get it. They may be dead, or buildings, or another's. */
  readonly selected: readonly number[];
  readonly target: Target;
  /** Anything but a right click: an attack, or a spell. */
  readonly isAbility: boolean;
  readonly isQueued: boolean;
}

interface User {
  /** Control groups 0 to 9, and the selection. Each is in ascending order, which a mask relies on. */
  readonly groups: (readonly number[])[];
  /** Of the last command. */
  target: Target | undefined;
  isAbility: boolean;
  isQueued: boolean;
}

const [COMMAND, SELECT, CONTROL_GROUP, REPEAT, NEW_POINT, NEW_UNIT] = [27, 28, 29, 103, 104, 105];
const SELECTION = 10;
const QUEUED_FLAG = 2;
const STEPS_PER_CELL = 4096;
const GAP_BITS = [6, 14, 22, 32];
/** A place in a selection has nine bits. */
const MOST_SELECTED = 512;
/** Bounds time and memory. An order is one entry, and a selection one and a sixteenth for each unit. */
const MAX_ENTRIES = 1_000_000;

export const tagOf = (index: number, recycle: number): number => index * 0x40000 + recycle;

/** Throws unless the stream ends on its last byte and on the loop `length`, which a wrong layout never does. */
export function parseOrders(bytes: Uint8Array, build: number, length: number): Order[] {
  const bits = new PackedBits(bytes);
  const layout = layoutOf(build);
  const reader = new OrderReader(bits, build);
  let loop = 0;
  for (let offset = 0; offset < bytes.length; offset = bits.position / 8) {
    loop += bits.read(GAP_BITS[bits.read(2)] ?? 0);
    const user = bits.read(5);
    const id = bits.read(7);
    const skip = layout[id];
    if (skip) skip(bits);
    else if (!reader.read(id, user, loop)) fail(`Event ${id} is of no known kind, ${offset} bytes in.`);
    if (bits.overrun) fail(`It stops in the middle of an event, ${offset} bytes in.`);
    bits.skipBytes(0);
  }
  if (loop !== length) fail(`It ends at loop ${loop}, and the recording at ${length}.`);
  return reader.orders;
}

function fail(cause: string): never {
  refuse("bad-replay", `${cause} The players' commands are damaged, or this build writes them in a new way.`);
}

class OrderReader {
  readonly orders: Order[] = [];
  private readonly users: User[] = [];
  private readonly bits: PackedBits;
  private readonly build: number;
  /** From before events 103 to 105. */
  private readonly isOld: boolean;
  private entries = 0;

  constructor(bits: PackedBits, build: number) {
    this.bits = bits;
    this.build = build;
    this.isOld = build < 34784;
  }

  /** Returns whether it knows the event. */
  read(id: number, userId: number, loop: number): boolean {
    const user = (this.users[userId] ??= {
      groups: [],
      target: undefined,
      isAbility: false,
      isQueued: false,
    });
    if (id === COMMAND) this.readCommand(user);
    else if (id === SELECT) this.readSelection(user);
    else if (id === CONTROL_GROUP) this.readControlGroup(user);
    else if (this.isOld) return false;
    else if (id === NEW_POINT) user.target = { at: this.readPoint(), unit: 0 };
    else if (id === NEW_UNIT) user.target = this.readUnit();
    else if (id === REPEAT) {
      this.bits.skip(2);
      this.bits.skipOptional(32);
    } else return false;
    const { groups, target, isAbility, isQueued } = user;
    // The last command is issued again to whatever is selected now.
    if ((id === COMMAND || id === REPEAT) && target)
      this.orders.push({ loop, selected: groups[SELECTION] ?? [], target, isAbility, isQueued });
    if (++this.entries > MAX_ENTRIES)
      refuse("too-large", `It holds more than the limit of ${MAX_ENTRIES} entries.`);
    return true;
  }

  private readCommand(user: User): void {
    const { bits } = this;
    user.isQueued = (bits.read(flagBitsOf(this.build)) & QUEUED_FLAG) !== 0;
    user.isAbility = bits.read(1) === 1;
    if (user.isAbility) {
      bits.skip(21);
      bits.skipOptional(8);
    }
    const kind = bits.read(2);
    user.target = kind === 1 ? { at: this.readPoint(), unit: 0 } : kind === 2 ? this.readUnit() : undefined;
    if (kind === 3) bits.skip(32);
    if (!this.isOld) {
      bits.skip(32);
      bits.skipOptional(32);
    }
    bits.skipOptional(32);
  }

  private readPoint(): Point {
    const { bits } = this;
    const at: Point = [bits.read(20) / STEPS_PER_CELL, bits.read(20) / STEPS_PER_CELL];
    bits.skip(32);
    return at;
  }

  private readUnit(): Target {
    const { bits } = this;
    bits.skip(this.isOld ? 16 : 24);
    const unit = bits.read(32);
    bits.skip(16);
    bits.skipOptional(4);
    bits.skipOptional(4);
    return { unit, at: this.readPoint() };
  }

  private readSelection({ groups }: User): void {
    const { bits } = this;
    const group = bits.read(4);
    bits.skip(9);
    const kept = this.masked(groups[group]);
    bits.skip(41 * bits.read(9));
    groups[group] = this.joined(kept, this.readList(32));
  }

  /** Actions 4 and 5 also take the units from other groups, which the stream tells separately. */
  private readControlGroup({ groups }: User): void {
    const group = this.bits.read(4);
    const action = this.bits.read(this.build < 36442 ? 2 : 3);
    const kept = this.masked(groups[group]);
    const selected = groups[SELECTION] ?? [];
    if (action === 0 || action === 4) groups[group] = selected;
    else if (action === 1 || action === 5) groups[group] = this.joined(kept, selected);
    else if (action === 2) groups[SELECTION] = kept;
    else if (action === 3) groups[group] = [];
  }

  /** A mask counts places, so a dead unit must keep its own until a mask drops it. */
  private masked(tags: readonly number[] = []): readonly number[] {
    const kind = this.bits.read(2);
    if (kind === 0) return tags;
    this.entries += tags.length / 16;
    const named = new Set(kind === 1 ? this.readFlagged() : this.readList(9));
    return tags.filter((_, place) => named.has(place) === (kind === 3));
  }

  /** The flags come as numbers of 32 bits. Each is cut into bytes from its top, and a byte counts from its bottom. */
  private readFlagged(): number[] {
    const places: number[] = [];
    const count = this.bits.read(9);
    for (let start = 0; start < count; start += 32) {
      const width = Math.min(32, count - start);
      const word = this.bits.read(width);
      for (let i = 0; i < width; i++)
        if ((word >>> (Math.max(0, width - (i & ~7) - 8) + (i & 7))) & 1) places.push(start + i);
    }
    return places;
  }

  private readList(itemBits: number): number[] {
    const items: number[] = [];
    for (let left = this.bits.read(9); left > 0; left--) items.push(this.bits.read(itemBits));
    return items;
  }

  private joined(tags: readonly number[], added: readonly number[]): readonly number[] {
    if (added.length === 0) return tags;
    this.entries += tags.length / 16;
    return [...new Set([...tags, ...added])].sort((a, b) => a - b).slice(0, MOST_SELECTED);
  }
}
