import fc from "fast-check";
import { expect, test } from "vitest";
import { Ownership } from "./ownership.js";

const changes = fc.uniqueArray(fc.tuple(fc.nat(9), fc.integer({ min: -1, max: 2 })), {
  selector: ([plot]) => plot,
});

test("seeking back and forth equals replaying from the start", () => {
  fc.assert(
    fc.property(fc.array(changes), fc.array(fc.integer({ min: -2, max: 24 })), (all, times) => {
      const frames = all.map((pairs, index) => ({
        t: 2 * index,
        plots: pairs.map(([plot]) => plot),
        owners: pairs.map(([, owner]) => owner),
      }));
      const ownership = new Ownership(frames);
      for (const t of times) {
        ownership.seek(t);
        const replayed = new Map(all.filter((_, index) => 2 * index <= t).flat());
        expect(ownership.owners).toEqual(new Map([...replayed].filter(([, owner]) => owner >= 0)));
      }
    }),
  );
});

test("a short seek reads only the frames that it passes", () => {
  const read = new Set();
  const frames = Array.from({ length: 100 }, (_, t) => ({
    t,
    owners: [t % 2],
    get plots() {
      read.add(t);
      return [0];
    },
  }));
  const ownership = new Ownership(frames);
  ownership.seek(90);
  read.clear();
  ownership.seek(88);
  expect([...read]).toEqual([90, 89]);
});
