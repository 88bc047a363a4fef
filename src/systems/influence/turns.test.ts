import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createInfluence, restoreInfluence } from "../../entries/influence.js";
import { readLog } from "../../formats/log/format.js";
import { city, culture, kill, plotsOf, start } from "../../testing/influence.js";
import { Cities } from "./cities.js";

const at = fc.tuple(fc.nat(8), fc.nat(8));
const player = fc.constantFrom("w", "l", "third");
const culturePerTurn = fc.constantFrom(0, 0.1, 1, 2.7, 30);
const happening = fc.oneof(
  fc.record({ city: fc.constantFrom("Ur", "Kish", "Nod"), at, player, culturePerTurn }).map(city),
  fc.tuple(fc.nat(20_000), fc.record({ at, player })).map((args) => culture(...args)),
  at.map((place) => kill({}, { at: place })),
);

test("turns that are slept through give what turns made one by one do", () => {
  const steps = fc.array(fc.tuple(fc.nat(280), happening), { minLength: 4, maxLength: 10 });
  fc.assert(
    fc.property(steps, fc.constantFrom("default", "idw"), (history, preset) => {
      let [asleep, t] = [start(preset), 0];
      // An event on every turn keeps this one awake.
      const awake = start(preset);
      const cultureOf = (match) => plotsOf(9, 9).map((plot) => match.cultureAt(plot, "l"));
      for (const [wait, event] of history) {
        const want = [];
        for (const end = t + wait; t < end; )
          want.push(...awake.push({ t: ++t, type: "activity", at: [0, 0] }));
        expect(asleep.advanceTo(t)).toEqual(want);
        if (wait % 3 === 0) expect(cultureOf(asleep)).toEqual(cultureOf(awake));
        if (wait % 3 === 1) asleep = restoreInfluence(asleep.snapshot());
        expect(asleep.push({ ...event, t })).toEqual(awake.push({ ...event, t }));
      }
      expect(asleep.snapshot()).toEqual(awake.snapshot());
    }),
  );
});

test("a quiet day with 200 cities makes few of its 86,400 turns one by one", () => {
  const { header, events } = readLog(readFileSync("test/fixtures/cases/quiet-day-with-cities.jsonl"));
  const emit = vi.spyOn(Cities.prototype, "emit");
  const match = createInfluence(header);
  for (const event of events) match.push(event);
  expect(emit.mock.calls.length).toBeLessThan(4 * events.length);
  emit.mockRestore();
});
