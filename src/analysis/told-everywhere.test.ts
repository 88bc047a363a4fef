// What a game says of a fall, a city or a moment is told alike by the camera, the reel, the story and the summary.
import { expect, test } from "vitest";
import { analyze, createMatch } from "warscore";
import { formatSummary } from "../export/summary.js";
import { tableOf } from "../export/tables.js";
import { captionsOf, claimsOfCities, say } from "./narrate.js";

const players = [{ id: "Ann" }, { id: "Bob" }, { id: "Cy" }, { id: "Nobody", role: "neutral" }];
const header = { warscore: 1, map: { width: 64, height: 64, grid: "square" }, players };

function tell(events, rules = {}) {
  const analysis = analyze({ header, events: [...events.flat(), { t: 200, type: "end" }] }, rules);
  return {
    analysis,
    captions: analysis.shots.flatMap((shot) => captionsOf(shot)),
    reel: analysis.highlights.map(({ caption }) => caption),
    story: analysis.story.map(({ text }) => text),
    cities: claimsOfCities(analysis).map((claim) => say(analysis.match, claim, "title")),
  };
}

const kill = (t, owner, player, more = {}) => ({
  t,
  type: "death",
  at: [9, 9],
  owner,
  killer: { player },
  ...more,
});
const kills = (owner, player) => [10, 11, 12, 13].map((t) => kill(t, owner, player));
const out = (t, change, player, by?: string) => ({ t, type: "player", change, player, by });
const ulsan = (t, change, player, more = {}) => ({
  t,
  type: "city",
  change,
  city: "u",
  name: "Ulsan",
  at: [40, 40],
  player,
  ...more,
});

test("a player who resigns fell to nobody, though it was losing", () => {
  const { analysis, captions, reel, story } = tell([kills("Bob", "Ann"), out(14, "resigned", "Bob")]);
  expect(captions).toContain("Bob resigns");
  expect(reel).toContain("Bob resigns");
  expect(story).toContain("At 0:14, Bob resigned.");
  expect(formatSummary(analysis)).toContain("resigned, 0:14");
  expect([...captions, ...reel, formatSummary(analysis)].join()).not.toMatch(/eliminated|fell|conquered/);
});

test("the game's word names the conqueror, whoever did the fighting", () => {
  const { analysis, captions, reel, story } = tell([kills("Bob", "Ann"), out(14, "eliminated", "Bob", "Cy")]);
  expect(captions).toContain("Bob is eliminated by Cy");
  expect(reel).toContain("Bob is eliminated by Cy");
  expect(story.join()).toMatch(/Bob fell to Cy|Cy conquered Bob/);
  expect(formatSummary(analysis)).toContain("eliminated by Cy, 0:14");
  const [head, ...rows] = tableOf(analysis, "standings");
  expect(head.slice(-2)).toEqual(["resigned", "eliminatedBy"]);
  expect(rows.find((row) => row[1] === "Bob").slice(-2)).toEqual([0, "Cy"]);
});

test.each([true, false])("without it, the reel and the story go by the wars (camera on: %s)", (enabled) => {
  const { reel, story } = tell([kills("Bob", "Ann"), out(14, "eliminated", "Bob")], {
    director: { enabled },
  });
  expect(reel).toContain("Bob is eliminated by Ann");
  expect(story).toContain("At 0:14, Bob fell to Ann.");
});

test("a resignation and an elimination in one tick are told apart", () => {
  const match = createMatch(header);
  for (const event of [out(9, "resigned", "Bob"), out(9, "eliminated", "Cy", "Ann"), { t: 9, type: "end" }])
    match.push(event);
  expect(match.camera().caption).toBe("Cy is eliminated by Ann. Bob resigns. The match is over");
});

test.each([
  ["ceded", "Bob", false, "Ann cedes Ulsan to Bob", "Ann ceded Ulsan to Bob"],
  ["abandoned", "Ann", false, "Ann abandons Ulsan", "Ann abandoned Ulsan"],
  ["captured", "Bob", true, "Bob captures Ann's capital Ulsan", "Bob took the capital Ulsan from Ann"],
  ["razed", "Ann", true, "Ann's capital Ulsan is razed", "Ann lost the capital Ulsan"],
])("a city is %s", (change, player, capital, now, past) => {
  const { captions, reel, story, cities } = tell(
    [ulsan(0, "founded", "Ann", { capital }), ulsan(60, change, player)],
    { director: { catalogue: { worldLog: { lead_change: { strength: 0 } } } } },
  );
  expect(captions).toContain(now);
  expect(reel).toContain(now);
  expect(cities).toEqual([past]);
  expect(story.includes(`At 1:00, ${past}.`)).toBe(capital);
});

