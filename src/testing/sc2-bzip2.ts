// A slow, obvious bzip2 writer, so that tests need no program to make their own streams.

export interface Bzip2Options {
  /** Input bytes to a block. */
  readonly blockBytes?: number;
}

/** Valid but barely compressed: one code is flat, and the other gives the first symbols 1 to 11 bits. */
export function bzip2(data: Uint8Array, { blockBytes = 20_000 }: Bzip2Options = {}): Uint8Array {
  const bits: number[] = [];
  const put = (count: number, value: number) => {
    for (let bit = count - 1; bit >= 0; bit--) bits.push((value >>> bit) & 1);
  };
  put(32, 0x425a6839);
  let streamCrc = 0;
  for (let from = 0; from < data.length; from += blockBytes) {
    const block = data.subarray(from, from + blockBytes);
    const crc = crcOf(block);
    streamCrc = ((streamCrc << 1) | (streamCrc >>> 31)) ^ crc;
    put(24, 0x314159);
    put(24, 0x265359);
    put(32, crc);
    put(1, 0);
    putBlock(put, shortenRuns(block));
  }
  put(24, 0x177245);
  put(24, 0x385090);
  put(32, streamCrc);
  const bytes = new Uint8Array(Math.ceil(bits.length / 8));
  for (const [i, bit] of bits.entries()) bytes[i >> 3] |= bit << (7 - (i & 7));
  return bytes;
}

function crcOf(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
  }
  return ~crc;
}

function shortenRuns(bytes: Uint8Array): number[] {
  const text: number[] = [];
  for (let i = 0, run: number; i < bytes.length; i += run) {
    for (run = 1; run < 255 && bytes[i + run] === bytes[i]; ) run++;
    text.push(...new Array(Math.min(run, 4)).fill(bytes[i]), ...(run >= 4 ? [run - 4] : []));
  }
  return text;
}

function putBlock(put: (count: number, value: number) => void, text: number[]): void {
  const { length } = text;
  const rotations = [...text.keys()].sort((a, b) => {
    for (let i = 0; i < length; i++) {
      const difference = text[(a + i) % length] - text[(b + i) % length];
      if (difference) return difference;
    }
    return a - b;
  });
  put(24, rotations.indexOf(0));

  const used = [...new Set(text)].sort((a, b) => a - b);
  const groups = [...new Set(used.map((byte) => byte >> 4))];
  const mask = (members: number[]) => members.reduce((bits, member) => bits | (0x8000 >> (member & 15)), 0);
  put(16, mask(groups));
  for (const group of groups) put(16, mask(used.filter((byte) => byte >> 4 === group)));

  const symbols = symbolsOf(
    rotations.map((start) => text[(start + length - 1) % length]),
    used,
  );
  const alphabet = [...new Array(used.length + 2).keys()];
  const tables = [alphabet.map((symbol) => (symbol < 11 ? symbol + 1 : 20)), alphabet.map(() => 9)];
  const selectors = Math.ceil(symbols.length / 50);
  put(3, tables.length);
  put(15, selectors);
  put(1, 0);
  // The two codes take turns.
  for (let i = 1; i < selectors; i++) put(2, 0b10);
  for (const lengths of tables) {
    put(5, lengths[0]);
    for (const [symbol, bits] of lengths.entries()) {
      for (let from = lengths[symbol - 1] ?? bits; from < bits; from++) put(2, 0b10);
      put(1, 0);
    }
  }
  const codes = tables.map(canonicalCodes);
  for (const [i, symbol] of symbols.entries()) {
    const table = Math.floor(i / 50) % 2;
    put(tables[table][symbol], codes[table][symbol]);
  }
}

/** For lengths that never decrease. */
function canonicalCodes(lengths: number[]): number[] {
  let code = -1;
  return lengths.map((bits, symbol) => (code = (code + 1) << (bits - (lengths[symbol - 1] ?? bits))));
}

function symbolsOf(column: number[], used: number[]): number[] {
  const recent = [...used];
  const symbols: number[] = [];
  let run = 0;
  const endRun = () => {
    for (; run > 0; run = (run - 1) >> 1) symbols.push((run - 1) & 1);
  };
  for (const byte of column) {
    const rank = recent.indexOf(byte);
    if (rank === 0) run++;
    else {
      endRun();
      symbols.push(rank + 1);
      recent.unshift(...recent.splice(rank, 1));
    }
  }
  endRun();
  return [...symbols, used.length + 1];
}
