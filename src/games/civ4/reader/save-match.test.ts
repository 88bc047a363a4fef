import { expect, test } from "vitest";
import { analyze } from "../../../analysis/analyze.js";
import { COLOR, civ4Save, founds, MID_GAME, owns, says } from "../../../testing/civ4-save.js";
import { readMatch } from "../../../reading/read-match.js";

const match = readMatch(civ4Save());
const ofType = ({ events }, type) => [...events].filter((event) => event.type === type);
const withMessages = (messages, changes = {}) =>
  readMatch(civ4Save({ messages: [MID_GAME.messages, ...messages].flat(), ...changes }));
const cityHistory = (file) =>
  ofType(file, "city").map(({ t, change, name, player }) => `${t} ${name} ${change} ${player}`);

test("the header holds the game's settings, map, leaders and colours", () => {
  const { header } = match;
  expect(header).toMatchObject({ game: "civ4", title: "Gandhi, 375 BC", clock: "turns", ticksPerSecond: 2 });
  expect(header.map).toMatchObject({
    width: 12,
    height: 8,
    grid: "square",
    wrapX: true,
    wrapY: false,
    yAxis: "up",
  });
  expect(
    [
      [0, 0],
      [2, 0],
      [4, 2],
      [3, 2],
      [8, 2],
      [7, 3],
      [6, 1],
    ]
      .map(([x, y]) => header.map.terrain.legend[header.map.terrain.rows[y][x]])
      .join(),
  ).toBe("ocean,coast,lake,forest,hills,mountains,plains");
  expect(header.players).toEqual([
    { id: "0", name: "Gandhi", faction: "India", color: "#c457ff" },
    { id: "1", name: "Mansa Musa", faction: "Mali", color: "#633d00" },
    { id: "2", name: "Shaka", faction: "Zulu", color: "#ffff2b" },
    { id: "18", name: "Barbarians", role: "barbarian", color: "#212121" },
  ]);
  expect(header.rules).toMatchObject({
    standings: { civ4: { max: { population: 50, land: 40 }, endTurn: 500, difficulty: 6 } },
  });
});

test("the engine arrives at the stored scores from their parts", () => {
  const { final } = analyze(match).standings;
  expect(final.map(({ player, score }) => [player, score])).toEqual([
    ["0", 3507],
    ["1", 755],
    ["2", 0],
  ]);
  expect(final[0].parts).toEqual({ population: 2400, land: 700, tech: 359, wonders: 48 });
  // 1.6 × (5000·24 / 50^0.2), (2000·14 / 21), (2000·60 / (6·55^0.2)) and (1000·15 / 62), each rounded down.
  expect(final[0].winNow).toBe(87802 + 2133 + 14357 + 387);
});

test("past turns have the score that the game recorded, in order", () => {
  const history = ofType(match, "stats").filter(({ player }) => player === "2");
  expect(history.slice(0, 70).map(({ t, values }) => [t, values.recordedScore])).toEqual(
    Array.from({ length: 70 }, (_, turn) => [turn, 10 * (turn + 1)]),
  );
  expect(history[70]).toMatchObject({ t: 70, values: { recordedScore: 0 } });
});

test("a colony's history starts when the colony does", () => {
  const players = MID_GAME.players.with(1, { ...MID_GAME.players[1], history: [700, 720, 755] });
  const history = ofType(readMatch(civ4Save({ players })), "stats").filter(({ player }) => player === "1");
  expect(history.slice(0, 3).map(({ t, values }) => [t, values.recordedScore])).toEqual([
    [98, 700],
    [99, 720],
    [100, 755],
  ]);
});

test("a missing history is reported, and the present score stands alone", () => {
  const players = MID_GAME.players.with(1, { ...MID_GAME.players[1], history: [] });
  expect(readMatch(civ4Save({ players })).diagnostics.at(-1).message).toBe(
    "No score history was found for Mansa Musa, so who led before the save's turn is unknown.",
  );
});

test("players fall and submit on the turns that the save gives", () => {
  expect(ofType(match, "player")).toEqual([
    { t: 70, type: "player", change: "eliminated", player: "2" },
    { t: 90, type: "player", change: "vassal", player: "1", master: "0" },
  ]);
});

