import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyze, createMatch, restoreMatch } from "warscore";
import { cameraAt } from "warscore/director";
import { readMatch } from "warscore/formats";
import { EAST, fight, founding, HEADER, hero, kill, NORTH, staged, WEST } from "../../../testing/director.js";

const caseOf = (name, rules) => analyze(readMatch(readFileSync(`test/fixtures/cases/${name}.jsonl`)), rules);
const captionsOf = (shots) =>
  shots.flatMap(({ earlierCaptions, caption }) => [...earlierCaptions.map(([, text]) => text), caption]);
const seconds = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

const gold = (t, player, amount) => ({ t, type: "stats", player, values: { gold: amount } });
const out = (t, player) => ({ t, type: "player", change: "eliminated", player });
const BY_GOLD = { extends: [], standings: { parts: { gold: "gold" } } };
const TEAMS = [
  { id: "red", name: "Red", team: "warm" },
  { id: "pink", name: "Pink", team: "warm" },
  { id: "blue", name: "Blue" },
];

test("a fight is named after those who are fighting there now", () => {
  const { shots } = caseOf("caption-names-the-dead");
  for (const t of seconds(7, 54))
    expect(cameraAt(shots, t)).toMatchObject({
      caption: "Cy battles Di",
      players: ["cy", "di"],
    });
});

test("a fight's place moves with it", () => {
  const { shots } = caseOf("stale-place-in-turns");
  expect([23, 38].map((t) => cameraAt(shots, t).caption)).toEqual([
    "Ann skirmishes with Bob at Ur",
    "Ann battles Bob at Kish",
  ]);
});

test.each(["default", "territory", "broadcast"])(
  "under %s, a far larger fight takes the camera",
  (preset) => {
    const { shots } = caseOf("scale-cap-ignores-bigger-fight", { extends: [preset] });
    for (const t of seconds(10, 48)) expect(cameraAt(shots, t).players).toEqual(["cy", "di"]);
  },
);

test("those who join at the start are no news, and a latecomer is", () => {
  expect(captionsOf(caseOf("joined-players-are-news").shots)).toEqual([""]);
  const late = { t: 100, type: "player", change: "joined", player: "gold", name: "Gold" };
  expect(staged([late]).until(101).caption).toBe("Gold enters the world");
});

test("in a match of turns, old news gives way to fresh news of its kind", () => {
  const events = [founding(1, "Ur", WEST), founding(2, "Kish", EAST), founding(6, "Uruk", NORTH)];
  const { shots } = analyze({
    header: { ...HEADER, clock: "turns" },
    events: [...events, { t: 30, type: "end" }],
  });
  // Ur holds the screen from turn 3 to 9. By then Kish is 7 turns old.
  expect(captionsOf(shots).filter(Boolean)).toEqual([
    "Red founded Ur on turn 1",
    "Red founded Uruk on turn 6",
  ]);
});

test("clips last 30 s at most, and are named after those who fight in them", () => {
  const { highlights } = caseOf("highlight-named-after-a-bystander");
  expect(highlights.length).toBeGreaterThan(2);
  for (const { start, end, caption } of highlights) {
    expect(end - start).toBeLessThanOrEqual(30);
    expect(caption).toMatch(/Ann.*Bob|Bob.*Ann/);
  }
});

test("a lead that is lost leaves the screen at once", () => {
  const { push, until } = staged([gold(1, "red", 50), gold(20, "blue", 90)], BY_GOLD, {}, createMatch);
  const t = seconds(21, 60).find((now) => until(now).caption === "Blue takes the lead");
  push(gold(t, "red", 91));
  expect(until(t + 0.1).entry).not.toBe("lead_change");
});

test("a team's lead is the team's", () => {
  const events = [gold(1, "blue", 50), gold(20, "red", 40), gold(20, "pink", 30)];
  const shots = staged(events, BY_GOLD, { players: TEAMS }, createMatch).end(80);
  expect(captionsOf(shots).filter((text) => text.includes("lead"))).toEqual([
    "Red and Pink now lead as a team",
  ]);
});

