import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createInfluence, restoreInfluence } from "../../entries/influence.js";
import { readLog } from "../../formats/log/format.js";
import { city, culture, kill, plotsOf, start } from "../../testing/influence.js";
import { Chunk } from "./chunk.js";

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
      const awake = start(preset);
      const cultureOf = (match) => plotsOf(9, 9).map((plot) => match.cultureAt(plot, "l"));
      for (const [wait, event] of history) {
        const sleepless = vi.spyOn(Chunk.prototype, "turnsInOrder").mockReturnValue(0);
        const want = awake.advanceTo((t += wait));
        sleepless.mockRestore();
        expect(asleep.advanceTo(t)).toEqual(want);
        if (wait % 3 === 0) expect(cultureOf(asleep)).toEqual(cultureOf(awake));
        if (wait % 3 === 1) asleep = restoreInfluence(asleep.snapshot());
        expect(asleep.push({ ...event, t })).toEqual(awake.push({ ...event, t }));
      }
      expect(asleep.snapshot()).toEqual(awake.snapshot());
    }),
  );
});

test("a quiet day with 200 cities makes few turns one by one in any chunk", () => {
  const { header, events } = readLog(readFileSync("test/fixtures/cases/quiet-day-with-cities.jsonl"));
  let played = 0;
  const { catchUp } = Chunk.prototype;
  Chunk.prototype.catchUp = function (turn) {
    played++;
    catchUp.call(this, turn);
  };
  const match = createInfluence(header);
  for (const event of events) match.push(event);
  Chunk.prototype.catchUp = catchUp;
  // The map has 32 by 32 chunks, and the day 86,400 turns.
  expect(played / (32 * 32)).toBeLessThan(events.length);
});
