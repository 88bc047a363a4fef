import fc from "fast-check";
import { expect, test } from "vitest";
import { emptyPipeline } from "../../../testing/systems.js";
import { DEFAULT_CATALOGUE } from "../../../narration/default-catalogue.js";
import { DirectorRules } from "../settings.js";
import { Reel } from "./reel.js";

const players = [
  { id: "a", name: "Ada" },
  { id: "b", name: "Bob", team: "south" },
  { id: "c", name: "Cy", team: "south" },
];

const catalogue = {
  ...DEFAULT_CATALOGUE,
  game: {
    wonder: { strength: 70, label: "{player} builds {detail}" },
    duel: { strength: 70, label: "{subject} duels {related}" },
    city_razed: { strength: 0, label: "{place} is razed" },
    upgrade: { strength: 10, label: "{player} upgrades" },
  },
};

/** Ten ticks a second. `news` holds events, and the outcomes of other systems. */
function reelOf(news, rules = {}, header = {}) {
  const map = { width: 100, height: 100 };
  const pipeline = emptyPipeline({ warscore: 1, ticksPerSecond: 10, map, players, ...header });
  const reel = new Reel(pipeline.context, DirectorRules.parse({ highlights: rules, catalogue }));
  pipeline.attach(() => ({ recorders: [reel], sampler: { due: Infinity } }));
  for (const item of news) {
    if (["battle-ended", "lead", "border"].includes(item.type)) reel.hear(item);
    else pipeline.push(item);
  }
  return reel;
}

const kill = (t, value = 1, more = {}) => ({
  t,
  type: "death",
  at: [5, 6],
  owner: "b",
  value,
  killer: { player: "a" },
  ...more,
});
const spans = (clips) => clips.map(({ start, end }) => [start, end]);
const captions = (clips) => clips.map(({ caption }) => caption);

function battle(start, end, more) {
  const losses = { a: { value: 4 }, b: { value: 6 } };
  const fought = {
    start,
    end,
    at: [5, 6],
    radius: 3,
    sides: [["a"], ["b"]],
    winner: "a",
    value: 10,
    losses,
    landmark: { type: "region", region: "north-west" },
  };
  return { t: end, type: "battle-ended", battle: { ...fought, ...more } };
}

test("a clip has 3 s of lead-in, the half second of the death and 1.5 s of aftermath", () => {
  expect(reelOf([kill(200, 7, { unitType: "Knight" })]).pick(900)).toEqual([
    {
      start: 170,
      end: 220,
      peak: 200,
      at: [5, 6],
      value: 7,
      caption: "Bob loses one Knight to Ada in the north-west",
      neutralCaption: "Ada and Bob clash in the north-west",
    },
  ]);
});

test("a short reel keeps the greatest losses, in the order of play", () => {
  const clips = reelOf([kill(100, 5), kill(300, 1), kill(500, 9)], { seconds: 10 }).pick(900);
  expect(clips.map(({ peak }) => peak)).toEqual([100, 500]);
});

test("a clip at either end of the match slides inside it", () => {
  expect(spans(reelOf([kill(0), kill(900)]).pick(900))).toEqual([
    [0, 50],
    [850, 900],
  ]);
});

test("a match shorter than a clip is shown whole, and one of no length is not", () => {
  expect(spans(reelOf([kill(10)]).pick(20))).toEqual([[0, 20]]);
  expect(reelOf([kill(0)]).pick(0)).toEqual([]);
});

test("friendly fire and disbanding are no highlights, but a death without a killer is", () => {
  const deaths = [
    kill(100, 9, { killer: { player: "c" } }),
    kill(300, 9, { cause: "other" }),
    kill(500, 1, { killer: undefined }),
  ];
  expect(captions(reelOf(deaths).pick(900))).toEqual(["Bob loses one unit in the north-west"]);
});

const byBob = { owner: "a", killer: { player: "b" } };