test("borders show each turn's outcome, not the steps of a capture", () => {
  expect(ofType(match, "territory").filter(({ t }) => t >= 60)).toEqual([
    { t: 60, type: "territory", player: null, plots: [[5, 1]] },
    { t: 70, type: "territory", player: "0", plots: [[8, 1]] },
    { t: 70, type: "territory", player: null, plots: [[9, 1]] },
  ]);
});

test("the log's messages become moments, without markup or notes of sessions", () => {
  const moments = ofType(match, "moment");
  expect(
    moments.map(({ t, moment, player, against = "-" }) => `${t} ${moment} ${player} ${against}`),
  ).toEqual([
    "12 religion 0 -",
    "14 major_event 1 -",
    "40 wonder 0 -",
    "50 war 2 0",
    "55 great_person 0 -",
    "60 city_captured 0 2",
    "60 city_razed 0 -",
    "70 city_captured 0 2",
    "70 civ_destroyed 2 -",
    "80 war 0 1",
    "90 peace 0 1",
    "95 golden_age 0 -",
  ]);
  expect(moments[1].detail).toBe("Mansa Musa adopts Slavery!");
});

test("cities, wars and falls are told apart in any language", () => {
  const messages = MID_GAME.messages.map((message) => ({
    ...message,
    text: message.type === 1 ? `Fondation de ${message.text.split(" ")[0]} !` : message.text && "Texte",
  }));
  const french = readMatch(civ4Save({ messages }));
  expect(cityHistory(french)).toEqual([
    "0 Delhi founded 0",
    "0 Timbuktu founded 1",
    "1 Ulundi founded 2",
    "20 Nobamba founded 2",
    "60 Nobamba captured 0",
    "60 Nobamba razed 0",
    "70 Ulundi captured 0",
  ]);
  expect(
    ofType(french, "moment")
      .filter(({ at }) => !at)
      .map(({ moment }) => moment),
  ).toEqual(expect.arrayContaining(["war", "civ_destroyed"]));
});

test("a city changes hands or disappears with its tile, even unannounced", () => {
  expect(cityHistory(withMessages([owns(97, 1, [8, 1])])).at(-1)).toBe("97 Ulundi ceded 1");
  expect(
    cityHistory(
      withMessages([owns(97, 1, [8, 1])], {
        cities: [
          [3, 3],
          [8, 4],
        ],
      }),
    ).at(-1),
  ).toBe("97 Ulundi razed 0");
});

test("the saved map settles cities that the log does not account for", () => {
  const edited = readMatch(
    civ4Save({
      cities: [
        [3, 3],
        [8, 4],
        [9, 4],
      ],
    }),
  );
  expect(cityHistory(edited).slice(-2)).toEqual(["100 Ulundi razed 0", "100 undefined grown 1"]);
});

test("a city on a map that was regenerated never existed", () => {
  const messages = [founds(0, 0, [6, 5], "Delhi is founded."), owns(0, -1, [6, 5]), MID_GAME.messages].flat();
  expect(cityHistory(readMatch(civ4Save({ messages })))).toEqual(cityHistory(match));
});

test("only a finished game ends, and one that was played on says so", () => {
  expect(ofType(match, "end")).toEqual([]);
  const won = withMessages([says(98, 0, COLOR.highlight, "Gandhi has won a Conquest Victory!!!")], {
    winner: 0,
    victory: 2,
    state: 2,
  });
  expect([...won.events].at(-1)).toEqual({ t: 100, type: "end", winners: ["0"], victory: "conquest" });
  expect(ofType(won, "moment").at(-1).moment).toBe("victory");
  expect(won.diagnostics.map(({ code }) => code)).toEqual(["civ4-played-on", "civ4-no-battles"]);
});

test("on a mismatch the stored scores stand, with no parts and no win", () => {
  const players = MID_GAME.players.with(0, { ...MID_GAME.players[0], score: 3600 });
  const { standings, diagnostics } = analyze(readMatch(civ4Save({ players })));
  expect(standings.final[0]).toEqual({ player: "0", rank: 1, score: 3600, parts: { recorded: 3600 } });
  expect(diagnostics[0].message).toContain("Gandhi has 3600, not 3507");
});
