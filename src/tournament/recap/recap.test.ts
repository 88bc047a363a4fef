import fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { expect, test } from "vitest";
import { analyze } from "warscore";
import { PLAYED_KEYS, playedGameOf } from "./played-game.js";
import { recapOf } from "./recap.js";
import { recapMarkdown } from "./recap-markdown.js";
import { recapPage } from "./recap-page.js";
import { cellsOf, scoreLineOf } from "./recap-words.js";

let made = 0;

/** A game of ten minutes at `time` on 1 March, which the first side wins. A player is a name, or a name and an account. */
function game(time, sides, { events = [], end, file = `game ${++made}`, ...header } = {}) {
  const players = sides
    .flatMap((side, team) =>
      [side].flat().map((player) => ({ ...(player.name ? player : { name: player }), team: `${team}` })),
    )
    .map((player, seat) => ({ id: `${seat}`, ...player }));
  const playedAt = time && (time.includes(":") ? `2026-03-01T${time}:00Z` : time);
  const log = {
    header: {
      warscore: 1,
      map: { width: 64, height: 64 },
      players,
      ...(playedAt && { playedAt }),
      ...header,
    },
    events: [...events, { t: 600, type: "end", ...(end ?? { winners: ["0"] }) }],
  };
  return playedGameOf(file, analyze(log, undefined, { only: PLAYED_KEYS }), { id: file });
}
const recap = (games, noSpoilers = false) => recapOf(games, 0, { title: "Cup", noSpoilers });
const scores = (...games) => recap(games).series.map(scoreLineOf);
const table = (...games) => recap(games).players.map((row) => cellsOf(row).join(" "));
const kills = (count, t = 100) =>
  Array(count).fill({ t, type: "death", at: [9, 9], owner: "1", value: 50, killer: { player: "0" } });
const score = (t, first, second) =>
  [first, second].map((value, seat) => ({ t, type: "stats", player: `${seat}`, values: { score: value } }));

test("a series ends when one of its players meets somebody else, however soon they meet again", () => {
  expect(
    scores(game("10:00", ["Ada", "Bo"]), game("10:15", ["Bo", "Cy"]), game("10:30", ["Bo", "Ada"])),
  ).toEqual(["Ada 1–0 Bo", "Bo 1–0 Cy", "Bo 1–0 Ada"]);
});

test("series that are played side by side stay whole", () => {
  const games = [game("10:00", ["Ada", "Bo"]), game("10:05", ["Cy", "Di"]), game("10:20", ["Bo", "Ada"])];
  expect(scores(...games, game("10:25", ["Cy", "Di"]), game("10:40", ["Bo", "Ada"]))).toEqual([
    "Bo 2–1 Ada",
    "Cy 2–0 Di",
  ]);
});

test("a series outlasts a pause of 90 minutes between games, and no longer one", () => {
  expect(scores(game("10:00", ["Ada", "Bo"]), game("11:40", ["Ada", "Bo"]))).toEqual(["Ada 2–0 Bo"]);
  expect(scores(game("10:00", ["Ada", "Bo"]), game("11:41", ["Ada", "Bo"]))).toHaveLength(2);
});

test.each([[undefined], ["2026-03-01"], ["Round 1"]])(
  "games dated %s are not split by the order of their files",
  (time) => {
    const games = [
      ["Ada", "Bo"],
      ["Ada", "Cy"],
      ["Ada", "Bo"],
    ].map((sides, index) => game(time, sides, { file: `g${9 + index}` }));
    const { series, notes } = recap(games);
    expect(series.map(({ files }) => files)).toEqual([["g9", "g11"], ["g10"]]);
    expect(notes.join().includes("3 games have no date")).toBe(time !== "2026-03-01");
  },
);

test("a name is a player, whatever its account, clan tag, rating or capitals", () => {
  const names = ["[RED]ada", "Ada (1450)", "<BLUE> Ada"];
  const games = names.map((name, index) => game(`10:${index}0`, [{ name, account: name }, "[X] Bo"]));
  expect(table(...games)).toEqual(["Ada 1–0 3–0", "[X] Bo 0–1 0–3"]);
});

