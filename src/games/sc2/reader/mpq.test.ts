import { expect, test } from "vitest";
import { mpqArchive } from "../../../testing/sc2-encoding.js";
import { CRYPT_TABLE, hashName, openArchive } from "./mpq.js";

const CONTENT = new Uint8Array(2000).fill(7);
const archiveOf = (options?) =>
  mpqArchive(Uint8Array.of(1, 2, 3), { first: CONTENT, empty: new Uint8Array(0) }, options);
const contentOf = (bytes, name) => openArchive(bytes).read(name, (content) => content);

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
  expect(() => contentOf(archiveOf({ flags: 0x80000200 }), "first")).toThrow("stored in sectors");
});

test("a file that was cut short says so", () => {
  expect(() => openArchive(archiveOf().subarray(0, 1000))).toThrow(/cut short.*the file has 1000/);
});
