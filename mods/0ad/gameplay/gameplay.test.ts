import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Gameplay, newGameplay } from "./gameplay.js";
import { readModRules } from "./rules.js";

const PLAYERS = [{ id: "p0", role: "barbarian" }, { id: "p1" }, { id: "p2" }, { id: "p3" }];
/** The middle of a plot, in the victory cell whose circle is 57 m round (200, 200). */
const FIELD = [204, 204];

/** A match on a stand-in for the game, where player 2 holds all the land unless a test says otherwise. */
function matchOf({ rules = {}, rewards = {}, ...given } = {}) {
  const game = { holder: 2, relations: {}, fallen: [], cities: [], units: [], ...given };
  const [claims, bonuses, notices] = [new Map(), [], []];
  let [t, entities] = [0, 1000];
  const within = (things, [x, z], radius) =>
    things.filter(({ at }) => Math.hypot(at[0] - x, at[1] - z) <= radius);
  const world = {
    relationOf: (a, b) => game.relations[[a, b].sort()] ?? "war",
    defeated: () => game.fallen,
    ownerOfLand: (at) => within([...claims.values()], at, 0)[0]?.player ?? game.holder,
    ownersOfCitiesNear: (at, radius) => within(game.cities, at, radius).map(({ player }) => player),
    unitsNear: (at, radius, player) =>
      within(game.units, at, radius).flatMap((unit) => (unit.player === player ? unit.id : [])),
    giveBonus: (unit) => bonuses.push([t, unit]),
    addClaim: (at, player) => claims.set(++entities, { at, player }) && entities,
    removeClaim: (claim) => expect(claims.delete(claim)).toBe(true),
    tell: (player, text) => notices.push(`${player}: ${text}`),
  };
  const modRules = readModRules((path) => (path.endsWith("rules.json") ? rules : rewards));
  let gameplay = new Gameplay(world, newGameplay(modRules, PLAYERS, 400));
  const match = {
    ...{ game, claims, bonuses, notices },
    ownerAt: world.ownerOfLand,
    rename: (...units) => gameplay.bonuses.rename(...units),
    saved: () => JSON.stringify(gameplay.save()),
    reload: () => (gameplay = new Gameplay(world, JSON.parse(match.saved()))),
    kill(count, { by = 1, of = 2, at = FIELD, ...more } = {}) {
      const death = { t, type: "death", at, owner: `p${of}`, value: 100, killer: { player: `p${by}`, at } };
      for (let n = 0; n < count; n++) gameplay.hear({ ...death, ...more });
      return match;
    },
    wait(seconds) {
      for (let turn = 0; turn < seconds * 5; turn++) gameplay.finishTurn((t += 200));
      return match;
    },
  };
  return match;
}

const soldier = (id, at = FIELD, player = 1) => ({ id, at, player });

describe("the bonus", () => {
  test("four kills without a loss reward the winner's units in the circle, and three do not", () => {
    const units = [soldier(1), soldier(2, [256, 200]), soldier(3, [258, 200]), soldier(4, FIELD, 2)];
    expect(matchOf({ units }).kill(3).wait(5).bonuses).toEqual([]);
    const { bonuses, notices } = matchOf({ units }).kill(4).wait(5);
    expect(bonuses).toEqual([
      [400, 1],
      [400, 2],
    ]);
    expect(notices).toEqual(["1: You are winning the fight: 2 units are stronger for 20 s."]);
  });

  test("a unit waits out its bonus and its cooldown, while a fresh one need not", () => {
    const match = matchOf({ units: [soldier(1)] })
      .kill(5)
      .wait(49.8);
    match.game.units.push(soldier(2));
    match.kill(9).wait(0.2).kill(9).wait(1);
    expect(match.bonuses).toEqual([
      [400, 1],
      [50_200, 2],
      [50_400, 1],
    ]);
  });

  test("a promotion does not end the cooldown", () => {
    const match = matchOf({ units: [soldier(1)] })
      .kill(5)
      .wait(30);
    match.rename(1, 2);
    match.game.units = [soldier(2)];
    expect(match.kill(9).wait(1).bonuses).toEqual([[400, 1]]);
  });

  test("Gaia wins nothing", () => {
    const match = matchOf({ units: [soldier(1, FIELD, 0)] })
      .kill(30, { by: 0 })
      .wait(20);
    expect([match.bonuses, match.claims.size, match.notices]).toEqual([[], 0, []]);
  });
});

