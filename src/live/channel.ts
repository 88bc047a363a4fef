// What viewers are told, as server-sent events. Only its position is kept for a viewer, and nothing is queued,
// so one that stalls costs a socket's buffer and one message, however long the match goes on.
import { randomUUID } from "node:crypto";
import type { Writable } from "node:stream";

/** A page that hears nothing for three of these takes its connection for dead. */
const PULSE_MILLISECONDS = 5000;

/** Numbered messages, which a viewer may take up from any point. */
export class Channel {
  /** The size of the messages that are kept. */
  bytes = 0;
  private messages: Buffer[] = [];
  /** Part of every id, so that a place in an earlier match, or an earlier server's, means "from the start". */
  private series = randomUUID();
  private readonly viewers = new Set<() => void>();
  private readonly event: string | undefined;
  private lastReplacement = "";
  /** Only while it relays another channel. */
  private relayed: { readonly count: number; readonly back: unknown } | undefined;

  /** A channel with an event's name can share a stream with another. It has no ids, and is always served whole. */
  constructor(event?: string) {
    this.event = event;
  }

  get length(): number {
    return this.messages.length;
  }

  append(message: unknown): void {
    const bytes = this.encode(message, this.messages.length + 1);
    this.messages.push(bytes);
    this.bytes += bytes.length;
    for (const send of this.viewers) send();
  }

  /** Forgets all earlier messages. Every viewer goes on from this one. */
  restart(message: unknown): void {
    [this.messages, this.bytes, this.series, this.relayed] = [[], 0, randomUUID(), undefined];
    this.append(message);
  }

  /** For a channel that holds only the latest state. One that has not changed is not sent again. */
  replace(message: unknown): void {
    const text = JSON.stringify(message);
    if (text !== this.lastReplacement) this.restart(message);
    this.lastReplacement = text;
  }

  /** Until it restarts, viewers get the first `count` messages of `whole`. One that has had more is sent `back`. */
  relay(whole: Channel, count: number, back: unknown): void {
    [this.messages, this.series] = [whole.messages, whole.series];
    this.relayed = { count: Math.min(count, whole.length), back };
    for (const send of this.viewers) send();
  }

  /** Writes all that follows the message with id `after`, as fast as the viewer takes it, until it closes. */
  serve(viewer: Writable, after = ""): void {
    const [, lastSeries, had] = /^(.*)\.(\d+)$/.exec(after) ?? [];
    let series = lastSeries;
    let sent = Number(had);
    const send = () => {
      const { count = this.length, back } = this.relayed ?? {};
      if (series !== this.series || (sent > count && !back)) [series, sent] = [this.series, 0];
      if (sent > count && !viewer.writableNeedDrain) viewer.write(this.encode(back, (sent = count)));
      while (sent < count && !viewer.writableNeedDrain) viewer.write(this.messages[sent++]);
    };
    const pulse = () => viewer.writableNeedDrain || viewer.write("event: pulse\ndata:\n\n");
    const timer = setInterval(pulse, PULSE_MILLISECONDS).unref();
    this.viewers.add(send);
    viewer.on("drain", send).on("close", () => {
      clearInterval(timer);
      this.viewers.delete(send);
    });
    send();
  }

  private encode(message: unknown, number: number): Buffer {
    const head = this.event ? `event: ${this.event}` : `id: ${this.series}.${number}`;
    return Buffer.from(`${head}\ndata: ${JSON.stringify(message)}\n\n`);
  }
}
