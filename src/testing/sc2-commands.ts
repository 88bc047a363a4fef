// Writes replay.game.events, as builds from 80669 on have it.
import { BitWriter } from "./sc2-encoding.js";

type Place = readonly [number, number];
type Body = (bits: BitWriter) => void;

interface Tagged {
  readonly index: number;
  readonly recycle: number;
}

export interface OrderOptions {
  /** The unit that is clicked. */
  readonly on?: Tagged;
  readonly attack?: boolean;
  readonly queued?: boolean;
}

const tagOf = ({ index, recycle }: Tagged) => index * 0x40000 + recycle;

function putPoint(bits: BitWriter, [x, y]: Place): void {
  bits
    .put(20, x * 4096)
    .put(20, y * 4096)
    .put(32);
}

export class CommandScript {
  private readonly events: { loop: number; user: number; id: number; body: Body }[] = [];

  raw(loop: number, user: number, id: number, body: Body = () => undefined): this {
    this.events.push({ loop, user, id, body });
    return this;
  }

  /** Clears the selection, and selects `units`. */
  select(loop: number, user: number, units: readonly Tagged[]): this {
    return this.raw(loop, user, 28, (bits) => {
      bits.put(4, 10).put(9).put(2, 3).put(9).put(9).put(9, units.length);
      for (const unit of units) bits.put(32, tagOf(unit));
    });
  }

  order(loop: number, user: number, to: Place, { on, attack, queued }: OrderOptions = {}): this {
    return this.raw(loop, user, 27, (bits) => {
      bits.put(27, queued ? 2 : 0).put(1, attack ? 1 : 0);
      if (attack) bits.put(16, 45).put(6);
      bits.put(2, on ? 2 : 1);
      if (on) bits.put(24).put(32, tagOf(on)).put(18);
      putPoint(bits, to);
      bits.put(34);
    });
  }

  /** Moves the last command's target, and issues it again. */
  repeat(loop: number, user: number, to: Place): this {
    this.raw(loop, user, 104, (bits) => putPoint(bits, to));
    return this.raw(loop, user, 103, (bits) => bits.put(2, 1).put(1));
  }

  /** What lies after `end` is left out. An empty event marks it. */
  bytes(end: number): Uint8Array {
    const bits = new BitWriter();
    const last = { loop: end, user: 0, id: 5, body: () => undefined };
    let before = 0;
    for (const { loop, user, id, body } of [...this.events, last].sort((a, b) => a.loop - b.loop)) {
      if (loop > end) break;
      bits
        .put(2, 3)
        .put(32, loop - before)
        .put(5, user)
        .put(7, id);
      body(bits);
      bits.align();
      before = loop;
    }
    return bits.done();
  }
}
