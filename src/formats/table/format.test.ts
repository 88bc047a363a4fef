import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze, InputError } from "../../index.js";
import { readMatch } from "../../reading/read-match.js";
import { statisticName } from "./cells.js";

const read = (text) => readMatch(typeof text === "string" ? new TextEncoder().encode(text) : text);
const rowsOf = (text) => read(text).events.map(({ t, player, values }) => [t, player, values]);
const warningsOf = (text) => read(text).diagnostics.filter(({ severity }) => severity === "warning");

test.each([
  ["plain", "turn,player,income\n1,Zoë,20.5\n2,Zoë,1200\n"],
  ["semicolons and decimal commas", "Turn;Player;Income\r\n1;Zoë;20,5\r\n2;Zoë;1.200\r\n"],
  [
    "a mark, a title and tabs",
    "\ufeffTurn by turn, my game\n\nTURN\tPlayer \tIncome (bc)\n1\tZoë\t20.5\n2\tZoë\t1,200\n\t\t\n",
  ],
  ["Excel's hint", 'sep=;\nturn;player;income\n1;Zoë;"20,5"\n2;Zoë;1\u00a0200'],
  ["spaces before quotes", 'turn, player, income\n1, "Zoë", $20.50\n2, "Zoë", 1.2E+3\n'],
  ["a byte-order mark", "\ufeffturn,player,income\n1,Zoë,20.5\n2,Zoë,1200"],
  [
    "rows out of order, notes and a total",
    "turn,player,income,notes\n2,Zoë,1200,\n1,ZOË,20.5,war\nTotal,,1220.5,\n",
  ],
  ["a repeated heading and a merged cell", "turn,player,income\n1,Zoë,20.5\nturn,player,income\n2,,1200\n"],
])("a table with %s reads the same", (_, text) => {
  expect(rowsOf(text)).toEqual([
    [1, "Zoë", { income: 20.5 }],
    [2, "Zoë", { income: 1200 }],
  ]);
});

test.each([
  ["INCOME", "income"],
  ["Gold per turn", "goldPerTurn"],
  ["goldPerTurn", "goldPerTurn"],
  ["LANDHELD", "landHeld"],
  ["Population [millions]", "population"],
])("the heading %s is the statistic %s", (heading, name) => {
  expect(statisticName(heading)).toBe(name);
});

test("a number that nothing settles is named, with both readings", () => {
  const text = "turn;income\n1;900\n2;1.234\n";
  expect(rowsOf(text)[1][2]).toEqual({ income: 1234 });
  expect(warningsOf(text)).toMatchObject([
    {
      code: "ambiguous-number",
      message: expect.stringContaining("1234 or 1.234"),
      at: { line: 3, column: 2 },
    },
  ]);
  expect(rowsOf(`${text}3;0.5\n`)[1][2]).toEqual({ income: 1.234 });
  expect(warningsOf(`${text}3;0.5\n`)).toEqual([]);
});

test("an empty cell gives no value, so the last one holds", () => {
  expect(rowsOf("turn,a,b\n1,(5),2\n2,,n/a\n").map((row) => row[2])).toEqual([{ a: -5, b: 2 }, {}]);
});

test.each([
  ['turn,a,note\n1,5,"two\nlines"\n2,lots,\n3,6,\n', 'line 4, column 2: a is "lots"'],
  ["turn,a\n1,5\n1,6\n", "Turn 1 is already on line 2"],
  ["turn,a\n1,20,5\n", "more cells"],
  ["turn,a,A\n1,2,3\n", 'Two columns are called "a"'],
  ['turn,a\n1,"5\n2,6\n', "line 2: A quoted cell"],
  ["turn,a\n1,1e99\n", "at most"],
  ["turn,a\n", "no numbers"],
])("%j is refused with its place and cause", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("without rules, players are ranked by their shares of each column, and the reader says so", () => {
  const { standings, diagnostics } = analyze(read("turn,player,gold,2nd fleet\n1,a,3000,1\n1,'=b,1000,9\n"));
  expect(standings.final.map(({ player, score }) => [player, score])).toEqual([
    ["=b", 25 + 90],
    ["a", 75 + 10],
  ]);
  expect(diagnostics[0].message).toContain("percentage shares");
});

test("a score column is the score, and a team column makes teams", () => {
  const { standings } = analyze(read("turn,player,team,score,gold\n1,a,x,3,9\n1,b,x,4,0\n"));
  expect(standings.teams).toEqual([{ team: "x", players: ["a", "b"], rank: 1, score: 7 }]);
});

test("a player or a column may be called __proto__", () => {
  const [row] = analyze(read("turn,player,__proto__\n1,__proto__,5\n")).standings.final;
  expect([row.player, row.score]).toEqual(["__proto__", 5]);
});

test("a damaged table is refused, or gives a match that can be analysed", () => {
  const text = 'Title\nturn,player,income,"big guns"\n1,a,20.5,3\n1,b,"1,200",4\n2,a,7,-1\n';
  const damage = fc.array(fc.tuple(fc.nat(text.length - 1), fc.constantFrom(...",;\"'\n\t.-e9 (")), {
    maxLength: 4,
  });
  fc.assert(
    fc.property(damage, (edits) => {
      let file;
      try {
        file = read(edits.reduce((made, [at, put]) => made.slice(0, at) + put + made.slice(at + 1), text));
      } catch (thrown) {
        return thrown instanceof InputError;
      }
      return analyze(file).warscore === 1;
    }),
    { numRuns: 300 },
  );
});

test("a column of nations names the players only where turns repeat", () => {
  const playersOf = (text) => readMatch(Buffer.from(text)).header.players;
  expect(playersOf("Turn,Nation,Gold\n1,Rome,3\n1,Gaul,4\n")).toEqual([{ id: "Rome" }, { id: "Gaul" }]);
  expect(playersOf("Turn,Name,Gold\n1,founding,3\n2,war,4\n")).toEqual([{ id: "player" }]);
});

test("a control character after a name does not make a second player", () => {
  const { header } = readMatch(Buffer.from("turn,player,gold\n1,Ada\0,3\n2,Ada,4\n"));
  expect(header.players).toEqual([{ id: "Ada" }]);
});

test.each([
  ["33554432 bytes", () => `turn,a\n${"1,1\n".repeat(8 * 1024 * 1024)}`],
  ["250000 rows", () => `turn,a\n${"1,1\n".repeat(250_000)}`],
  ["2500000 cells", () => `turn,a\n${`1${",".repeat(999)}\n`.repeat(2500)}`],
])("a table beyond %s is refused, with what to use", (limit, table) => {
  expect(() => read(table())).toThrow(new RegExp(`limit of ${limit}.*match log`));
});