test("two who bear one name in a game, or one barcode, go by their accounts", () => {
  const [one, other] = ["1", "2"].map((account) => ({ name: "Ada", account }));
  expect(
    table(game("10:00", [one, other]), game("10:20", [other, one]), game("10:40", [other, "Bo"])),
  ).toEqual(["Ada (2) 1–0, 1 drawn 2–1", "Ada (1) 0–0, 1 drawn 1–1", "Bo 0–1 0–1"]);
  const barcodes = ["1", "2"].map((account) => game(`1${account}:00`, [{ name: "llllllll", account }, "Bo"]));
  expect(table(...barcodes)).toEqual(["llllllll (1) 1–0 1–0", "llllllll (2) 1–0 1–0", "Bo 0–2 0–2"]);
  expect(scores(game("10:00", ["[A] Ada", "[B] Ada"]))).toEqual(["[A] Ada 1–0 [B] Ada"]);
});

test("a number is part of a name that no two bear in one game", () => {
  expect(
    scores(game("10:00", ["Player #1", "Ada"]), game("11:00", ["Bo", { name: "Player #2", account: "7" }])),
  ).toEqual(["Player #1 1–0 Ada", "Bo 1–0 Player #2"]);
});

test("a series of many that nobody won has no score", () => {
  expect(scores(game("10:00", ["Ada", "Bo", "Cy"], { end: {} }))).toEqual(["Ada, Bo and Cy"]);
});

test("without spoilers, a Civ4 save's title does not tell its last year", () => {
  const save = game("10:00", ["Ada", "Bo"], { game: "civ4", title: "Ada, 1911 AD" });
  const titleOf = (noSpoilers) => recap([{ ...save, drama: 1 }], noSpoilers).bestGames[0].title;
  expect([titleOf(false), titleOf(true)]).toEqual(["Ada, 1911 AD", null]);
});

test("a tip in Markdown says which of two players' series it is from", () => {
  const games = [game("10:00", ["Ada", "Bo"]), { ...game("15:00", ["Ada", "Bo"]), drama: 1 }];
  expect(recapMarkdown(recap(games))).toContain("1. **Ada vs Bo** (series 2, game 1)");
});

test("a team is one side in whatever order it is seated, and each of its players has a row", () => {
  const games = [
    game("10:00", [
      ["Bo", "Ada"],
      ["Cy", "Di"],
    ]),
    game("10:20", [
      ["Ada", "Bo"],
      ["Di", "Cy"],
    ]),
  ];
  expect(scores(...games)).toEqual(["Ada and Bo 2–0 Cy and Di"]);
  expect(table(...games)).toEqual(["Ada 1–0 2–0", "Bo 1–0 2–0", "Cy 0–1 0–2", "Di 0–1 0–2"]);
});

test("of more sides, those who share the most wins draw the series", () => {
  const games = [game("10:00", ["Cy", "Ada", "Bo"]), game("10:20", ["Bo", "Ada", "Cy"])];
  expect(scores(...games)).toEqual(["Bo 1, Cy 1; Ada 0"]);
  expect(table(...games)).toEqual(["Bo 0–0, 1 drawn 1–1", "Cy 0–0, 1 drawn 1–1", "Ada 0–1 0–2"]);
});

test("a draw, a game without a result and a copy add no win", () => {
  const won = game("10:00", ["Ada", "Bo"]);
  const games = [
    won,
    { ...won, file: "copy" },
    game("10:20", ["Ada", "Bo"], { end: { tied: ["0", "1"] } }),
    game("10:40", ["Ada", "Bo"], { end: {} }),
  ];
  expect(table(...games)).toEqual(["Ada 1–0 1–0, 1 drawn", "Bo 0–1 0–1, 1 drawn"]);
  expect(recap(games).notes).toEqual(["No winner is recorded for 1 game."]);
});

