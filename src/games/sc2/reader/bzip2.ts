// bzip2, written here because the packages are several times slower or need Node's Buffer.
// Unpacking is most of the cost of reading a replay.
import { refuse } from "../../../model/diagnostics.js";

const GROUP_SYMBOLS = 50;
const MAX_CODE_BITS = 20;
/** Codes of up to this many bits, which is nearly all, take one look-up. */
const QUICK_BITS = 10;

/** A call to a built-in costs about as much as a loop over this many elements. */
const BY_HAND = 24;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
  return crc;
});

/** Kept between calls, at 3.6 MB at most, since fresh pages cost as much as a pass over them. */
let workspace = new Int32Array(0);

/** Unpacks a stream that must give exactly `size` bytes, and verifies its checksums. */
export function bunzip2(packed: Uint8Array, size: number): Uint8Array {
  const bits = new Bits(packed);
  const level = bits.read(24) === 0x425a68 ? bits.read(8) - 0x30 : 0;
  if (level < 1 || level > 9) damaged("it lacks the bzip2 signature");
  const output = new Uint8Array(size);
  // Before its runs are expanded, a block is at most a quarter longer than what it stands for.
  const longest = Math.min(level * 100_000, Math.ceil(size * 1.25));
  if (workspace.length < longest) workspace = new Int32Array(longest);
  const block = workspace.subarray(0, longest);
  let written = 0;
  let streamCrc = 0;
  for (;;) {
    const [high, low] = [bits.read(24), bits.read(24)];
    const crc = (bits.read(16) << 16) | bits.read(16);
    if (high === 0x177245 && low === 0x385090) {
      if (crc !== streamCrc) damaged("its checksum is wrong");
      if (written !== size) damaged(`it unpacks to ${written} bytes instead of ${size}`);
      return output;
    }
    if (high !== 0x314159 || low !== 0x265359 || bits.read(1)) damaged("a block has a bad marker");
    const origin = bits.read(24);
    const counts = new Int32Array(256);
    const length = readSymbols(bits, block, counts);
    if (origin >= length) damaged("a block starts outside itself");
    link(block, length, counts);
    written += unwind(block.subarray(0, length), origin, output.subarray(written), crc);
    streamCrc = ((streamCrc << 1) | (streamCrc >>> 31)) ^ crc;
  }
}

function damaged(cause: string): never {
  refuse("bad-bzip2", `The compressed data is damaged: ${cause}. Get a new copy.`);
}

class Bits {
  private position = 0;
  private readonly view: DataView;
  private readonly length: number;

  constructor(bytes: Uint8Array) {
    // The padding lets `peek` take a whole word at the very end.
    const padded = new Uint8Array(bytes.length + 4);
    padded.set(bytes);
    this.view = new DataView(padded.buffer);
    this.length = bytes.length * 8;
  }

  /** The next 1 to 25 bits. */
  peek(count: number): number {
    const { position } = this;
    return (this.view.getInt32(position >>> 3) << (position & 7)) >>> (32 - count);
  }

  skip(count: number): void {
    this.position += count;
    if (this.position > this.length) damaged("it stops early");
  }

  read(count: number): number {
    const value = this.peek(count);
    this.skip(count);
    return value;
  }
}

/** A canonical Huffman code. An entry is a symbol times 32 plus the length of its code. */
interface Code {
  /** By the next `QUICK_BITS` bits; 0 where the code is longer. */
  readonly quick: Uint16Array;
  /** In the order of their codes. */
  readonly entries: Uint16Array;
  /** Each entry's code, padded with zeros to `MAX_CODE_BITS`, and then the first unused code. */
  readonly starts: Int32Array;
}

function readCode(bits: Bits, symbols: number): Code {
  const keys = new Uint16Array(symbols);
  for (let symbol = 0, length = bits.read(5); symbol < symbols; symbol++) {
    while (bits.read(1)) length += bits.read(1) ? -1 : 1;
    if (length < 1 || length > MAX_CODE_BITS) damaged("a code has an impossible length");
    keys[symbol] = (length << 9) | symbol;
  }
  keys.sort();
  const quick = new Uint16Array(1 << QUICK_BITS);
  const entries = new Uint16Array(symbols);
  const starts = new Int32Array(symbols + 1);
  const spare = MAX_CODE_BITS - QUICK_BITS;
  for (let rank = 0, start = 0; rank < symbols; rank++) {
    const key = keys[rank] ?? 0;
    const length = key >> 9;
    const entry = ((key & 511) << 5) | length;
    const next = start + (1 << (MAX_CODE_BITS - length));
    if (length <= QUICK_BITS) quick.fill(entry, start >> spare, next >> spare);
    entries[rank] = entry;
    starts[rank + 1] = start = next;
  }
  return { quick, entries, starts };
}

