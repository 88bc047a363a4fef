import { describe, expect, test } from "vitest";
import { city, culture, kill, pillage, plotsOf, start } from "../../testing/influence.js";
import combatVectors from "./fixtures/combat-vectors.json" with { type: "json" };
import pillageVectors from "./fixtures/pillage-vectors.json" with { type: "json" };

function gain(preset, amount, event, settings = {}, at = [4, 4]) {
  const match = start(preset, settings);
  match.push(culture(amount, { at }));
  match.push(event);
  return match.cultureAt(at, event.killer?.player ?? event.player ?? "w");
}
const LAST_IN_CITY = { site: "city", lastDefender: true };

describe("idw-shipped equals the mod's code", () => {
  test.each(combatVectors)("combat $id", (v) => {
    const map = { width: v.width, height: v.height, wrapX: v.wrapX === 1 };
    const match = start("idw-shipped", { ...v.settings, militia: true }, { map });
    const plots = plotsOf(v.width, v.height);
    for (const [i, at] of plots.entries()) {
      match.push(culture(v.winnerBefore[i], { at, player: "w" }));
      match.push(culture(v.loserBefore[i], { at }));
    }
    const outcomes = match.push(
      kill(
        { at: v.winnerAt, experience: v.experience, warlord: v.warlord === 1 },
        { at: v.loserAt, site: ["field", "city", "fort"][v.site], lastDefender: v.defenders <= 1 },
      ),
    );
    expect(plots.map((at) => match.cultureAt(at, "w"))).toEqual(v.winnerAfter);
    expect(plots.map((at) => match.cultureAt(at, "l"))).toEqual(v.loserAfter);
    expect(outcomes.some(({ type }) => type === "militia")).toBe(v.resists === 1);
    // When the winner defended, the mod shows the figure of the winner's plot, and we that of the loser's.
    const percent = outcomes.find(({ type }) => type === "culture-moved")?.percent ?? 0;
    if (v.winnerAttacked) expect(percent).toBeCloseTo(v.influencePercent, 4);
  });

  test.each(pillageVectors)("pillage $id", (v) => {
    const match = start("idw-shipped", v.settings);
    match.push(culture(v.ownerBefore));
    match.push(culture(v.pillagerBefore, { player: "w" }));
    const [moved] = match.push(pillage());
    expect(match.cultureAt([4, 4], "w")).toBe(v.pillagerBefore + v.transfer);
    expect(match.cultureAt([4, 4], "l")).toBe(v.ownerBefore - v.transfer);
    expect(moved?.percent ?? 0).toBeCloseTo(v.influencePercent, 4);
  });
});

test.each([
  ["the open field", 1000, kill(), {}, 126, 123],
  ["little culture", 100, kill(), {}, 40, 37],
  ["much culture", 10_000, kill(), {}, 400, 398],
  ["less culture than the formula asks", 5, kill(), {}, 5, 5],
  ["10 experience", 1000, kill({ experience: 10 }), {}, 164, 136],
  ["a warlord", 1000, kill({ warlord: true }), {}, 164, 160],
  ["quick speed", 1000, kill(), { speedPercent: 67 }, 103, 102],
  ["marathon speed", 1000, kill(), { speedPercent: 300 }, 219, 212],
  ["a city's last defender", 1000, kill({}, LAST_IN_CITY), {}, 316, 302],
  ["a city's other defender", 1000, kill({}, { site: "city" }), {}, 126, 123],
  ["a fort's last defender", 1000, kill({}, { site: "fort", lastDefender: true }), {}, 252, 123],
  ["a fort's other defender", 1000, kill({}, { site: "fort" }), {}, 126, 244],
  ["a ship's kill", 1000, kill({ naval: true }), {}, 126, 123],
  ["a barbarian's kill", 1000, kill({ player: "horde" }), {}, 126, 123],
  ["pillage of 1", 1, pillage(), {}, 1, 1],
  ["pillage of 5", 5, pillage(), {}, 4, 4],
  ["pillage of 100", 100, pillage(), {}, 20, 20],
  ["pillage of 1,000", 1000, pillage(), {}, 63, 63],
])(
  "%s gives the worked values, as described and as shipped",
  (_, amount, event, settings, described, shipped) => {
    expect(gain("idw", amount, event, settings)).toBe(described);
    expect(gain("idw-shipped", amount, event, settings)).toBe(shipped);
  },
);