test("an elimination is told at once, whatever holds the camera", () => {
  const events = [...fight(10, 30, WEST, { value: 1000 }), out(30, "pink")];
  expect(staged(events, {}, { players: TEAMS }).until(31)).toMatchObject({
    caption: "Pink is eliminated",
    entry: "eliminated",
    players: ["pink"],
  });
});

test("a peace drops the news of the war that it ends", () => {
  const treaty = (t, relation) => ({ t, type: "relation", players: ["red", "blue"], relation });
  const events = [founding(10, "Ur", EAST), treaty(11, "war"), treaty(12, "peace")];
  expect(captionsOf(staged(events).end(40)).filter((text) => text.includes("Red and Blue"))).toEqual([
    "Red and Blue make peace",
  ]);
});

test("a hero who is captured is not said to have fallen", () => {
  const events = [hero(0, "Ada", "red", WEST), kill(20, WEST, { unit: "Ada", cause: "capture" })];
  expect(staged(events).until(21).caption).toBe("Ada is captured");
});

test("a capture in a fight is told as one, and is no part of what was destroyed", () => {
  const { until } = staged([kill(10, WEST, { unitType: "Barracks", cause: "capture" })]);
  expect(until(11).caption).toBe("Blue captures Red's Barracks");
  expect(until(18).caption).toBe("Blue comes out ahead");
});

test("a battle's caption says by turns who is fighting and what has been lost", () => {
  const knights = kill(10, WEST, { unitType: "Knight", count: 12, value: 12 });
  const { push, until } = staged([knights]);
  expect(until(11).caption).toBe("Red battles Blue");
  push(kill(13, WEST, { unitType: "Ram", value: 20 }));
  expect(until(15.5).caption).toBe("Red has lost one Ram to Blue");
});

test("after the end, the caption is the result", () => {
  const after = (more) => {
    const { match, push } = staged(fight(10, 20, WEST), {}, { players: TEAMS });
    push({ t: 20, type: "end", ...more });
    return match.camera().caption;
  };
  expect([after({ winners: ["blue"] }), after({ winners: ["red", "pink"] }), after({})]).toEqual([
    "Blue wins",
    "Red and Pink win",
    "The match is over",
  ]);
});

test("a catalogue that is translated whole leaves no English in the shots or the reel", () => {
  const { catalogue } = createMatch(HEADER).snapshot().rules.director;
  const translate = (_, text) =>
    typeof text === "string" ? text.replace(/(\{\w+\})|[a-z]+/gi, (__, name) => name ?? "слово") : text;
  const wordsOnly = (key, value) =>
    /^(label|variantsWith.*)$/.test(key) ? JSON.parse(JSON.stringify(value), translate) : value;
  const director = { catalogue: JSON.parse(JSON.stringify(catalogue), wordsOnly) };
  const players = ["red", "pink", "blue"].map((id, index) => ({ id, name: String(index) }));
  const city = { ...founding(0, "Ur", EAST), name: undefined };
  const events = [
    city,
    ...fight(10, 25, WEST, { count: 1000, value: 5 }),
    kill(50, EAST, { major: true, owner: "pink" }),
    { ...city, t: 70, change: "captured", player: "blue" },
    out(90, "red"),
    { t: 120, type: "end" },
  ];
  const { shots, highlights } = analyze({ header: { ...HEADER, players }, events }, { director });
  const texts = [...captionsOf(shots), ...highlights.flatMap((one) => [one.caption, one.neutralCaption])];
  expect(highlights).toHaveLength(4);
  expect(texts.filter((text) => /[a-z]/i.test(text))).toEqual([]);
});

test("a snapshot of the first release, with its catalogue, words what that release could not", () => {
  const match = restoreMatch(JSON.parse(readFileSync("test/fixtures/format-1/snapshot.json", "utf8")));
  expect(match.camera().entry).not.toBe("");
  match.push({ t: 66, type: "end", winners: ["red"] });
  expect(match.camera().caption).toBe("Red wins");
});

