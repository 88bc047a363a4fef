// Small random matches that use every type of event, on every kind of map and clock.
import fc from "fast-check";
import { GRIDS } from "../model/header.js";
import { modelOf } from "./odds.js";

const IDS = ["a", "b", "__proto__", "7"];
const player = fc.constantFrom(...IDS);
const unit = fc.constantFrom("u1", "u2", "u3", "constructor");
const at = fc.oneof(
  { weight: 9, arbitrary: fc.tuple(fc.nat(11), fc.nat(9)) },
  fc.tuple(
    fc.integer({ min: -40, max: 300 }).map((n) => n / 4),
    fc.integer({ min: -40, max: 200 }).map((n) => n / 4),
  ),
);

function shape(type, required, optional = {}) {
  const fields = { type: fc.constant(type), ...required, ...optional, seenBy: fc.subarray(IDS) };
  return fc.record(fields, { requiredKeys: ["type", ...Object.keys(required)], noNullPrototype: true });
}

const killer = fc.record(
  { player, at, unit, experience: fc.nat(9), warlord: fc.boolean() },
  { requiredKeys: ["player"] },
);
const values = fc.dictionary(
  fc.constantFrom("population", "income", "tech", "military", "land"),
  fc.nat(500),
);
const deathDetails = {
  value: fc.nat(300),
  count: fc.nat(30),
  unit,
  unitType: unit,
  major: fc.boolean(),
  site: fc.constantFrom("field", "city", "fort"),
  lastDefender: fc.boolean(),
};

const event = fc.oneof(
  { weight: 10, arbitrary: shape("death", { owner: player, at, killer }, deathDetails) },
  shape("death", { owner: player }, { at, killer, cause: fc.constantFrom("bombard", "capture", "other") }),
  shape("pillage", { at, player }, { owner: player, road: fc.boolean() }),
  { weight: 3, arbitrary: shape("culture", { at, player, amount: fc.nat(3000) }) },
  { weight: 2, arbitrary: shape("stats", { player, values }) },
  {
    weight: 2,
    arbitrary: shape(
      "city",
      {
        change: fc.constantFrom("founded", "grown", "captured", "ceded", "razed", "abandoned"),
        city: fc.constantFrom("c1", "c2"),
        at,
        player,
      },
      { name: unit, population: fc.nat(5), culturePerTurn: fc.nat(20) },
    ),
  },
  {
    weight: 3,
    arbitrary: shape(
      "unit",
      { unit, at, player },
      { name: unit, notability: fc.constantFrom(0, 0.5, 1), related: fc.array(unit, { maxLength: 2 }) },
    ),
  },
  {
    weight: 4,
    arbitrary: shape("forces", {
      player,
      groups: fc.array(fc.record({ at, value: fc.nat(900), units: fc.nat(9) }, { noNullPrototype: true }), {
        maxLength: 3,
      }),
    }),
  },
  shape("site", { change: fc.constantFrom("built", "removed"), site: unit, at, player }, { siteType: unit }),
  shape("attack", { at, player, against: player }, { unit, target: unit, value: fc.nat(3) }),
  shape("activity", { at }, { weight: fc.nat(3), player }),
  shape(
    "moment",
    { moment: fc.constantFrom("expansion", "wonder", "unheard_of") },
    { at, player, subjects: fc.array(unit, { maxLength: 2 }) },
  ),
  fc.oneof(
    shape("territory", { player: fc.option(player), plots: fc.array(at, { maxLength: 4 }) }),
    shape("territory", { player, indices: fc.array(fc.nat(119), { maxLength: 40 }) }),
    shape("relation", {
      players: fc.tuple(player, player),
      relation: fc.constantFrom("allied", "peace", "war"),
    }),
    shape("player", { player, change: fc.constantFrom("eliminated", "resigned", "joined", "independent") }),
    shape("player", { player: fc.constant("late"), change: fc.constant("joined") }),
    shape("player", { player: fc.constant("7"), change: fc.constant("vassal"), master: fc.constant("a") }),
    shape("weather", {}),
  ),
);

const header = fc.record(
  {
    warscore: fc.constant(1),
    players: fc.constant(IDS.map((id, seat) => (seat < 1 ? { id, team: "x", faction: "Rohan" } : { id }))),
    map: fc.record(
      {
        width: fc.constantFrom(12, 64),
        height: fc.constantFrom(10, 40),
        grid: fc.constantFrom(...GRIDS),
        wrapX: fc.boolean(),
        wrapY: fc.boolean(),
      },
      { requiredKeys: ["width", "height"] },
    ),
    clock: fc.constantFrom("ticks", "turns"),
    ticksPerSecond: fc.constantFrom(1, 5, 22.4),
    start: fc.constantFrom(0, 1000),
  },
  { requiredKeys: ["warscore", "players", "map"] },
);

const wait = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom(0, 0, 0.25, 1, 1, 3) },
  fc.constantFrom(20, 90, 700),
);
const PRESETS = [
  "idw",
  "idw-shipped",
  "bfme",
  "bfme-shipped",
  "broadcast",
  "galciv2",
  "civ4",
  "sc2",
  "freeciv",
  "territory",
];

const TERMS = {
  people: { formula: "log2(1 + optional(population))", weights: [0.2, 0.5], factions: { Rohan: 0.1 } },
  fighting: { formula: "decay(killedValue - lostValue, 20) / 300", weights: [1, 2] },
  realm: { formula: "citiesHeld + moments.wonder + share(land) + battlesWon", weights: [1, 0.5] },
};

export const anyMatch = fc
  .record({
    header,
    steps: fc.array(fc.tuple(wait, event), { minLength: 10, maxLength: 120, size: "max" }),
    presets: fc.subarray(PRESETS, { maxLength: 2 }),
    judged: fc.boolean(),
  })
  .map(({ header, steps, presets, judged }) => {
    let t = header.start ?? 0;
    const events = steps.map(([ticks, happening]) => ({ t: (t += ticks), ...happening }));
    const model = modelOf(TERMS, { clock: header.clock ?? "ticks", lineups: ["1v1v1v1"], times: [0, 100] });
    const rules = { extends: presets, ...(judged && { odds: { model, swingPercent: 3 } }) };
    return { header, events: [...events, { t, type: "end", winners: ["a"] }], rules };
  });
