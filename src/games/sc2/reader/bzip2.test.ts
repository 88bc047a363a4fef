import fc from "fast-check";
import seekBzip from "seek-bzip";
import { expect, test } from "vitest";
import { InputError } from "../../../model/diagnostics.js";
import { bzip2 } from "../../../testing/sc2-bzip2.js";
import { bunzip2 } from "./bzip2.js";

const TEXT = Buffer.from(
  Array.from({ length: 60 }, (_, i) => `${i * i} ${"-".repeat(i % 9)}`).join("") + "z".repeat(250_000),
);
/** `TEXT`, packed by libbzip2 through Python's bz2 module. */
const PACKED = Buffer.from(
  "QlpoMTFBWSZTWd4Zyz0AAIXZgPwAQAJ/4EAAABAACDAA9s1hqegmjVPJ5SA1T3qaSah6n6KASapPSAAGEklnPLn31A7pxUzXTYNAokYgqJluXaqvRe9qpq+IATeBBiqqKqCihBBOIwPcxmNFkqrRfWeVBWCeO6d8qKv3umx0mkkzO23N7ne1SuId68LheaPB8vvOz1iJnyO7L35Nxwj1VETOBnY+YSVag0aze0ENwsIui9jIXN6p7dayd1FxBuAyZVXdjkFPoH4CEJJ5YAhCSfi7kinChIbwzlno",
  "base64",
);

const runs = fc
  .array(
    fc.tuple(fc.nat(255), fc.oneof(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 250, max: 265 }))),
    { maxLength: 60, size: "max" },
  )
  .map((pairs) => Uint8Array.from(pairs.flatMap(([byte, length]) => new Array(length).fill(byte))));

test("a stream packed by libbzip2 unpacks to its text", () => {
  expect(TEXT.equals(bunzip2(PACKED, TEXT.length))).toBe(true);
});

test("any data, in any number of blocks, unpacks as seek-bzip unpacks it", () => {
  const noise = fc.uint8Array({ minLength: 1, maxLength: 900, size: "max" });
  fc.assert(
    fc.property(fc.oneof(runs, noise), fc.integer({ min: 200, max: 5000 }), (data, blockBytes) => {
      fc.pre(data.length > 0);
      const packed = bzip2(data, { blockBytes });
      const reference = seekBzip.decode(Buffer.from(packed));
      expect(reference.equals(data)).toBe(true);
      expect(reference.equals(bunzip2(packed, data.length))).toBe(true);
    }),
    { numRuns: 25 },
  );
});

test("runs of exactly four, which grow when packed, still fit", () => {
  const data = Uint8Array.from({ length: 400 }, (_, i) => i >> 2);
  expect(bunzip2(bzip2(data), 400)).toEqual(data);
});

test("both checksums are verified", () => {
  const flipped = (at) => PACKED.map((byte, i) => (i === at ? byte ^ 1 : byte));
  expect(() => bunzip2(flipped(10), TEXT.length)).toThrow("a block's checksum is wrong");
  expect(() => bunzip2(flipped(PACKED.length - 2), TEXT.length)).toThrow("its checksum is wrong");
});

test("a stream must unpack to exactly the promised size", () => {
  expect(() => bunzip2(PACKED, TEXT.length + 1)).toThrow(`instead of ${TEXT.length + 1}`);
  expect(() => bunzip2(PACKED, TEXT.length - 1)).toThrow("more than");
});

test("a stream cut anywhere is refused", () => {
  for (let length = 0; length < PACKED.length; length += 5) {
    expect(() => bunzip2(PACKED.subarray(0, length), TEXT.length)).toThrow(InputError);
  }
});

test("a flipped bit is refused or harmless, and never gives other data", () => {
  fc.assert(
    fc.property(fc.nat(PACKED.length - 1), fc.nat(7), (at, bit) => {
      const damaged = PACKED.map((byte, i) => (i === at ? byte ^ (1 << bit) : byte));
      let output;
      try {
        output = bunzip2(damaged, TEXT.length);
      } catch (thrown) {
        return thrown instanceof InputError;
      }
      return TEXT.equals(output);
    }),
    { numRuns: 150 },
  );
});