test("under territory, a moment that the catalogue lacks is shown in the game's own words", () => {
  const moment = { t: 10, type: "moment", moment: "mirv", at: WEST, player: "red", detail: "MIRV launched" };
  const { match, until } = staged([moment], { extends: ["territory"] });
  expect([until(11).caption, match.diagnostics()]).toEqual(["Red: MIRV launched", []]);
});

const SPEARS = { unitType: "Spear", count: 3 };

test("a notable in the losses goes by its name, in a shot and in a clip", () => {
  const events = [
    hero(0, "Ada", "red", WEST),
    ...fight(20, 24, WEST, { ...SPEARS, count: 1 }),
    kill(24, WEST, { unit: "Ada", unitType: "Hero", value: 50 }),
    ...fight(25, 34, WEST, { ...SPEARS, count: 1 }),
  ];
  const { shots, highlights } = analyze({ header: HEADER, events: [...events, { t: 60, type: "end" }] });
  expect(captionsOf(shots)).toContain("Red has lost Ada to Blue");
  expect(highlights.at(-1).caption).toBe("Blue routs Red in the west, taking out Ada and 15 × Spear");
});

test("a fight that has moved on does not place its whole losses where it is now", () => {
  const march = seconds(10, 50).map((t) => kill(t, [40 + 2 * (t - 10), 100], SPEARS));
  const tolls = captionsOf(staged(march).end(60)).filter((text) => text.includes("has lost"));
  expect(tolls.length).toBeGreaterThan(1);
  for (const text of tolls) expect(text).toMatch(/^Red has lost \d+ × Spear to Blue$/);
});

test("great units that fall one after another leave room for the fight's own caption", () => {
  const falls = seconds(10, 40).map((t) => kill(t, WEST, { unitType: `Titan ${t}`, major: true }));
  const catalogue = { saga: { hero_falls: { strength: 22, captionOnly: true } } };
  const shots = staged([...fight(5, 40, WEST, SPEARS), ...falls], { catalogue }).end(60);
  const told = seconds(11, 40).filter((t) => cameraAt(shots, t).entry === "hero_falls");
  const own = seconds(11, 40).filter((t) => ["battle", "fight_toll"].includes(cameraAt(shots, t).entry));
  expect(told.length).toBeGreaterThan(6);
  expect(own.length).toBeGreaterThan(3);
});

test.each([
  [0, "blue", "Blue comes out ahead"],
  [100, "red", "Red comes out ahead"],
])(
  "where ground counts for %d percent, the camera names the battle's own winner",
  (groundPercent, winner, caption) => {
    // Blue kills all who die, and Red takes the one plot.
    const land = (t, player) => ({ t, type: "territory", player, plots: [WEST] });
    const events = [
      land(0, "blue"),
      ...fight(10, 12, WEST, { count: 3 }),
      land(12, "red"),
      ...fight(13, 14, WEST, { count: 3 }),
    ];
    const log = { header: HEADER, events: [...events, { t: 60, type: "end" }] };
    const { battles, shots } = analyze(log, { battles: { groundPercent, linkSeconds: 4 } });
    expect(battles.map((battle) => battle.winner)).toEqual([winner]);
    expect(captionsOf(shots).filter((text) => text.includes("ahead"))).toEqual([caption]);
  },
);

test("a city that has no name is not looked at as one", () => {
  const grown = { ...founding(30, undefined, WEST), city: "hall", change: "grown" };
  const events = [{ ...grown, t: 20, change: "founded" }, grown];
  const rules = { camera: { parkOnActivity: true }, catalogue: { worldLog: { new_city: { strength: 0 } } } };
  const captions = captionsOf(staged(events, rules).end(60));
  expect(captions.join("")).toBe("");
});

test("a clip is not named after a capture that is undone in it, and one that repeats says so", () => {
  const take = (t, player) => ({ ...founding(t, "Ur", WEST, player), change: "captured" });
  const events = [founding(0, "Ur", WEST), take(20, "blue"), kill(20, WEST), take(21, "red")];
  const clipsOf = (more) =>
    analyze({ header: HEADER, events: [...more, { t: 300, type: "end" }] })
      .highlights.map((h) => h.caption)
      .filter((text) => text.includes("Ur"));
  expect(clipsOf(events)).toEqual(["Red captures Ur"]);
  expect(clipsOf([events[0], take(20, "blue"), take(100, "red"), take(200, "blue")])).toEqual([
    "Blue captures Ur",
    "Red captures Ur",
    "Blue captures Ur again",
  ]);
});