test.each([
  [[kill(100)], {}, "Ada beats Bob", "Ada and Bob clash"],
  [[kill(100, 36, { count: 9 })], { value: 40 }, "Ada routs Bob", "Ada and Bob clash"],
  [
    [kill(100, 2, byBob), kill(100, 1, { ...byBob, killer: { player: "c" } })],
    { sides: [["b", "c"], ["a"]], winner: "b" },
    "Bob and Cy beat Ada",
    "Ada against Bob and Cy",
  ],
  [[kill(100), kill(100, 1, byBob)], { winner: null }, "Ada and Bob fight to a draw", "Ada and Bob clash"],
  [[kill(100)], { at: [80, 80] }, "Bob loses one unit to Ada", "Ada and Bob clash"],
  [[kill(100, 1, byBob)], {}, "Ada loses one unit to Bob", "Ada and Bob clash"],
])("a clip tells a battle's result only if it shows it: %#", (deaths, more, ...expected) => {
  const [{ caption, neutralCaption }] = reelOf([...deaths, battle(100, 110, more)]).pick(900);
  expect([caption, neutralCaption]).toEqual(expected.map((text) => `${text} in the north-west`));
});

test("a battle that spans two clips gives its result in the second", () => {
  const clips = reelOf([kill(100), kill(300), battle(100, 300)], { seconds: 10 }).pick(900);
  expect(captions(clips)).toEqual([
    "Bob loses one unit to Ada in the north-west",
    "Ada beats Bob in the north-west",
  ]);
});

test("a match without deaths shows its story, in seconds of playback", () => {
  const city = { type: "city", city: "1", name: "Ur", at: [1, 2] };
  const story = [
    { ...city, t: 0, change: "founded", player: "b" },
    { ...city, t: 20, change: "founded", player: "b", city: "2", name: "Kish", at: [50, 50] },
    { t: 50, type: "relation", players: ["a", "b"], relation: "war" },
    { ...city, t: 80, change: "captured", player: "a" },
    { t: 110, type: "player", change: "eliminated", player: "b" },
  ];
  const clips = reelOf(story, { seconds: 15 }, { clock: "turns", ticksPerSecond: 2 }).pick(200);
  expect(
    clips.map(({ start, end, caption, neutralCaption }) => [start, end, caption, neutralCaption]),
  ).toEqual([
    [44, 54, "Ada and Bob go to war", "Ada and Bob go to war"],
    [74, 84, "Ada captures Ur", "The fight for Ur"],
    [104, 114, "Bob is eliminated", "A turning point"],
  ]);
});

test("barbarians' foundings and their end are no story", () => {
  const story = [
    { t: 100, type: "city", change: "founded", city: "1", at: [5, 5], player: "x" },
    { t: 300, type: "player", change: "eliminated", player: "x" },
  ];
  const told = (role) => reelOf(story, {}, { players: [...players, { id: "x", role }] }).pick(900).length;
  expect([told("player"), told("barbarian")]).toEqual([2, 0]);
});

test("a run of story is told in short clips, each with its own caption", () => {
  const moments = [100, 140, 180].map((t) => ({
    t,
    type: "moment",
    moment: "wonder",
    player: "a",
    detail: `${t}`,
  }));
  expect(captions(reelOf(moments).pick(900))).toEqual(["Ada builds 100", "Ada builds 180"]);
});

test("a moment is worded by the catalogue where it can be, and filler is left out", () => {
  const moments = [
    { t: 100, moment: "wonder", detail: "the $& Gate" },
    { t: 300, moment: "duel" },
    { t: 500, moment: "upgrade" },
    { t: 700, moment: "golden_age" },
  ].map((moment) => ({ type: "moment", player: "a", ...moment }));
  expect(captions(reelOf(moments).pick(900))).toEqual([
    "Ada builds the $& Gate",
    "Ada duels the enemy",
    "Ada: golden age",
  ]);
});

test("a long war forgets its lulls and still cuts to the half second", () => {
  const deaths = Array.from({ length: 20_000 }, (_, i) => kill(1000 * i, i === 7 || i === 15_000 ? 50 : 1));
  const reel = reelOf([...deaths, kill(1e12, 60)], { seconds: 15 });
  expect(spans(reel.pick(2e12))).toEqual([7000, 15_000_000, 1e12].map((t) => [t - 30, t + 20]));
  expect(reel.intervals.length).toBeLessThanOrEqual(2048);
});

