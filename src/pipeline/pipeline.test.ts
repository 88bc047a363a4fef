import { expect, test } from "vitest";
import { createMatch, restoreMatch } from "warscore";
import { createBattles } from "warscore/battles";
import { createStandings, restoreStandings } from "warscore/standings";
import { startPipeline } from "../rules/registry.js";
import { BUILT_IN } from "../rules/rules.js";
import { SECTIONS } from "../systems/sections.generated.js";
import { registryOf } from "../testing/systems.js";
import { Pipeline } from "./pipeline.js";

const header = { warscore: 1, map: { width: 9, height: 9 }, players: [{ id: "red" }, { id: "blue" }] };
const kill = (t) => ({ t, type: "death", at: [4, 4], owner: "red", killer: { player: "blue" } });
const stored = (match) => JSON.parse(JSON.stringify(match.snapshot()));

/** Counts the changes of lead that it hears of. */
const laterSystem = {
  section: "leads",
  shape: { type: "object", default: {}, properties: { worth: { type: "number", default: 10 } } },
  create(_, { worth }, saved = 0) {
    let points = saved;
    const hear = ({ type }) => (points += type === "lead" ? worth : 0);
    return { due: Infinity, close: () => undefined, hear, save: () => points };
  },
  queries: (system) => ({ leadPoints: () => system.save() }),
};
const grown = registryOf(...BUILT_IN.systems, laterSystem);

test("each folder of systems/ is in the list, under its own name", () => {
  expect(BUILT_IN.systems.map(({ section }) => section).sort()).toEqual([...SECTIONS, "scale"].sort());
});

test("one more system gets its rules, hears those before it, answers and is saved", () => {
  const match = startPipeline(grown, header, { leads: { worth: 3 } }).match();
  match.push(kill(1));
  match.advanceTo(2);
  expect(Pipeline.restore(grown, stored(match)).match().leadPoints()).toBe(3);
});

test("a system that a snapshot lacks starts fresh under its defaults, and says so", () => {
  const before = createMatch(header);
  before.push(kill(65));
  const match = Pipeline.restore(grown, stored(before)).match();
  match.advanceTo(67);
  expect([match.leadPoints(), match.standings()[0].player]).toEqual([10, "blue"]);
  expect(match.diagnostics().map(({ message }) => message)).toEqual([
    "The snapshot holds no leads, so that system knows nothing from before 1:05.",
  ]);
});

test("the whole engine goes on from the snapshot of one system", () => {
  const battles = createBattles(header);
  for (const t of [100, 101]) battles.push(kill(t));
  const match = restoreMatch(stored(battles));
  match.push(kill(102));
  expect(match.openBattles()).toMatchObject([{ start: 100, value: 3 }]);
  expect(match.standings()[0].parts.destroyed).toBe(100);
  expect(new Set(match.diagnostics().map(({ code }) => code))).toEqual(new Set(["system-started-late"]));
});

test("a system that starts late has its game's preset, and the others keep the snapshot's rules", () => {
  const snapshot = stored(createBattles({ ...header, game: "sc2" }, { battles: { minValue: 7 } }));
  expect(restoreMatch(snapshot).snapshot().rules).toMatchObject({
    battles: { minValue: 7 },
    director: { camera: { lookaheadSeconds: 15 } },
  });
});

test("a setting that a snapshot lacks takes its default", () => {
  const snapshot = stored(createMatch(header, { battles: { minDeaths: 1 } }));
  delete snapshot.rules.battles.minDeaths;
  const match = restoreMatch(snapshot);
  match.push(kill(1));
  expect(match.openBattles()).toEqual([]);
});

test("a shot that the viewer ended just before a snapshot still comes after it", () => {
  const match = createMatch(header);
  match.advanceTo(5);
  match.director.takeControl();
  expect(restoreMatch(stored(match)).advanceTo(6)).toMatchObject([
    { shot: { start: 0, end: 5, endedBy: "manual" } },
  ]);
});

const PARTS = { saved: "integral(gold)", mood: "decay(joy, 10)", army: "soldiers" };

/** At tick 20, with 2 gold since 0 and 5 since 10, and 8 joy since 0. */
const LATER = { saved: 70, mood: 2, army: 7 };

function saveAtTen() {
  const match = createStandings(header, { standings: { parts: PARTS } });
  match.push({ t: 0, type: "stats", player: "red", values: { gold: 2, joy: 8, soldiers: 7 } });
  match.push({ t: 10, type: "stats", player: "red", values: { gold: 5 } });
  return stored(match);
}

function partsAtTwenty(snapshot) {
  const match = restoreStandings(snapshot);
  match.advanceTo(20);
  return match.standings()[0].parts;
}

test("the standings find their cells by name, whatever order the score is compiled in", () => {
  const snapshot = saveAtTen();
  snapshot.rules.standings.parts = Object.fromEntries(Object.entries(PARTS).reverse());
  expect(partsAtTwenty(snapshot)).toEqual(LATER);
});

test("rows of bare cells, as the first release saved them, are still read", () => {
  const snapshot = saveAtTen();
  delete snapshot.systems.standings.cells;
  // Since, ranked, alive. Then for each part a statistic and its source, and for a sum a blank, the sum and its input.
  snapshot.systems.standings.rows[0] = [10, 1, 1, 5, 2, 0, 20, 2, 8, 2, 0, 4, 8, 7, 2];
  expect(partsAtTwenty(snapshot)).toEqual(LATER);
});