test("in Civilization IV, a city that changes hands without the game's word of a capture is not captured", () => {
  const events = [founding(0, "Ur", WEST), { ...founding(20, "Ur", WEST, "blue"), change: "captured" }];
  expect(captionsOf(staged(events, { extends: ["civ4"] }, {}, createMatch).end(40))).toContain(
    "Blue takes over Ur",
  );
});

test("a host's own words for a fight can stand alone, and claim no city where none is", () => {
  const catalogue = {
    combat: { skirmish: { label: "A fight at {place}" } },
    camera: { fight_toll: { label: "" } },
    words: { word_toll: { label: "" } },
  };
  expect(captionsOf(staged(fight(10, 12, WEST, SPEARS), { catalogue }).end(19)).slice(1)).toEqual([
    "A fight at a place",
    "Blue comes out ahead",
  ]);
});

test.each([
  ["peace", "Red and Blue make peace"],
  ["allied", "Red and Blue become allies"],
])("a fight ends with the relation %s, which is told", (relation, news) => {
  const treaty = { t: 16, type: "relation", players: ["red", "blue"], relation };
  const shots = staged([...fight(10, 16, WEST, SPEARS), treaty]).end(40);
  expect(seconds(17, 39).map((t) => cameraAt(shots, t).entry)).not.toContain("battle");
  expect(captionsOf(shots)).toContain(news);
});

test("a vassal that is free again is not said to submit", () => {
  const { until } = staged([
    { t: 10, type: "player", change: "vassal", player: "red", master: "blue" },
    { t: 11, type: "player", change: "independent", player: "red" },
  ]);
  expect(until(12).caption).toBe("");
});

test("a war that the game has worded leaves the screen with its peace, which is then told", () => {
  const told = (t, moment) => ({ t, type: "moment", moment, player: "red", against: "blue", detail: moment });
  const events = [told(10, "war"), told(11, "peace"), { ...told(11, "wonder"), at: EAST }];
  const shots = staged(events, { extends: ["civ4"] }, {}, createMatch).end(40);
  expect([10.9, 12].map((t) => cameraAt(shots, t).caption)).toEqual(["war", ""]);
  expect(captionsOf(shots).filter(Boolean)).toEqual(["war", "wonder", "peace"]);
});

test.each([
  ["where it pushed", 0],
  ["in another fight along the front", 20],
])("a side is not said to push once the enemy takes ground %s", (_, apart) => {
  const strip = ([x, y], t, length) =>
    Array.from({ length }, (_, i) => [x - 5 + (i % 10), y + t + ((i / 10) | 0)]);
  const land = (t, player, plots) => ({ t, type: "territory", player, plots });
  const there = [WEST[0] + apart, WEST[1] - 3];
  const events = [
    land(0, "red", strip(WEST, 0, 100)),
    land(0, "blue", strip(there, -10, 100)),
    ...fight(10, 30, WEST, { value: 100 }),
    ...fight(10, 30, there),
    // Blue takes 100 plots by 14, and from 16 on Red takes 5 a second.
    ...seconds(10, 14).map((t) => land(t, "blue", strip(WEST, 2 * (t - 10), 20))),
    ...seconds(16, 19).map((t) => land(t, "red", strip(there, 15 - t, 5))),
  ];
  const shots = staged(events, {}, {}, createMatch).end(40);
  expect(cameraAt(shots, 15).caption).toBe("Blue pushes Red back");
  for (const t of seconds(18, 30)) expect(cameraAt(shots, t).caption).not.toContain("Blue pushes");
});