test("the recap does not depend on the order in which files are read", () => {
  const games = ["10:00", "10:00", "10:20", "13:00", undefined, undefined].map((time, index) =>
    game(time, [index % 2 ? "Ada" : "Cy", "Bo"], { events: kills(5) }),
  );
  fc.assert(
    fc.property(fc.shuffledSubarray(games, { minLength: games.length }), (shuffled) => {
      expect(recap(shuffled)).toEqual(recap(games));
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("every chart of a duel shows the lead of the series' winner", () => {
  // 30 against 10 is a lead of (30 - 10) / (30 + 10).
  const events = [...score(0, 10, 30), ...score(300, 30, 10)];
  const { series } = recap(
    [
      ["Bo", "Ada"],
      ["Ada", "Bo"],
      ["Ada", "Bo"],
    ].map((sides, index) => game(`10:${index}0`, sides, { events })),
  );
  const [lost, won] = series[0].games.map(({ lead, winners }) => [
    lead.points[10],
    lead.points[70],
    lead.by,
    winners,
  ]);
  expect({ lost, won }).toEqual({ lost: [50, -50, "score", [1]], won: [-50, 50, "score", [0]] });
});

test("the best game is the one whose lead changed most, and the best fight the costliest", () => {
  const steady = game("10:00", ["Ada", "Bo"], { file: "steady", events: [...score(0, 30, 10), ...kills(9)] });
  const events = [...score(0, 30, 10), ...kills(5), ...score(200, 10, 30), ...score(400, 30, 10)];
  const { bestGames, bestFights } = recap([steady, game("10:20", ["Ada", "Bo"], { file: "close", events })]);
  expect(bestGames.map(({ file }) => file)).toEqual(["close"]);
  expect(bestFights).toEqual([
    {
      file: "steady",
      title: null,
      players: ["Ada", "Bo"],
      text: "At 1:40, Ada beat Bo in the north-west, losing 0 in value against 450.",
    },
  ]);
});

test("without spoilers, the recap is the same whoever won", () => {
  const events = [...score(0, 30, 10), ...kills(5), ...score(200, 10, 30)];
  const [one, other] = [
    ["Ada", "Bo"],
    ["Bo", "Ada"],
  ].map((sides) => recap([game("10:00", sides, { file: "final", title: "Ford", events })], true));
  expect(one).toEqual(other);
  expect(recapMarkdown(one)).toContain("1. **Ada vs Bo** (Ford, final) From 1:40.");
  for (const text of [recapPage(one), recapMarkdown(one)])
    expect(text).not.toMatch(/beat|10:00|\d–\d|game 1/);
});

test("names, titles and files stay text in the page and in Markdown", () => {
  const name = '<img src=x>*a*|[b](c) "&amp;';
  const events = [...score(0, 10, 30), ...kills(5), ...score(200, 30, 10)];
  for (const noSpoilers of [false, true]) {
    const given = recapOf([game("10:00", [name, "Bo"], { file: name, title: name, events })], 0, {
      title: name,
      noSpoilers,
    });
    const post = micromark(recapMarkdown(given), {
      allowDangerousHtml: true,
      extensions: [gfm()],
      htmlExtensions: [gfmHtml()],
    });
    for (const html of [post.replaceAll("&gt;", ">"), recapPage(given)]) {
      const whole = html.split("&lt;img src=x>*a*|[b](c) &quot;&amp;amp;");
      expect(whole.length).toBeGreaterThan(4);
      expect(whole.join()).not.toMatch(/img|\*a|<em>/);
    }
  }
});

test("a name that runs from right to left does not turn a score around", () => {
  const given = recap([game("10:00", ["אדה", "בו"])]);
  expect(recapMarkdown(given)).toContain("1. \u2066\u2068אדה\u2069 1–0 \u2068בו\u2069\u2069\n");
  expect(recapPage(given)).toContain("\u2066\u2068אדה\u2069 beat \u2068בו\u2069 at 10:00.\u2069");
});
