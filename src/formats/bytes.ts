/** Takes a file in chunks of any size. */
export interface Sink<Chunk> {
  push(chunk: Chunk): void;
  end(): void;
}

export type ByteSink = Sink<Uint8Array>;
/** The chunks of one file are all bytes or all text. */
export type ChunkSink = Sink<Uint8Array | string>;

/** Holds a file's chunks back until `length` bytes have come, and then lets `choose` pick their sink by those. */
export function byOpening(length: number, choose: (opening: Uint8Array) => ByteSink): ByteSink {
  let held: Uint8Array = new Uint8Array();
  let sink: ByteSink | undefined;
  function start(): ByteSink {
    sink = choose(held);
    sink.push(held);
    return sink;
  }
  return {
    push(chunk) {
      if (sink) {
        sink.push(chunk);
        return;
      }
      // A copy, since the caller may fill its buffer again.
      held = held.length === 0 && chunk.length >= length ? chunk : joinBytes([held, chunk]);
      if (held.length >= length) start();
    },
    end: () => (sink ?? start()).end(),
  };
}

export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const piece of pieces) {
    joined.set(piece, offset);
    offset += piece.length;
  }
  return joined;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Bytes that are read a piece at a time, since a tournament's pack may be larger than memory. */
export interface Archive {
  readonly length: number;
  /** Gives fewer bytes where the archive ends sooner. */
  subarray(start: number, end: number): Uint8Array;
}

export function* slicesOf(
  bytes: Archive,
  size: number,
  start = 0,
  end = bytes.length,
): Generator<Uint8Array, void> {
  for (let from = start; from < end; from += size) yield bytes.subarray(from, Math.min(end, from + size));
}