test("a capital's fall cuts into a battle, where another city's waits", () => {
  const battle = Array.from({ length: 100 }, (_, i) =>
    kill(20 + i / 2, i % 2 ? "Bob" : "Cy", i % 2 ? "Cy" : "Bob", { value: 500 }),
  );
  const cuts = (capital) => {
    const events = [ulsan(0, "founded", "Ann", { capital }), ...battle, ulsan(30, "captured", "Bob")];
    return tell(events.sort((a, b) => a.t - b.t)).analysis.shots.some(
      ({ start, entry }) => start <= 31 && entry === "city_captured",
    );
  };
  expect([cuts(true), cuts(false)]).toEqual([true, false]);
});

test("a neutral party conquers nothing", () => {
  const { captions, reel, cities } = tell([
    ulsan(0, "founded", "Ann"),
    ulsan(60, "captured", "Nobody"),
    out(60, "eliminated", "Ann", "Nobody"),
  ]);
  expect(cities).toEqual(["Ann lost Ulsan"]);
  expect([...captions, ...reel].join()).not.toContain("Nobody");
});

test.each([
  [{ moment: "first_unit", player: "Ann", detail: "Immortal" }, "Ann: first unit (Immortal)"],
  [{ moment: "solar-eclipse" }, "Solar eclipse"],
  [{ moment: "follow", player: "Ann" }, "Ann: follow"],
  [{ moment: "constructor", player: "Ann", detail: "{against} $&" }, "Ann: constructor ({against} $&)"],
  [{ moment: "omen", player: "Ann", detail: "The sky falls!" }, "The sky falls!"],
])("a moment that the catalogue lacks is told by its name: %j", (moment, text) => {
  const events = [{ t: 60, type: "moment", at: [5, 5], ...moment }];
  const { analysis, captions, reel } = tell(events);
  expect(captions).toContain(text);
  expect(reel).toEqual([text]);
  expect(analysis.diagnostics).toEqual([]);
  for (const id of [moment.moment, "moment_other"]) {
    const silent = tell(events, { director: { catalogue: { mine: { [id]: { strength: 0 } } } } });
    expect([...silent.captions, ...silent.reel]).toEqual([]);
  }
});

const born = (unit, player, name, more = {}) => ({
  t: 0,
  type: "unit",
  change: "appeared",
  unit,
  name,
  at: [9, 9],
  player,
  ...more,
});
const slays = (t, unit, victim) => kill(t, "Bob", "Ann", { unit: victim, killer: { player: "Ann", unit } });
const writes = (t) => ({ t, type: "moment", moment: "poem", subjects: ["p"] });
const linesOf = (...events) => tell(events).analysis.story.filter(({ type }) => type === "character");

test("the story names the main characters, with what they did", () => {
  const lines = linesOf(
    born("d", "Ann", "Ember", { unitType: "Dragon" }),
    born("k", "Bob", "Kol", { notability: 0.9 }),
    born("p", "Bob", "Pia", { notability: 0.1 }),
    born("h", "Cy", "Hal"),
    [writes(5), writes(6), slays(10, "d", "p"), slays(11, "d", "k"), slays(12, "d", undefined)],
    kill(90, "Ann", "Cy", { unit: "d", killer: { player: "Cy", unit: "h" } }),
  );
  expect(lines.map(({ text }) => text)).toEqual([
    "From 0:05 to 0:10, Pia of Bob was known for 2 × poem, and fell to Ember.",
    "From 0:10 to 1:30, Ember (Dragon) of Ann killed Kol and 2 more, and fell to Hal.",
  ]);
  expect(lines[1]).toMatchObject({ start: 10, end: 90, players: ["Ann"] });
});

test("units without names of their own are no characters", () => {
  const deeds = [slays(10, "a", "x"), slays(11, "a", "y")];
  expect(linesOf(born("a", "Ann", undefined), deeds)).toEqual([]);
  expect(linesOf(born("a", "Ann", "Archer"), born("b", "Ann", "Archer"), deeds)).toEqual([]);
  expect(linesOf(born("a", "Ann", "Robin"), deeds)).toHaveLength(1);
});
