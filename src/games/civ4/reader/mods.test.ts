// The scores are worked out by hand beside MID_GAME, and its win in save-match.test.ts.
import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze } from "../../../analysis/analyze.js";
import { readMatch } from "../../../reading/read-match.js";
import { InputError } from "../../../model/diagnostics.js";
import { COLOR, civ4Save, MID_GAME, MODS, says } from "../../../testing/civ4-save.js";
import { readCiv4 } from "./index.js";

const stock = readMatch(civ4Save());
const [gandhi, mansa, shaka] = MID_GAME.players;
const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);
const ofType = ({ events }, type) => [...events].filter((event) => event.type === type);

/** Rounded to the nearest, 359.3 + 48.4 stay as they are, and 239.5 + 16.1 gain a point. */
const ROUNDED = [
  { ...gandhi, history: gandhi.history.with(99, 3507) },
  { ...mansa, score: 756, history: mansa.history.with(99, 756) },
  shaka,
];

test.each([
  ["K-Mod", MODS.kMod],
  ["K-Mod with global warming", { ...MODS.kMod, beforeDifficulty: [70_000, 3] }],
  ["PitBoss", MODS.pitBoss],
  [
    "a mod with more of everything",
    { modPath: "Mods\\Wide\\", slots: 35, optionBytes: 41, tableBytes: 2001 },
  ],
  ["a mod with more after the game's state", { modPath: "Mods\\Long\\", afterState: [7] }],
])("%s gives the same game as the unmodded layout", (_, mod) => {
  const bytes = civ4Save(mod);
  const [file, plain] = [readCiv4(bytes), readCiv4(civ4Save())];
  expect({ ...file, mod: null, diagnostics: [] }).toEqual(plain);
  expect(file.rules.difficulty).toBe(6);
  expect(codes(file)).toEqual(["civ4-mod"]);
  expect(readMatch(bytes).events).toEqual(stock.events);
  expect(analyze(readMatch(bytes)).standings.final[0]).toMatchObject({ score: 3507, winNow: 104679 });
});

test("a PitBoss player who is logged out is still a human player", () => {
  const players = [gandhi, { ...mansa, status: 0, civilization: 5 }, { ...shaka, status: 2 }];
  expect(readCiv4(civ4Save({ ...MODS.pitBoss, players })).players).toMatchObject([
    { name: "Gandhi", human: true },
    { name: "Mansa Musa", faction: "Carthage", human: true, raw: { population: 4 } },
    { name: "Shaka", human: false, alive: false },
  ]);
});

test("counters that were searched for are not given out unless the stored score confirms them", () => {
  const file = readCiv4(civ4Save({ ...MODS.kMod, players: [{ ...gandhi, score: 3600 }, mansa, shaka] }));
  expect(file.players.slice(0, 2)).toMatchObject([
    { storedScore: 3600, own: null, raw: null },
    { raw: { population: 4 } },
  ]);
  expect(codes(file)).toEqual(["civ4-score-mismatch"]);
});

test("with the difficulty in doubt, a match has the stored scores and no win", () => {
  const players = MID_GAME.players.with(0, { ...gandhi, handicap: 4 });
  const { standings, diagnostics } = analyze(readMatch(civ4Save({ ...MODS.kMod, afterState: [7], players })));
  expect(standings.final[0]).toEqual({ player: "0", rank: 1, score: 3507, parts: { recorded: 3507 } });
  expect(diagnostics[0].message).toContain("Missing: the difficulty");
});

test("an AdvCiv save has its players, borders, cities and history, but no calendar", () => {
  const match = readMatch(civ4Save({ ...MODS.advCiv, players: ROUNDED }));
  expect(match.header.players.map(({ name }) => name)).toEqual([
    "Gandhi",
    "Mansa Musa",
    "Shaka",
    "Barbarians",
  ]);
  expect(match.header).toMatchObject({
    map: { width: 12, height: 8 },
    rules: { standings: { civ4: { difficulty: 6 } } },
  });
  expect(match.header.calendar).toBeUndefined();
  for (const type of ["territory", "city", "player", "moment"])
    expect(ofType(match, type)).toEqual(ofType(stock, type));
  const { t, scores } = analyze(match).standings;
  expect([t.at(-1), scores[1].at(-1)]).toEqual([100, 756]);
  expect([scores[2][0], scores[2][69], scores[2][70]]).toEqual([10, 700, 0]);
});