describe("ground", () => {
  // On the field a kill moves floor(4 × 1.2 × √c) of the holder's 4,000 and adds 200. The holder is left with 3,697,
  // 3,406, 3,126, 2,858, 2,602 and 2,358, against 503, 994, 1,474, 1,942, 2,398 and 2,842.
  test("the sixth kill wins the plot under the fight", () => {
    expect(matchOf().kill(5).wait(1).claims.size).toBe(0);
    const { claims, notices } = matchOf().kill(6).wait(1);
    expect([...claims.values()]).toEqual([{ at: FIELD, player: 1 }]);
    expect(notices).toEqual(["1: Your victory has won you ground.", "2: A lost fight has cost you ground."]);
  });

  test("a rout wins the plots beside it too, and none off the map", () => {
    expect(matchOf().kill(20).wait(1).claims.size).toBe(9);
    expect(
      matchOf()
        .kill(20, { at: [5, 5] })
        .wait(1).claims.size,
    ).toBe(4);
  });

  test("a battle that is won too narrowly for a victory claims its ground when it ends", () => {
    const match = matchOf().kill(8, { by: 2, of: 1 }).kill(14).wait(9);
    expect(match.ownerAt(FIELD)).toBe(2);
    expect(match.wait(2).ownerAt(FIELD)).toBe(1);
  });

  test("a drawn fight claims nothing, whoever has most culture", () => {
    expect(matchOf().kill(14, { by: 2, of: 1 }).kill(14).wait(30).claims.size).toBe(0);
  });

  test("nobody's land is won by the kills made on it, and one's own needs no claim", () => {
    expect([...matchOf({ holder: 0 }).kill(5).wait(1).claims.values()]).toEqual([{ at: FIELD, player: 1 }]);
    expect(matchOf({ holder: 1 }).kill(20).wait(20).claims.size).toBe(0);
  });

  test.each([
    ["allied", 0],
    ["peace", 0],
    ["war", 1],
  ])("a third player's land, under %s, gives %i claims", (relation, count) => {
    expect(
      matchOf({ holder: 3, relations: { "1,3": relation } })
        .kill(21)
        .wait(1).claims.size,
    ).toBe(count);
  });

  test("a capture, or killing an ally, moves no border", () => {
    expect(matchOf().kill(20, { cause: "capture" }).wait(20).claims.size).toBe(0);
    expect(
      matchOf({ relations: { "1,2": "allied" } })
        .kill(20)
        .wait(20).claims.size,
    ).toBe(0);
  });

  test("no claim stands within 40 m of another player's civic centre", () => {
    // 40 m from the middle of the plot to the east, and 47 m from those above and below that.
    const match = matchOf({ cities: [{ at: [268, 204], player: 2 }] })
      .kill(20)
      .wait(1);
    expect([match.claims.size, match.ownerAt([228, 204])]).toEqual([8, 2]);
    match.game.cities.push({ at: FIELD, player: 2 });
    expect(match.wait(10).claims.size).toBe(0);
  });

  // With 2% a turn, 2,842 × 0.98ⁿ falls under 4,000 − 1,642 × 0.98ⁿ in the sixth turn.
  test("a claim lapses when the holder has regained the most culture, but not within its hold", () => {
    const free = matchOf({ rewards: { ground: { holdSeconds: 0 } } }).kill(6);
    expect([free.wait(59).claims.size, free.wait(2).claims.size]).toEqual([1, 0]);
    const held = matchOf({ rewards: { ground: { holdSeconds: 95 } } }).kill(6);
    expect([held.wait(99).claims.size, held.wait(2).claims.size]).toEqual([1, 0]);
  });

  test("without fading, ground stays won", () => {
    const rules = { influence: { fadePercent: 0 } };
    expect(matchOf({ rules }).kill(6).wait(1200).claims.size).toBe(1);
  });

  test("the holder wins it back at once by a fight, and a third player can win it too", () => {
    const back = matchOf().kill(6).wait(20).kill(20, { by: 2, of: 1 }).wait(1);
    expect([back.claims.size, back.notices.at(-1)]).toEqual([0, "1: A lost fight has cost you ground."]);
    const third = matchOf().kill(6).wait(20).kill(20, { by: 3, of: 1 }).wait(1);
    expect([...third.claims.values()]).toEqual([{ at: FIELD, player: 3 }]);
  });

  test.each([
    ["its owner's defeat", { fallen: [1] }],
    ["peace with the holder", { relations: { "1,2": "peace" } }],
  ])("a claim ends with %s", (_, change) => {
    const match = matchOf().kill(20).wait(1);
    Object.assign(match.game, change);
    expect(match.wait(10).claims.size).toBe(0);
  });

  test("a claim on a defeated player's land lapses like one on nobody's", () => {
    const match = matchOf().kill(6).wait(20);
    Object.assign(match.game, { fallen: [2], holder: 0 });
    expect([match.wait(120).claims.size, match.wait(1200).claims.size]).toEqual([1, 0]);
  });
});

test("either half can be turned off alone", () => {
  const played = (rewards) =>
    matchOf({ rewards, units: [soldier(1)] })
      .kill(6)
      .wait(1);
  const [noBonus, noGround] = [played({ bonus: { enabled: false } }), played({ ground: { enabled: false } })];
  expect([noBonus.bonuses.length, noBonus.claims.size]).toEqual([0, 1]);
  expect([noGround.bonuses.length, noGround.claims.size]).toEqual([1, 0]);
});

test("a match that is saved and loaded at any moment has the same bytes, and does the same to the game", () => {
  const player = fc.integer({ min: 0, max: 3 });
  const metres = fc.integer({ min: 150, max: 260 });
  const step = fc.record({
    count: fc.nat(12),
    fight: fc.record({ by: player, of: player, at: fc.tuple(metres, metres) }),
    seconds: fc.constantFrom(0, 0.2, 1, 12, 70),
    change: fc.constantFrom({}, {}, {}, { holder: 0 }, { holder: 1 }, { fallen: [3] }),
    relation: fc.constantFrom("war", "war", "allied", "peace"),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 4, maxLength: 12 }), (steps) => {
      const units = [1, 2, 3].map((id) => soldier(id, FIELD, id));
      const [straight, reloaded] = [matchOf({ units }), matchOf({ units })];
      for (const { count, fight, seconds, change, relation } of steps) {
        for (const match of [straight, reloaded]) {
          Object.assign(match.game, change, { relations: { "1,3": relation } });
          match.kill(count, fight).wait(seconds);
        }
        reloaded.reload();
        expect(reloaded.saved()).toBe(straight.saved());
      }
      const deeds = ({ claims, bonuses, notices }) => [claims, bonuses, notices];
      expect(deeds(reloaded)).toEqual(deeds(straight));
    }),
    { numRuns: Math.ceil((fc.readConfigureGlobal().numRuns ?? 100) / 5) },
  );
});