function longEntry({ entries, starts }: Code, window: number): number {
  let [low, high] = [0, starts.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((starts[middle] ?? 0) <= window) low = middle;
    else high = middle;
  }
  return entries[low] ?? damaged("it uses a code that it does not define");
}

function readUsedBytes(bits: Bits): Uint8Array {
  const used: number[] = [];
  const groups = bits.read(16);
  for (let group = 0; group < 16; group++) {
    const members = groups & (0x8000 >> group) ? bits.read(16) : 0;
    for (let i = 0; i < 16; i++) if (members & (0x8000 >> i)) used.push(group * 16 + i);
  }
  if (used.length === 0) damaged("a block uses no bytes");
  return Uint8Array.from(used);
}

/** Which code each group of symbols uses. */
function readSelectors(bits: Bits, codes: number): Uint8Array {
  const selectors = new Uint8Array(bits.read(15));
  const recent = Uint8Array.of(0, 1, 2, 3, 4, 5);
  for (let i = 0; i < selectors.length; i++) {
    let rank = 0;
    while (bits.read(1)) if (++rank >= codes) damaged("it selects a code that it does not define");
    selectors[i] = moveToFront(recent, rank);
  }
  return selectors;
}

function moveToFront(list: Uint8Array, rank: number): number {
  const value = list[rank] ?? 0;
  if (rank > BY_HAND) list.copyWithin(1, 0, rank);
  else for (let i = rank; i > 0; i--) list[i] = list[i - 1] ?? 0;
  list[0] = value;
  return value;
}

/** Fills `block` with the sorted text's last column and `counts` with its histogram. Returns its length. */
function readSymbols(bits: Bits, block: Int32Array, counts: Int32Array): number {
  const recent = readUsedBytes(bits);
  const endSymbol = recent.length + 1;
  const codeCount = bits.read(3);
  if (codeCount < 2 || codeCount > 6) damaged(`a block has ${codeCount} codes`);
  const selectors = readSelectors(bits, codeCount);
  const codes = Array.from({ length: codeCount }, () => readCode(bits, endSymbol + 1));
  let length = 0;
  let runWeight = 1;
  for (const selector of selectors) {
    const code = codes[selector] as Code;
    const { quick } = code;
    for (let left = GROUP_SYMBOLS; left > 0; left--) {
      const window = bits.peek(MAX_CODE_BITS);
      const entry = (quick[window >> (MAX_CODE_BITS - QUICK_BITS)] ?? 0) || longEntry(code, window);
      bits.skip(entry & 31);
      const symbol = entry >> 5;
      if (symbol === endSymbol) return length;
      const byte = symbol < 2 ? (recent[0] ?? 0) : moveToFront(recent, symbol - 1);
      const copies = symbol < 2 ? runWeight << symbol : 1;
      runWeight = symbol < 2 ? runWeight << 1 : 1;
      const end = length + copies;
      if (end > block.length) damaged("a block is too long");
      counts[byte] = (counts[byte] ?? 0) + copies;
      if (copies > BY_HAND) block.fill(byte, length, end);
      else for (let i = length; i < end; i++) block[i] = byte;
      length = end;
    }
  }
  return damaged("a block has no end");
}

/** Undoes the sort: above its low byte, each entry gains the index of the entry that follows it. */
function link(block: Int32Array, length: number, counts: Int32Array): void {
  for (let byte = 0, total = 0; byte < 256; byte++) {
    const count = counts[byte] ?? 0;
    counts[byte] = total;
    total += count;
  }
  for (let i = 0; i < length; i++) {
    const byte = (block[i] ?? 0) & 255;
    const slot = counts[byte] ?? 0;
    counts[byte] = slot + 1;
    block[slot] = (block[slot] ?? 0) | (i << 8);
  }
}

/**
 * Follows the links and expands runs, in which four equal bytes precede a count. Returns how many bytes it wrote.
 * The checksum is taken here because it is free while the next link is being fetched.
 */
function unwind(block: Int32Array, origin: number, output: Uint8Array, wantedCrc: number): number {
  let written = 0;
  let entry = block[origin] ?? 0;
  let previous = -1;
  let run = 0;
  let crc = -1;
  for (let left = block.length; left > 0; left--) {
    entry = block[entry >> 8] ?? 0;
    const byte = entry & 255;
    if (run === 4) {
      for (let copies = byte; copies > 0; copies--) {
        output[written++] = previous;
        crc = (crc << 8) ^ (CRC_TABLE[(crc >>> 24) ^ previous] ?? 0);
      }
      run = 0;
    } else {
      run = byte === previous ? run + 1 : 1;
      output[written++] = previous = byte;
      crc = (crc << 8) ^ (CRC_TABLE[(crc >>> 24) ^ byte] ?? 0);
    }
  }
  if (written > output.length) damaged("it unpacks to more than its stated size");
  if (~crc !== wantedCrc) damaged("a block's checksum is wrong");
  return written;
}
