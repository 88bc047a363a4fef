import { expect, test } from "vitest";
import { candidate, ENTRIES, IDLE } from "../../../testing/director.js";
import { SAGA_TIERS } from "../candidates/roster.js";
import { freshnessOf, pick, scoreOf } from "./score.js";

const NO_HISTORY = { window: [], streak: 0, arcCount: 1 };
const PLAIN = { heat: 0, character: 0, sagaTier: 0, committed: false };
const shows = (id, times) => Array(times).fill(ENTRIES.get(id));
const score = (id, merits, rules = IDLE, earlier = 0) =>
  scoreOf(
    ENTRIES.get(id),
    { ...PLAIN, ...merits },
    freshnessOf(ENTRIES.get(id), earlier, NO_HISTORY, rules.weights),
    rules,
  );

test("a duel of strength 40, a heat of 3 units, character 0.5, visual 0.5 and nine earlier shows has base 71", () => {
  expect(score("duel", { heat: 3, character: 0.5 }, IDLE, 9)).toMatchObject({
    strength: 40,
    scale: 20,
    character: 5,
    visual: 5,
    novelty: 1,
    total: 71,
  });
});

test("scale and novelty have their caps", () => {
  expect(score("duel", { heat: 1e9 })).toMatchObject({ scale: 80, novelty: 5 });
  expect([score("new_city").novelty, score("pillage").novelty]).toEqual([10, 3]);
});

test("after 6 duels, 3 battles and 3 foundings, variety is -29.5, -7.5, 0 and +12", () => {
  const window = [...shows("duel", 4), ...shows("new_city", 3), ...shows("battle", 3), ...shows("duel", 2)];
  const terms = (entry) => freshnessOf(entry, 0, { window, streak: 2, arcCount: 4 }, IDLE.weights);
  const none = { repeat: 0, overShare: 0, underShare: 0, monopoly: 0 };
  expect(terms(ENTRIES.get("duel"))).toMatchObject({ ...none, repeat: -16, overShare: -6, monopoly: -7.5 });
  expect(terms(ENTRIES.get("battle"))).toMatchObject({ ...none, monopoly: -7.5 });
  expect(terms(ENTRIES.get("new_city"))).toMatchObject(none);
  expect(terms({ class: "story", arc: "wonder" })).toMatchObject({ ...none, underShare: 12 });
  expect(terms({ class: "fill", arc: "duel" })).toMatchObject(none);
});

test("the repeat penalty is capped, and a short window counts for nothing else", () => {
  const history = { window: shows("duel", 3), streak: 9, arcCount: 2 };
  expect(freshnessOf(ENTRIES.get("duel"), 0, history, IDLE.weights)).toMatchObject({
    repeat: -24,
    overShare: 0,
    monopoly: 0,
  });
});

test("the roster's bias ranks pinned, then two main characters, then one, then cast", () => {
  const bias = (tier) => score("duel", { sagaTier: SAGA_TIERS[tier] }).saga;
  expect(["prefer", "cross", "main", "cast", "none"].map(bias)).toEqual([14, 11, 8, 4, 0]);
});

test("an ordinary tip at 70 loses to a main character's at 63, and beats one at 61", () => {
  const ordinary = candidate("new_city", 70);
  const main = (total) => candidate("new_city", total, { sagaTier: SAGA_TIERS.main });
  expect(pick([ordinary, main(63)], IDLE.story).score.total).toBe(63);
  expect(pick([ordinary, main(61)], IDLE.story)).toBe(ordinary);
});

test("the committed story wins a near-tie, and filler is only ever picked from filler", () => {
  const committed = (total) => candidate("duel", total, { committed: true });
  expect(pick([candidate("duel", 70), committed(67)], IDLE.story).score.total).toBe(67);
  expect(pick([candidate("duel", 70), committed(66)], IDLE.story).score.total).toBe(70);
  expect(pick([candidate("pillage", 99), candidate("duel", 1)], IDLE.story).score.total).toBe(1);
  expect(pick([candidate("pillage", 9), candidate("pillage", 19)], IDLE.story).score.total).toBe(19);
});