test("a mod that rounds in its own way gives its counters, but no final score", () => {
  const file = readCiv4(civ4Save({ ...MODS.advCiv, players: ROUNDED }));
  expect(file.players.slice(0, 2)).toMatchObject([
    { human: true, own: { population: 20 }, raw: null },
    { master: "0", own: { population: 9 }, raw: null },
  ]);
  expect(codes(file)).toContain("civ4-mod-formula");
});

test("the log's kinds are told apart though a mod adds a colour, and its own warnings are no wars", () => {
  const messages = [...MID_GAME.messages, ...says(99, 1, COLOR.warning, "The seas are rising!")].map(
    (message) => ({
      ...message,
      color: message.color > COLOR.plain ? message.color + 1 : message.color,
    }),
  );
  const kinds = (match) => ofType(match, "moment").map(({ moment }) => moment);
  expect(kinds(readMatch(civ4Save({ ...MODS.kMod, messages })))).toEqual([...kinds(stock), "major_event"]);
});

test("a setup that cannot be read leaves the rest, unless there are teams that only it could tell", () => {
  const odd = { modPath: "Mods\\Odd\\", optionBytes: 5000 };
  const file = readCiv4(civ4Save(odd));
  expect(file.players.map(({ name, storedScore }) => `${name} ${storedScore}`)).toEqual([
    "Gandhi 3507",
    "Mansa Musa 755",
    "Player 2 0",
  ]);
  expect(file.diagnostics[0].message).toContain("Missing: who is human");
  expect(() => readCiv4(civ4Save({ ...odd, players: [gandhi, { ...mansa, team: 0 }] }))).toThrow(
    "settings cannot be read",
  );
});

test("a save that is cut anywhere has the whole save's scores or none, and no turning point", () => {
  const [bytes, whole] = [civ4Save({ chunkBytes: 64 }), analyze(stock).standings];
  let gaps = 0;
  for (let length = bytes.length - 2500; length < bytes.length - 300; length += 97) {
    const analysis = analyze(readMatch(bytes.subarray(0, length)));
    const { t, scores } = analysis.standings;
    expect(t.at(-1)).toBe(100);
    for (const [id, series] of Object.entries(scores))
      expect(series).toEqual(
        t.map((turn, index) => (series[index] === null ? null : whole.scores[id][turn])),
      );
    if (!codes(analysis).includes("civ4-no-history")) continue;
    gaps++;
    expect([scores[2][0], analysis.story.find(({ type }) => type === "decided")]).toEqual([null, undefined]);
  }
  expect(gaps).toBeGreaterThan(5);
});

test("part of a damaged log is not taken for the whole", () => {
  const messages = MID_GAME.messages
    .with(1, { ...MID_GAME.messages[1], type: 77 })
    .map((message) => ({ ...message, color: 5 }));
  const match = readMatch(civ4Save({ messages }));
  expect(ofType(match, "moment")).toEqual([]);
  expect(match.diagnostics[0].message).toContain("Missing: the event log");
});

test.each(Object.entries(MODS))(
  "a damaged %s save gives a result or an InputError, and no secret",
  (_, mod) => {
    const edits = fc.array(fc.tuple(fc.nat(1e6), fc.constantFrom(0, 1, 2, 127, 128, 255)), {
      minLength: 1,
      maxLength: 6,
    });
    const save = civ4Save(mod);
    function edited(bytes, changes, span) {
      const copy = bytes.slice();
      for (const [at, value] of changes) copy[at % span] = value;
      return copy;
    }
    function said(bytes) {
      try {
        return JSON.stringify([readCiv4(bytes), analyze(readMatch(bytes)).match]);
      } catch (thrown) {
        if (thrown instanceof InputError) return thrown.message;
        throw thrown;
      }
    }
    fc.assert(
      fc.property(edits, (changes) => {
        expect(said(edited(save, changes, save.length))).not.toContain("swordfish");
        expect(said(civ4Save({ ...mod, editBody: (body) => edited(body, changes, 8000) }))).not.toContain(
          "swordfish",
        );
      }),
      { numRuns: Math.ceil(0.05 * fc.readConfigureGlobal().numRuns) },
    );
  },
);

test("what only looks like a player's record makes no player", () => {
  const stray = { leader: -1, status: 2, alive: false, own: [0, 0, 768, 512] };
  const file = readCiv4(civ4Save({ ...MODS.kMod, players: [...MID_GAME.players, stray] }));
  expect(file.players.map(({ name }) => name)).toEqual(["Gandhi", "Mansa Musa", "Shaka"]);
});
