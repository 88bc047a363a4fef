import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../model/diagnostics.js";
import { mpqArchive } from "../../../testing/sc2-encoding.js";
import { CRYPT_TABLE, hashName, openArchive } from "./mpq.js";

const CONTENT = new Uint8Array(2000).fill(7);
const archiveOf = (options?) =>
  mpqArchive(Uint8Array.of(1, 2, 3), { first: CONTENT, empty: new Uint8Array(0) }, options);
const contentOf = (bytes, name) =>
  openArchive(bytes)
    .open(name)
    ?.read((content) => content);

test("the table and the hashes have the format's published values", () => {
  expect([CRYPT_TABLE[0], CRYPT_TABLE[1279]]).toEqual([0x55c636e2, 0x7303286c]);
  expect([hashName("replay.details", 1), hashName("replay.details", 2)]).toEqual([0xd383c29c, 0xef402e92]);
  expect([hashName("(hash table)", 3), hashName("(block table)", 3)]).toEqual([0xc3af3770, 0xec83b3a3]);
});

test.each([false, true])("members are found by name (compressed: %s)", (compress) => {
  const bytes = archiveOf({ compress });
  expect(bytes.length < CONTENT.length).toBe(compress);
  expect(openArchive(bytes).preamble).toEqual(Uint8Array.of(1, 2, 3));
  expect(contentOf(bytes, "FIRST")).toEqual(CONTENT);
  expect(contentOf(bytes, "empty")).toHaveLength(0);
  expect(contentOf(bytes, "other")).toBeUndefined();
});

test("an archive may lie anywhere in its buffer", () => {
  expect(contentOf(Uint8Array.of(0, ...archiveOf()).subarray(1), "first")).toEqual(CONTENT);
});

test("an unreadable member is named, with its offset and the cause", () => {
  expect(() => contentOf(archiveOf({ flags: 0x81010200 }), "first")).toThrow(
    "byte 51: first: It is encrypted",
  );
  expect(() => contentOf(archiveOf({ flags: 0x80000100 }), "first")).toThrow("PKWARE");
});

test("a file that was cut short says so", () => {
  expect(() => openArchive(archiveOf().subarray(0, 1000))).toThrow(/cut short.*the file has 1000/);
});

/** Three sectors of 4,096 bytes: one that shrinks, one of noise that does not, and a short one. */
const LONG = Uint8Array.from([
  ...Array(4096).fill(7),
  ...fc.sample(fc.noBias(fc.nat(255)), { numRuns: 4096, seed: 1 }),
  ...Array(300).fill(9),
]);
const longArchiveOf = (options, content = LONG) => mpqArchive(new Uint8Array(), { long: content }, options);
/** Where the first member starts. */
const MEMBER = 48;
const LAYOUTS = [
  { flags: 0x80000000 },
  { flags: 0x80000200 },
  { flags: 0x80000200, compress: true },
  { flags: 0x84000200, compress: true },
  { flags: 0x84000200, compress: true, sectorChecksums: true },
  { flags: 0x84000200, compress: "zlib", sectorChecksums: true },
  { flags: 0x81000200, compress: "zlib" },
] as const;

test.each(LAYOUTS)("a long member is read whole, whether or not it fills its last sector (%j)", (layout) => {
  for (const content of [LONG, LONG.subarray(0, 8192), LONG.subarray(0, 1)])
    expect(Buffer.from(contentOf(longArchiveOf(layout, content), "long")).equals(content)).toBe(true);
});

test("a stored sector that fails its checksum is refused", () => {
  const bytes = longArchiveOf({ flags: 0x84000200, compress: true, sectorChecksums: true });
  bytes[MEMBER + 2000] ^= 1;
  expect(() => contentOf(bytes, "long")).toThrow("long: The data is damaged: sector 2 of 3 does not match");
});

test("a sector's checksum is Adler-32 from 0, and 0 or all ones stands for none", () => {
  const bytes = Buffer.from(
    longArchiveOf({ flags: 0x84000200, sectorChecksums: true }, Uint8Array.of(1, 2, 3)),
  );
  // After three offsets and the sector. The running sums are 1, 3 and 6, which add up to 10.
  const withChecksum = (checksum) => {
    bytes.writeUInt32LE(checksum, MEMBER + 12 + 3);
    return [...contentOf(bytes, "long")];
  };
  for (const checksum of [0x000a0006, 0, 0xffffffff]) expect(withChecksum(checksum)).toEqual([1, 2, 3]);
  expect(() => withChecksum(0x000d0007)).toThrow("checksum");
});

test("a member that is too large is refused before it is unpacked", () => {
  const bytes = longArchiveOf({ flags: 0x80000000 }, new Uint8Array(32 * 1024 * 1024 + 1));
  expect(() => contentOf(bytes, "long")).toThrow("the limit is 33554432");
});

test("a garbled list of members does not pass for one that lacks them", () => {
  const bytes = archiveOf();
  // The hash table's three rows come before the block table's two.
  bytes[bytes.length - 4 * 16] ^= 1;
  expect(() => openArchive(bytes)).toThrow("its list of members is garbled");
});

test.each(LAYOUTS)("a damaged member is refused, or else is as it was written (%j)", (layout) => {
  const sound = longArchiveOf({ ...layout, memberChecksums: true });
  // The archive's header, the table of sectors, and anywhere in the member.
  const place = fc.oneof(fc.integer({ min: 30, max: MEMBER + 80 }), fc.integer({ min: MEMBER, max: 4000 }));
  fc.assert(
    fc.property(fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 3 }), (changes) => {
      const damaged = sound.slice();
      for (const [at, byte] of changes) damaged[at] = byte;
      try {
        // Fewer rows in the header's count may leave the member out.
        expect(Buffer.from(contentOf(damaged, "long") ?? LONG).equals(LONG)).toBe(true);
      } catch (thrown) {
        if (!(thrown instanceof InputError)) throw thrown;
      }
    }),
  );
});
