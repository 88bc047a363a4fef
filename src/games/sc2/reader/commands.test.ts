import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../model/diagnostics.js";
import { CommandScript } from "../../../testing/sc2-commands.js";
import { BitWriter } from "../../../testing/sc2-encoding.js";
import { parseOrders } from "./commands.js";

const BUILD = 80669;
const hex = (text) => text.split(" ").map((byte) => Number.parseInt(byte, 16));
/** Their tags are 1, 2, 3 and so on. */
const units = (...tags) => tags.map((recycle) => ({ index: 0, recycle }));
const selectedBy = (script) => parseOrders(script.order(9, 0, [1, 1]).bytes(9), BUILD, 9)[0].selected;
const listed = (bits, kind, places) =>
  places.reduce((_, place) => bits.put(9, place), bits.put(2, kind).put(9, places.length));
const group = (script, action, kind = 0, places = []) =>
  script.raw(0, 0, 29, (bits) =>
    kind ? listed(bits.put(4, 1).put(3, action), kind, places) : bits.put(4, 1).put(3, action).put(2),
  );

test("a right click is read from its bytes", () => {
  const bytes = Uint8Array.from(hex("24 21 0B 00 02 08 29 20 40 E1 00 80 00 00 00 00 00 00 01 02"));
  expect(parseOrders(bytes, BUILD, 9)).toEqual([
    { loop: 9, selected: [], target: { at: [40.5, 120.25], unit: 0 }, isAbility: false, isQueued: false },
  ]);
});

test("a mask of 35 flags removes the places 0, 9, 33 and 34", () => {
  const tags = Array.from({ length: 36 }, (_, place) => 100 + place);
  const before = new CommandScript().select(0, 1, units(...tags)).bytes(0);
  const after = new CommandScript().order(0, 1, [1, 1]).bytes(0);
  const bytes = Uint8Array.of(...before, ...hex("00 21 AC 00 12 03 10 20 00 60 00 00 00"), ...after);
  expect(parseOrders(bytes, BUILD, 0)[0].selected).toEqual(
    tags.filter((tag) => ![100, 109, 133, 134].includes(tag)),
  );
});

test.each([
  ["removes", 2, [5, 9]],
  ["keeps only", 3, [7]],
])("a list %s its places, which count in order of tag", (_, kind, wanted) => {
  const script = new CommandScript().select(0, 0, units(9, 5, 7, 5));
  script.raw(0, 0, 28, (bits) => listed(bits.put(4, 10).put(9), kind, [1, 300]).put(18));
  expect(selectedBy(script)).toEqual(wanted);
});

test("a control group is set, added to and recalled, and a recall's mask leaves it whole", () => {
  const script = new CommandScript();
  group(script.select(0, 0, units(4, 6)), 0);
  group(script.select(0, 0, units(5)), 1);
  group(script, 2, 2, [0]).order(0, 0, [1, 1]);
  group(script, 2).order(0, 0, [1, 1]);
  group(group(script, 3), 2).order(0, 0, [1, 1]);
  expect(parseOrders(script.bytes(0), BUILD, 0).map(({ selected }) => selected)).toEqual([
    [5, 6],
    [4, 5, 6],
    [],
  ]);
});

test("a repeated command goes to what is selected now, and each user has their own", () => {
  const script = new CommandScript()
    .select(0, 0, units(1))
    .order(1, 0, [5, 5], { attack: true, queued: true });
  script.select(2, 0, units(2)).select(2, 1, units(3)).order(2, 1, [6, 6]).repeat(3, 0, [7, 7]);
  expect(parseOrders(script.bytes(3), BUILD, 3).at(-1)).toEqual({
    loop: 3,
    selected: [2],
    target: { at: [7, 7], unit: 0 },
    isAbility: true,
    isQueued: true,
  });
});

test.each([
  [24944, 20, 1],
  [36442, 23, 34],
  [38215, 25, 34],
  [64469, 26, 34],
  [80669, 27, 34],
  [200000, 27, 34],
])("build %d has %d bits of flags", (build, flags, rest) => {
  const bits = new BitWriter().put(8).put(5).put(7, 27).put(flags, 2).put(1).put(2, 1);
  bits.put(20, 4096).put(20, 8192).put(32).put(rest);
  expect(parseOrders(bits.done(), build, 0)).toMatchObject([{ target: { at: [1, 2] }, isQueued: true }]);
});

test("a stream that is cut, or has an unknown event, is refused with the place", () => {
  const bytes = new CommandScript().order(5, 0, [1, 1]).bytes(20);
  expect(() => parseOrders(bytes.subarray(0, 12), BUILD, 20)).toThrow("middle of an event, 0 bytes in");
  expect(() => parseOrders(bytes.subarray(0, -6), BUILD, 20)).toThrow(
    "ends at loop 5, and the recording at 20",
  );
  expect(() => parseOrders(new CommandScript().raw(0, 0, 127).bytes(0), BUILD, 0)).toThrow(
    "Event 127 is of no known kind",
  );
  expect(() => parseOrders(new CommandScript().repeat(0, 0, [1, 1]).bytes(0), 27950, 0)).toThrow("Event 104");
});

test("a stream of more than a million orders is refused", () => {
  const repeat = new BitWriter().put(8).put(5).put(7, 103).put(3).done();
  const bytes = Uint8Array.from({ length: 3_000_003 }, (_, i) => repeat[i % 3]);
  expect(() => parseOrders(bytes, BUILD, 0)).toThrow("limit of 1000000");
});

test("any event with any body is read or refused, in any layout", () => {
  const id = fc.oneof(fc.nat(127), fc.constantFrom(27, 28, 29, 103, 104, 105));
  const events = fc.array(fc.tuple(id, fc.uint8Array({ maxLength: 60, size: "max" })), { maxLength: 6 });
  fc.assert(
    fc.property(events, fc.integer({ min: 20000, max: 99000 }), (all, build) => {
      const bits = new BitWriter();
      for (const [kind, body] of all)
        body.reduce((_, byte) => bits.put(8, byte), bits.align().put(13).put(7, kind));
      try {
        for (const { target } of parseOrders(bits.done(), build, 0))
          expect(Math.max(...target.at)).toBeLessThan(256);
      } catch (thrown) {
        expect(thrown).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 10 * fc.readConfigureGlobal().numRuns },
  );
});
