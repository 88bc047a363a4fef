// The map's size, from the front of replay.initData. That member is bit-packed and has no tags, so its layout
// depends on the build, and a future patch may change it. The caller checks the answer against the units.
import { PackedBits } from "./packed-bits.js";

export type MapSize = readonly [width: number, height: number];

const FIRST_KNOWN_BUILD = 24764;

export function parseMapSize(bytes: Uint8Array, baseBuild: number): MapSize | undefined {
  if (baseBuild < FIRST_KNOWN_BUILD) return undefined;
  const bits = new PackedBits(bytes);
  for (let users = bits.read(5); users > 0; users--) skipUser(bits, baseBuild);
  bits.skip(32);
  bits.skipText(10);
  const optionFlags = baseBuild < 34784 ? 8 : baseBuild < 38215 ? 12 : 11;
  bits.skip(optionFlags + 70 + (baseBuild < 59587 ? 0 : 1) + 47);
  // 256 does not fit in a byte, and is stored as 0.
  const size = [bits.read(8) || 256, bits.read(8) || 256] as const;
  return bits.overrun ? undefined : size;
}

function skipUser(bits: PackedBits, baseBuild: number): void {
  // Name, clan tag and clan logo.
  bits.skipText(8);
  if (bits.read(1)) bits.skipText(8);
  if (baseBuild >= 27950 && bits.read(1)) bits.skipBytes(40);
  // League, race levels, random seed, preferred race and team, and four flags.
  bits.skipOptional(8);
  bits.skipOptional(32);
  bits.skip(32);
  bits.skipOptional(8);
  bits.skipOptional(8);
  bits.skip(4);
  if (baseBuild >= 34784) bits.skip(32);
  // Observer mode; then hero, skin, mount and handle; then rating.
  bits.skip(2);
  if (baseBuild >= 34784) for (const lengthBits of [9, 9, 9, 7]) bits.skipText(lengthBits);
  if (baseBuild >= 54518) bits.skipOptional(32);
}
