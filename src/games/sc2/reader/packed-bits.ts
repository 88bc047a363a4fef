/** Blizzard's bit-packed encoding, which has no tags. Past the end it reads zeros, so ask `overrun`. */
export class PackedBits {
  position = 0;
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get overrun(): boolean {
    return this.position > this.bytes.length * 8;
  }

  /** Up to 32 bits. They leave a byte from its low end, but the piece from an earlier byte is the more significant. */
  read(count: number): number {
    let value = 0;
    for (let left = count; left > 0; ) {
      const used = this.position & 7;
      const taken = Math.min(left, 8 - used);
      value = (value << taken) | (((this.bytes[this.position >> 3] ?? 0) >> used) & ((1 << taken) - 1));
      this.position += taken;
      left -= taken;
    }
    return value >>> 0;
  }

  skip(count: number): void {
    this.position += count;
  }

  skipOptional(count: number): void {
    if (this.read(1)) this.skip(count);
  }

  /** They begin at the next byte. */
  skipBytes(count: number): void {
    this.position = 8 * (Math.ceil(this.position / 8) + count);
  }

  skipText(lengthBits: number): void {
    this.skipBytes(this.read(lengthBits));
  }
}
