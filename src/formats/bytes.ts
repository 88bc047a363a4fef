/** Takes a file in chunks of any size. */
export interface Sink<Chunk> {
  push(chunk: Chunk): void;
  end(): void;
}

export type ByteSink = Sink<Uint8Array>;
/** The chunks of one file are all bytes or all text. */
export type ChunkSink = Sink<Uint8Array | string>;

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