test("a fight that has come back does not place there the losses that it took elsewhere", () => {
  // From the west to 50 plots east of it, where 100 die, and back.
  const march = seconds(10, 60).map((t) =>
    kill(t, [90 - 2 * Math.abs(t - 35), 100], { ...SPEARS, ...(t === 35 && { count: 100, value: 100 }) }),
  );
  const shots = staged([...march, ...fight(61, 80, WEST, SPEARS)]).end(90);
  const tolls = seconds(66, 80)
    .map((t) => cameraAt(shots, t).caption)
    .filter((text) => text.includes("has lost"));
  expect(tolls.length).toBeGreaterThan(0);
  for (const text of tolls) expect(text).toMatch(/to Blue$/);
});

test("with look-ahead, one who has left a fight is dropped as soon as without", () => {
  const events = [...fight(10, 12, WEST, { owner: "pink" }), ...fight(10, 40, WEST)];
  const rules = { weights: { coldSeconds: 5 }, camera: { lookaheadSeconds: 8 } };
  const shots = staged(events, rules, { players: TEAMS }).end(50);
  expect(cameraAt(shots, 14).caption).toBe("Red and Pink fight Blue");
  // Pink was last hit at 12, and a caption may stay for 2 s.
  expect(cameraAt(shots, 20).caption).not.toContain("Pink");
});

test("losses that were taken at one base are not placed at the next, on the same screen", () => {
  const [reds, blues] = [WEST, [WEST[0] + 22, WEST[1]]];
  const events = [
    founding(0, "Ur", reds),
    founding(0, "Kish", blues, "blue"),
    kill(10, [WEST[0] + 5, WEST[1]], { ...SPEARS, count: 50, value: 50 }),
    ...fight(11, 19, [WEST[0] + 17, WEST[1]], { value: 5, owner: "blue", killer: { player: "red" } }),
    ...fight(20, 40, [WEST[0] + 17, WEST[1]], { value: 5 }),
  ];
  const captions = captionsOf(staged(events).end(50));
  expect(captions).toContain("Red has lost 50 × Spear to Blue");
  expect(captions).toContain("Red battles Blue at Kish");
  expect(captions).not.toContain("Red has lost 50 × Spear to Blue at Kish");
});

test("a war that is declared again is not folded into the one that a peace has ended", () => {
  const told = (t, moment) => ({ t, type: "moment", moment, player: "red", against: "blue", detail: moment });
  const events = [told(10, "war"), told(11, "peace"), told(11, "war")];
  const captions = captionsOf(staged(events, { extends: ["civ4"] }, {}, createMatch).end(40));
  expect(captions.filter(Boolean)).toEqual(["war", "war"]);
});

test("what has just happened in view is placed where it did", () => {
  // The armies stand at Kish, and the deaths are nearer Ur.
  const busy = seconds(10, 40).map((t) => ({
    t,
    type: "activity",
    at: [WEST[0] + 18, WEST[1]],
    weight: 0.5,
  }));
  const events = [
    founding(0, "Ur", WEST),
    founding(0, "Kish", [WEST[0] + 22, WEST[1]], "blue"),
    ...busy,
    kill(30, [WEST[0] + 7, WEST[1]], { killer: undefined, value: 0 }),
  ];
  const catalogue = { camera: { watch_death: { label: "After the fighting {where}" } } };
  const captions = captionsOf(staged(events, { camera: { parkOnActivity: true }, catalogue }).end(50));
  expect(captions.filter((text) => text.startsWith("After the fighting"))).toEqual([
    "After the fighting at Ur",
  ]);
});

test.each([
  ["in the same tick", 20],
  ["in the aftermath", 21],
])("a clip is not named after a capture or a war that is undone %s", (_, t) => {
  const take = (when, player) => ({ ...founding(when, "Ur", WEST, player), change: "captured" });
  const treaty = (when, relation) => ({ t: when, type: "relation", players: ["red", "blue"], relation });
  const clipsOf = (events) =>
    analyze({ header: HEADER, events: [...events, { t: 300, type: "end" }] }).highlights.map(
      (h) => h.caption,
    );
  expect(clipsOf([founding(0, "Ur", WEST), take(20, "blue"), take(t, "red")])).toEqual(["Red captures Ur"]);
  expect(clipsOf([treaty(0, "peace"), treaty(20, "war"), treaty(t, "peace")])).toEqual([
    "Red and Blue make peace",
  ]);
});
