// Deflate64, which Windows uses for a zip of over 2 GB. It is Deflate (RFC 1951) with two more distance codes, and a
// last length code that takes 16 extra bits. Only zip.js has a decoder, and it cannot be called synchronously.

/** A Huffman code: how many of its words have each length, and its symbols in the order of their words. */
interface Code {
  readonly counts: Uint16Array;
  readonly symbols: readonly number[];
}

const END_OF_BLOCK = 256;
const LENGTHS_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

function codeOf(lengths: readonly number[]): Code {
  const counts = new Uint16Array(16);
  for (const length of lengths) counts[length] = (counts[length] ?? 0) + 1;
  const used = [...lengths.keys()].filter((symbol) => lengths[symbol]);
  return { counts, symbols: used.sort((a, b) => (lengths[a] ?? 0) - (lengths[b] ?? 0) || a - b) };
}

const FIXED_CODES = [
  codeOf(Array.from({ length: 288 }, (_, n) => (n < 144 || n >= 280 ? 8 : n < 256 ? 9 : 7))),
  codeOf(Array<number>(32).fill(5)),
] as const;

/** Unpacks no more than `most` bytes. Throws an `Error` that says what is wrong with the data. */
export function inflate64(slices: Iterator<Uint8Array, void>, most: number): Uint8Array {
  const out = new Uint8Array(most);
  let slice: Uint8Array = new Uint8Array();
  let [size, at, byte, bitsLeft] = [0, 0, 0, 0];

  function bit(): number {
    if (bitsLeft === 0) {
      if (at === slice.length) [slice, at] = [slices.next().value ?? new Uint8Array(), 0];
      byte = slice[at++] ?? fail("it ends early");
      bitsLeft = 8;
    }
    return (byte >> (8 - bitsLeft--)) & 1;
  }
  function bits(count: number): number {
    let value = 0;
    for (let i = 0; i < count; i++) value |= bit() << i;
    return value;
  }
  function symbolIn({ counts, symbols }: Code): number {
    // `word` counts from the first word of its length, and `shorter` is the number of shorter words.
    for (let length = 1, word = 0, shorter = 0; length < 16; length++) {
      const count = counts[length] ?? 0;
      word = 2 * word + bit();
      if (word < count) return symbols[shorter + word] ?? 0;
      word -= count;
      shorter += count;
    }
    return fail("a code is unknown");
  }
  /** Lengths and distances come in groups of codes, and each group takes one more extra bit than the last. */
  function valueOf(code: number, group: number): number {
    const extra = Math.floor(code / group) - 1;
    return extra < 0 ? code : ((group + (code % group)) << extra) + bits(extra);
  }
  function readCodes(): readonly [Code, Code] {
    const [literals, distances, given] = [257 + bits(5), 1 + bits(5), 4 + bits(4)];
    const ofLengths = LENGTHS_ORDER.map(() => 0);
    for (const symbol of LENGTHS_ORDER.slice(0, given)) ofLengths[symbol] = bits(3);
    const [code, lengths] = [codeOf(ofLengths), [] as number[]];
    while (lengths.length < literals + distances) {
      const symbol = symbolIn(code);
      const length = symbol < 16 ? symbol : symbol === 16 ? (lengths.at(-1) ?? 0) : 0;
      const times = symbol < 16 ? 1 : symbol < 18 ? 3 + bits(symbol - 14) : 11 + bits(7);
      lengths.push(...Array<number>(times).fill(length));
    }
    return [codeOf(lengths.slice(0, literals)), codeOf(lengths.slice(literals))];
  }
  function readPacked([literals, distances]: readonly [Code, Code]): void {
    for (let symbol; size < most && (symbol = symbolIn(literals)) !== END_OF_BLOCK; ) {
      if (symbol < END_OF_BLOCK) out[size++] = symbol;
      else {
        const end = Math.min(most, size + 3 + (symbol === 285 ? bits(16) : valueOf(symbol - 257, 4)));
        const distance = 1 + valueOf(symbolIn(distances), 2);
        for (; size < end; size++) out[size] = out[size - distance] ?? fail("a distance is too far");
      }
    }
  }
  function readStored(): void {
    bitsLeft = 0;
    const end = Math.min(most, size + bits(16));
    bits(16);
    while (size < end) out[size++] = bits(8);
  }

  for (let last = 0; !last && size < most; ) {
    last = bit();
    const type = bits(2);
    if (type === 0) readStored();
    else
      readPacked(type === 1 ? FIXED_CODES : type === 2 ? readCodes() : fail("a block is of no known type"));
  }
  return out.subarray(0, size);
}

function fail(cause: string): never {
  throw new Error(cause);
}
