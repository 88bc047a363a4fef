import { expect, test } from "vitest";
import { versioned } from "../../../testing/sc2-encoding.js";
import { ReplayScript } from "../../../testing/sc2-script.js";
import { parseTracker } from "./tracker.js";

test("a death decodes field by field", () => {
  const bytes = Buffer.from(
    "03000912" +
      "0904" +
      "050e" +
      "00099403" +
      "020904" +
      "0404010904" +
      "06094e" +
      "08098402" +
      "0a0401099403" +
      "0c04010904",
    "hex",
  );
  expect(parseTracker(bytes)).toMatchObject([
    {
      kind: "died",
      loop: 9,
      index: 202,
      recycle: 2,
      player: 2,
      x: 39,
      y: 130,
      byIndex: 202,
      byRecycle: 2,
    },
  ]);
});

test("events and fields of a later patch are passed over, but their time counts", () => {
  const script = new ReplayScript()
    .at(5)
    .raw(42, { 0: "new" })
    .at(8)
    .raw(7, { 0: 3, 1: 1, 15: ["new"] });
  expect(parseTracker(script.trackerBytes())).toMatchObject([{ kind: "finished", loop: 8, index: 3 }]);
});

test("names with the same hash stay apart", () => {
  const script = new ReplayScript().upgrade(1, "Aa").upgrade(1, "BB").upgrade(1, "Aa");
  expect(parseTracker(script.trackerBytes()).map(({ name }) => name)).toEqual(["Aa", "BB", "Aa"]);
});

test("a stream that would fill memory is refused", () => {
  const sample = Buffer.from(new ReplayScript().stats(1).trackerBytes());
  expect(() => parseTracker(Buffer.alloc(sample.length * 80_000, sample))).toThrow("more than the limit");
});

test.each([
  [400, [0, 160, 320, 400]],
  [200, [0, 160, 200]],
])("a game that is loaded from a save goes on from loop %i", (resumesAt, loops) => {
  const before = new ReplayScript().seat(1, 0).at(160).stats(1).at(320).stats(1).trackerBytes();
  const stepBack = [3, 0, ...versioned(2 ** 32 - 320), ...versioned(9), ...versioned({ 0: 1, 1: 1 })];
  const after = new ReplayScript().at(resumesAt).stats(1).trackerBytes();
  expect(parseTracker(Uint8Array.from([...before, ...stepBack, ...after])).map(({ loop }) => loop)).toEqual(
    loops,
  );
});
