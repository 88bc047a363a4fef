import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze } from "../../../analysis/analyze.js";
import { InputError } from "../../../model/diagnostics.js";
import { civ4Map } from "../../../testing/civ4-map.js";
import { civ4Save, MID_GAME } from "../../../testing/civ4-save.js";
import { readMatch } from "../../../reading/read-match.js";
import { readCiv4 } from "./index.js";

const save = civ4Save();
const rawValues = (file) => file.players.map(({ raw }) => raw && Object.values(raw));

/** Everything that the readers give for these bytes, refusals included. Any other failure is thrown on. */
function everythingSaid(bytes) {
  const said = [() => readCiv4(bytes), () => readMatch(bytes), () => analyze(readMatch(bytes)).standings].map(
    (read) => {
      try {
        return read();
      } catch (thrown) {
        if (thrown instanceof InputError) return thrown.diagnostics;
        throw thrown;
      }
    },
  );
  return JSON.stringify(said);
}

test("a vassal keeps half of its population and land, and its master gains the same", () => {
  const file = readCiv4(save);
  expect(file).toMatchObject({
    kind: "save",
    turn: 100,
    calendar: { speed: "normal", startYear: -4000 },
    diagnostics: [],
  });
  expect(rawValues(file)).toEqual([
    [24, 14, 60, 15],
    [4, 2, 40, 5],
    [0, 0, 20, 0],
  ]);
  expect(file.players[1]).toMatchObject({ master: "0", storedScore: 755, own: { population: 9, land: 5 } });
});

test("a team shares what its vassals give", () => {
  const [gandhi, mansa] = MID_GAME.players;
  // 2200 + 650 + 359 + 48, and 300 + 100 + 359.
  const players = [{ ...gandhi, score: 3257 }, mansa, { leader: 2, team: 0, own: [1, 1, 60, 0], score: 759 }];
  const bytes = civ4Save({ players });
  expect(rawValues(readCiv4(bytes))).toEqual([
    [22, 13, 60, 15],
    [4, 2, 40, 5],
    [3, 2, 60, 0],
  ]);
  expect(analyze(readMatch(bytes)).standings.final.map(({ score }) => score)).toEqual([3257, 759, 755]);
});

test.each([{ buildingTypes: 158 }, { buildingTypes: 170 }, { optionBytes: 35 }, { chunkBytes: 7 }])(
  "the same game is read with %j",
  (changes) => {
    expect(readCiv4(civ4Save(changes))).toEqual(readCiv4(save));
  },
);

test("a player's own name is used, but not a key into the game's translations", () => {
  const players = MID_GAME.players.map((player, id) => ({
    ...player,
    name: ["Åsa 天", "TXT_KEY_LEADER_MANSA_MUSA"][id],
  }));
  expect(readCiv4(civ4Save({ players })).players.map(({ name }) => name)).toEqual([
    "Åsa 天",
    "Mansa Musa",
    "Shaka",
  ]);
});

test("under a mod, a leader is named by its civilization or by the log, and else not at all", () => {
  const players = MID_GAME.players
    .with(1, { ...MID_GAME.players[1], leader: 1 })
    .with(2, { ...MID_GAME.players[2], leader: 60 });
  const file = readCiv4(civ4Save({ modPath: "Mods\\More Leaders\\", players }));
  expect(file.players.map(({ name }) => name)).toEqual(["Gandhi", "Mansa Musa", "Player 2"]);
  expect(file.mod).toBe("More Leaders");
});

test("values that miss the stored score are withheld until a mod's rules explain them", () => {
  // A factor of 4400 takes 288 from 24 citizens of 50, and 48 from 4.
  const players = MID_GAME.players.map((player, id) => ({ ...player, score: [3219, 707, 0][id] }));
  const bytes = civ4Save({ players });
  expect(rawValues(readCiv4(bytes)).slice(0, 2)).toEqual([null, null]);
  expect(readCiv4(bytes, { name: "a.sav" }).diagnostics).toMatchObject([
    { code: "civ4-score-mismatch", at: { file: "a.sav" } },
  ]);
  const rules = { factors: { population: 4400 } };
  expect(readCiv4(bytes, { rules })).toMatchObject({
    diagnostics: [],
    players: [{ raw: { population: 24 } }, {}, {}],
  });
  expect(readCiv4(save, { rules }).diagnostics).toEqual([]);
});