test("clips lie in the match, apart, long enough and within the length, and picking changes nothing", () => {
  const deaths = fc.array(fc.tuple(fc.nat(2000), fc.integer({ min: 1, max: 50 })), { maxLength: 60 });
  const clock = fc.record({
    start: fc.constantFrom(0, -70, 12.5),
    ticksPerSecond: fc.constantFrom(0.3, 1, 22.4, 60),
  });
  fc.assert(
    fc.property(deaths, clock, fc.nat(500), (pairs, header, seconds) => {
      const events = pairs.sort(([a], [b]) => a - b).map(([t, value]) => kill(header.start + t, value));
      const reel = reelOf(events, { seconds }, header);
      const clips = reel.pick(header.start + 2000);
      let [before, total] = [-Infinity, 0];
      for (const { start, end, peak } of clips) {
        expect(start).toBeGreaterThan(before);
        expect(header.start <= start && start <= peak && peak <= end && end <= header.start + 2000).toBe(
          true,
        );
        expect((end - start) / header.ticksPerSecond).toBeGreaterThan(5 - 1e-6);
        [before, total] = [end, total + (end - start) / header.ticksPerSecond];
      }
      expect(total).toBeLessThan(seconds + 1e-6);
      expect(reel.pick(header.start + 2000)).toEqual(clips);
    }),
  );
});

test("a moment's subjects go by their names, or else by their players'", () => {
  const duel = { type: "moment", moment: "duel", player: "a", against: "b" };
  const news = [
    { t: 0, type: "unit", unit: "u", name: "Ironhand", player: "a", at: [1, 1] },
    { ...duel, t: 100, subjects: ["u", "nameless"] },
    { ...duel, t: 300 },
  ];
  expect(captions(reelOf(news).pick(900))).toEqual(["Ironhand duels Bob", "Ada duels Bob"]);
});

test("what the catalogue silences is no story", () => {
  const city = { type: "city", city: "1", name: "Ur", at: [1, 2], player: "a" };
  const news = [
    { ...city, t: 100, change: "captured" },
    { ...city, t: 300, change: "razed" },
  ];
  expect(captions(reelOf(news).pick(900))).toEqual(["Ada captures Ur"]);
});

test("an elimination is told with where its conqueror took the land", () => {
  const plots = Array.from({ length: 8 }, (_, x) => [x, 0]);
  const news = [
    { t: 0, type: "border", cause: "recorded", from: null, takenFrom: null, to: "b", plots },
    kill(100),
    { t: 100, type: "border", cause: "recorded", from: "b", takenFrom: "b", to: "a", plots },
    { t: 102, type: "player", change: "eliminated", player: "b", by: "a" },
  ];
  expect(captions(reelOf(news).pick(900))).toEqual([
    "Bob is overrun by Ada in the north-west and eliminated",
  ]);
});

test("where nothing dies and not all news fits, the reel keeps what mattered and is short", () => {
  const city = (t, change, player) => ({
    t,
    type: "city",
    change,
    city: `${t}`,
    name: `${t}`,
    at: [1, 2],
    player,
  });
  const news = Array.from({ length: 30 }, (_, i) =>
    city(100 + 100 * i, i % 4 === 3 ? "captured" : "founded", "abc"[i % 3]),
  );
  // Of seven captures, Ada's third weighs 1 / (1 + 2 / 12), which is under 0.9.
  expect(captions(reelOf(news).pick(4000)).map((text) => text.split(" ")[1])).toEqual(
    Array(6).fill("captures"),
  );
});

test("the losses leaves out what the same two lose elsewhere at the same time", () => {
  const both = [100, 110, 120].flatMap((t) => [
    kill(t, 5, { unitType: "Spear" }),
    kill(t, 1, { unitType: "Spear", at: [90, 90] }),
  ]);
  expect(captions(reelOf(both).pick(1000))).toEqual(["Bob loses 3 × Spear to Ada in the north-west"]);
});

test("a battle's toll leaves out a fight beside it", () => {
  const both = [100, 110, 120].flatMap((t) => [
    kill(t, 5, { unitType: "Spear" }),
    kill(t, 1, { unitType: "Bow", at: [20, 6] }),
  ]);
  expect(captions(reelOf([...both, battle(100, 120)]).pick(1000))).toEqual([
    "Ada beats Bob in the north-west, taking out 3 × Spear",
  ]);
});

test("the losses counts what dies in the clip's lead-in", () => {
  const spears = [kill(80, 0.001, { unitType: "Spear" }), kill(100, 9, { unitType: "Spear" })];
  const [clip] = reelOf(spears, { seconds: 5 }).pick(1000);
  expect([clip.start, clip.value, clip.caption]).toEqual([
    70,
    9,
    "Bob loses 2 × Spear to Ada in the north-west",
  ]);
});
