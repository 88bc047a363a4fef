import fc from "fast-check";
import { expect, test } from "vitest";
import { runAlone } from "../../../testing/systems.js";
import { HEADER } from "../../../testing/director.js";
import { Activity } from "./activity.js";
import { directorSystem } from "../system.js";

const { setup } = runAlone(directorSystem, HEADER).system;
const spot = fc.record({ x: fc.nat(99), y: fc.nat(99) });

test("the busiest view is the best of those around the three hottest places elsewhere", () => {
  const deeds = fc.array(fc.tuple(spot, fc.integer({ min: 1, max: 9 })), { maxLength: 20 });
  fc.assert(
    fc.property(deeds, spot, fc.nat(20), (all, besides, least) => {
      const activity = new Activity(setup);
      for (const [at, weight] of all) activity.add(0, at, { seat: 0, kind: "work" }, weight);
      activity.update(0);
      const heats = activity.field.cells
        .filter((cell) => setup.screen.apart(cell, besides) >= 1)
        .sort((a, b) => b.heat - a.heat)
        .slice(0, 3)
        .map((cell) => activity.around(cell).heat);
      expect(activity.busiest(besides, least)?.heat ?? least).toBe(Math.max(least, ...heats));
    }),
  );
});