test("a save that is cut short gives what came before the cut", () => {
  const file = readCiv4(save.subarray(0, save.length - 2000));
  expect(file.rules.max.population).toBe(50);
  expect(file.players[0]).toMatchObject({ storedScore: 3507, raw: null });
  expect(file.diagnostics[0].code).toBe("civ4-damaged");
});

test.each([
  ["a Warlords save", civ4Save({ version: 200 }), /Warlords.*--edition warlords/],
  ["a save of the original game", civ4Save({ version: 103 }), /--edition original/],
  [
    "a replay",
    Uint8Array.of(4, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 2, 0, 0, 0, 65, 0, 108, 0),
    /replay.*Use a \.CivBeyondSwordSave/,
  ],
  ["a stump of a save", save.subarray(0, 60), /cut short/],
])("%s is refused with what to do instead", (_, bytes, message) => {
  expect(() => readMatch(bytes)).toThrow(message);
  expect(() => readCiv4(bytes)).toThrow(message);
});

test("a map is no match, and the refusal names the command that reads it", () => {
  expect(() => readMatch(Buffer.from(civ4Map(["g"])))).toThrow("warscore civ4 MAP");
});

test("no password or e-mail address is given out, whichever length in the setup is wrong", () => {
  // Misread text may come out a byte to a character, two to a character, or shifted by one.
  const disguises = [
    "swordfish",
    "s\\u0000w",
    ...["swordf", "wordfi", "\0s\0w\0o"].map((text) => Buffer.from(text).toString("utf16le")),
  ];
  expect(Buffer.from(save).includes("swordfish@example.org")).toBe(true);
  const stump = civ4Save({ editBody: (body) => body.slice(0, 800) });
  const texts = [everythingSaid(save)];
  // The lengths of the mod's path, the game's name, the map script and the names just before a player's password.
  const namesAt = Buffer.from(stump).indexOf("swordfish-player", "utf16le") - 4 - 4 * 4 * 19;
  for (const at of [4, 48, 64, 96, 130, namesAt, namesAt + 4 * 18, namesAt + 4 * 56]) {
    for (let length = 0; length < 130; length += 6) texts.push(everythingSaid(stump.with(at, length)));
  }
  for (const disguise of disguises) expect(texts.join()).not.toContain(disguise);
});

test("text that ran on over the next field's length is not given out", () => {
  const ranOn = "Gandhi\x10\0swordfish";
  const players = MID_GAME.players.with(0, { ...MID_GAME.players[0], name: ranOn });
  expect(everythingSaid(civ4Save({ players }))).not.toContain("swordfish");
  expect(everythingSaid(civ4Save({ modPath: ranOn }))).not.toContain("swordfish");
});

test("a damaged save gives a result or an InputError", () => {
  const edits = fc.array(fc.tuple(fc.nat(1e6), fc.constantFrom(0, 1, 2, 127, 128, 255)), {
    minLength: 1,
    maxLength: 6,
  });
  const edited = (bytes, changes, span) => {
    const copy = bytes.slice();
    for (const [at, value] of changes) copy[at % span] = value;
    return copy;
  };
  fc.assert(
    fc.property(edits, (changes) => {
      expect(everythingSaid(edited(save, changes, save.length))).not.toContain("swordfish");
      // Unpacked, where every field can be hit, and most of those that are read lie early.
      expect(everythingSaid(civ4Save({ editBody: (body) => edited(body, changes, 12_000) }))).not.toContain(
        "swordfish",
      );
    }),
    { numRuns: Math.ceil(0.15 * fc.readConfigureGlobal().numRuns) },
  );
});