test.each([
  [
    "side by side",
    [3, 2],
    [
      [0, 20, 40, 40, 20, 0],
      [20, 60, 80, 80, 60, 20],
      [20, 60, 100, 100, 60, 20],
      [20, 60, 80, 80, 60, 20],
      [0, 20, 40, 40, 20, 0],
      [0, 0, 0, 0, 0, 0],
    ],
  ],
  [
    "corner to corner",
    [3, 3],
    [
      [0, 20, 20, 20, 0, 0],
      [20, 40, 60, 60, 40, 0],
      [20, 60, 100, 80, 60, 20],
      [20, 60, 80, 100, 60, 20],
      [0, 40, 60, 60, 40, 20],
      [0, 0, 20, 20, 20, 0],
    ],
  ],
])("fighters %s give the published table", (_, at, table) => {
  // 4 times the root of 625 is 100, so each gain is the plot's percentage.
  const match = start("idw");
  for (const plot of plotsOf(9, 9)) match.push(culture(625, { at: plot }));
  const [moved] = match.push(kill({ at: [2, 2] }, { at }));
  expect(plotsOf(6, 6).map((plot) => match.cultureAt(plot, "w"))).toEqual(table.flat());
  expect(moved).toEqual({
    t: 0,
    type: "culture-moved",
    cause: "combat",
    at,
    from: "l",
    to: "w",
    amount: table.flat().reduce((sum, percent) => sum + percent),
    percent: 16,
  });
});

test.each([
  ["a bombardment", kill({}, { cause: "bombard" }), {}],
  ["an interception", kill({}, { cause: "intercept" }), {}],
  ["a captured worker", kill({}, { cause: "capture" }), {}],
  ["a death with no killer", kill({}, { killer: undefined }), {}],
  ["a death with no place", kill({}, { at: undefined }), {}],
  ["friendly fire", kill({ player: "l" }), {}],
  ["a kill of a player with no culture there", kill({}, { owner: "third" }), {}],
  ["a kill in empty land", kill({ at: [0, 0] }, { at: [0, 1] }), {}],
  ["a ship's kill, when switched off", kill({ naval: true }), { noNavalInfluence: true }],
  ["a barbarian's kill, when switched off", kill({ player: "horde" }), { noBarbarianInfluence: true }],
  ["a barbarian's death, when switched off", kill({}, { owner: "horde" }), { noBarbarianInfluence: true }],
  ["a kill with a negative radius", kill(), { radius: -1 }],
  ["a kill with a base of 0", kill(), { combatBase: 0 }],
  ["a kill with transfers off", kill(), { transfers: false }],
  ["pillage with transfers off", pillage(), { transfers: false }],
  ["pillage, when switched off", pillage(), { pillage: false }],
  ["pillage of a road", pillage({ road: true }), {}],
  ["pillage at home", pillage({ player: "l" }), {}],
  ["pillage of nobody's land", pillage({ owner: undefined }), {}],
  ["a ship's pillage, when switched off", pillage({ naval: true }), { noNavalInfluence: true }],
  ["a barbarian's pillage, when switched off", pillage({ player: "horde" }), { noBarbarianInfluence: true }],
])("%s moves nothing", (_, event, settings) => {
  for (const preset of ["idw", "idw-shipped"]) {
    const match = start(preset, settings);
    match.push(culture(1000));
    match.push(culture(1000, { player: "horde" }));
    expect(match.push(event)).toEqual([]);
    expect([match.cultureAt([4, 4], "l"), match.cultureAt([4, 4], "horde")]).toEqual([1000, 1000]);
  }
});

test("pillage takes from one plot of its owner, and only in war", () => {
  const match = start();
  match.push(culture(100));
  match.push(culture(100, { at: [5, 4] }));
  expect(match.push(pillage({ owner: undefined }))).toMatchObject([
    { from: "l", to: "w", amount: 20, percent: 20 },
  ]);
  expect(match.cultureAt([5, 4], "l")).toBe(100);
  match.push({ t: 0, type: "relation", players: ["w", "l"], relation: "peace" });
  expect(match.push(pillage())).toEqual([]);
});

test("the percentage leaves out an eliminated player's culture", () => {
  const match = start();
  match.push(culture(100));
  match.push(culture(900, { player: "third" }));
  match.push({ t: 0, type: "player", change: "eliminated", player: "third" });
  expect(match.push(kill())[0].percent).toBe(40);
});

test("cityPlotMultiplier shields a city's plot and no other, unless there is militia", () => {
  const gains = (militia) => {
    const match = start("idw", { cityPlotMultiplier: 0.2, militia, emission: false });
    match.push(city());
    for (const x of [3, 4, 5]) match.push(culture(625, { at: [x, 4] }));
    match.push(kill());
    return [3, 4, 5].map((x) => match.cultureAt([x, 4], "w"));
  };
  expect(gains(false)).toEqual([100, 20, 60]);
  expect(gains(true)).toEqual([100, 100, 60]);
});

test("a fight just off the map still reaches it", () => {
  expect(gain("idw", 625, kill({ at: [-2, 4] }, { at: [-1, 4] }), {}, [0, 4])).toBe(60);
});
