import { expect, test } from "vitest";
import { civ4Map } from "../../../testing/civ4-map.js";
import { civ4Save, MID_GAME } from "../../../testing/civ4-save.js";
import { warscore, writeScratch } from "../../../testing/cli.js";

const numbers = "--population 476/820 --land 739/1299 --tech 200/334 --wonders 95/310 --turn 356".split(" ");
const save = writeScratch("game.sav", civ4Save());
const map = writeScratch("map.txt", civ4Map(["gggg", "pppd"]));
const civ4 = (...args) => warscore(["civ4", ...args]);
const json = (...args) => JSON.parse(civ4(...args, "--json").stdout);
const totals = ({ scoreboard, win, loss }) => [scoreboard.total, win.total, loss.total];

test("typed numbers give the three scores, the year and the leader", () => {
  const answer = json(...numbers, "--speed", "normal", "--difficulty", "Emperor");
  expect(totals(answer)).toEqual([5542, 44936, 8866]);
  expect(answer).toMatchObject({
    year: 1936,
    max: { population: 820, wonders: 310 },
    leader: { loss: { name: "Simon Bolivar" } },
  });
});

test("an edition brings its own maxima and length", () => {
  const flags =
    "--population 169/238 --land 172/275 --tech 504 --wonders 155 --turn 320 --edition original --speed quick --difficulty 1";
  expect(json(...flags.split(" "))).toMatchObject({
    year: 2050,
    scoreboard: { total: 8821 },
    win: { total: 5306 },
  });
});

test("a save is scored for its human, beside everyone else", () => {
  const { stdout, stderr, status } = civ4(save, "--growth", "1");
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toContain("Gandhi (India), turn 100 of 500, 375 BC, Emperor");
  expect(stdout).toMatch(/Total +3,507 +104,679/);
  expect(stdout).toMatch(/Mansa Musa \(Mali\) +755 .* vassal of Gandhi/);
  expect(stdout).toMatch(/win on turn \d+ .* more than now/);
});

test("flags override a save, and leave the rest of it alone", () => {
  const answer = json(
    save,
    "--player",
    "mali",
    "--population",
    "10",
    "--land",
    "/80",
    "--speed",
    "epic",
    "--era",
    "medieval",
  );
  expect(answer).toMatchObject({
    player: "1",
    endTurn: 750,
    difficulty: 6,
    initial: { tech: 45 },
    scoreboard: { population: 1000, land: 50, tech: 239 },
  });
});

test("an eliminated player scores nothing", () => {
  expect(totals(json(save, "--player", "2"))).toEqual([0, 0, 0]);
});

test("the plan has a row for each turn", () => {
  const lines = civ4(
    ...numbers,
    "--difficulty",
    "emperor",
    "--growth",
    "population=0.5,land=2",
    "--turns-ahead",
    "2",
    "--csv",
  ).stdout.split("\n");
  expect(lines.slice(0, 2)).toEqual([
    "turn,year,population,land,tech,wonders,scoreboard,win_population,win_land,win_tech,win_wonders,win,best",
    "356,1936,476,739,200,95,5542,32067,6031,6150,688,44936,true",
  ]);
  expect(lines.slice(3)).toEqual([expect.stringMatching(/^358,1938,477,743,200,95,/), ""]);
});

test("a map alone gives its maxima, under a mod's rules if they are named", () => {
  expect(json(map).max).toEqual({ population: 5, land: 8, tech: 334, wonders: 310 });
  expect(json(map, "--set", "standings.civ4.foodPerPopulation=3").max.population).toBe(3);
});

test("a save that a mod's defines explain is scored once they are named", () => {
  const modded = writeScratch(
    "mod.sav",
    civ4Save({ players: MID_GAME.players.map((player, id) => ({ ...player, score: [3219, 707, 0][id] })) }),
  );
  const define =
    "<Define><DefineName>SCORE_POPULATION_FACTOR</DefineName><iDefineIntVal>4400</iDefineIntVal></Define>";
  const defines = writeScratch("GlobalDefines.xml", `<Civ4Defines>${define}</Civ4Defines>`);
  expect(civ4(modded)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Gandhi has 3219, not 3507"),
  });
  expect(json(modded, "--rules", defines).scoreboard.total).toBe(3219);
});

test("a mod's layout prints what was recovered and the flags that complete it", () => {
  const modded = writeScratch("wide.sav", civ4Save({ modPath: "Mods\\Wide\\", playerBytes: 900 }));
  const { status, stdout, stderr } = civ4(modded);
  expect(status).toBe(1);
  expect(stdout).toMatch(/turn 100 of 500, 375 BC, Emperor[^]*Population +1 +50[^]*3,507/);
  expect(stderr).toContain("add: --population N --land N --tech N --wonders N\n");
  expect(stdout + stderr).not.toContain("swordfish");
  const completed = json(modded, ..."--population 24 --land 14 --tech 60 --wonders 15".split(" "));
  expect([completed.win.total, completed.diagnostics.at(-1).code]).toEqual([104679, "civ4-score-confirmed"]);
});

test.each([
  [["--population", "3"], 2, "--population N/MAX --land N/MAX --tech N --wonders N --turn N"],
  [[...numbers, "--land", "7.5"], 2, "476/820"],
  [[...numbers, "--growth", "land=2,5"], 2, "population=7.5,land=4"],
  [[map, "--population", "3"], 2, "also needs --land N"],
  [[save, "--player", "Ghandi"], 1, 'Did you mean "Gandhi"?'],
])("a mistake is named (%#)", (args, status, message) => {
  expect(civ4(...args)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});

test("a difficulty whose place is in doubt is asked for", () => {
  const players = MID_GAME.players.with(0, { ...MID_GAME.players[0], handicap: 4 });
  const modded = writeScratch("odd.sav", civ4Save({ modPath: "Mods\\Odd\\", afterState: [7], players }));
  expect(civ4(modded)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("add: --difficulty NAME\n"),
  });
  expect(json(modded, "--difficulty", "emperor").win.total).toBe(104679);
});

test("a map's ending chooses its edition, and a flag overrides it", () => {
  const warlords = writeScratch("old.CivWarlordsWBSave", civ4Map(["gg"]));
  expect(json(warlords, "--speed", "epic")).toMatchObject({ endTurn: 660, max: { tech: 301, wonders: 245 } });
  expect(json(warlords, "--speed", "epic", "--edition", "bts")).toMatchObject({
    endTurn: 750,
    max: { tech: 334 },
  });
  expect(json(writeScratch("first.Civ4WorldBuilderSave", civ4Map(["gg"]))).max.wonders).toBe(230);
});

test("typed numbers are planned one tile short of domination, for two teams unless more are given", () => {
  const plan = (...flags) => civ4(...numbers, "--growth", "population=9,land=6", ...flags).stdout;
  expect(plan()).toMatch(
    /With 2 teams, .* at 962 tiles.\n.*one tile short, with at most 961.*\n.*add --teams/,
  );
  expect(plan("--teams", 8)).toMatch(/at 806 tiles[^]*\n +500 +2050 AD +1,772 +805 /);
  expect(plan("--teams", 18)).toMatch(/citizens a turn\.\n\n.*at 663 tiles.\nYou have that many/);
  expect(plan("--no-domination")).toMatch(/Domination is off[^]*\n +500 +2050 AD +1,772 +1,299 /);
});

const changing = (id, changes) => ({
  players: MID_GAME.players.with(id, { ...MID_GAME.players[id], ...changes }),
});

// Of 40 tiles, three teams need 72% and two 74%. Mansa Musa has 5 tiles that score.
test.each([
  ["a team that has fallen still counts", {}, 29, 28],
  ["a colony is no team", changing(2, { parent: 0 }), 30, 29],
  ["domination may be off", { victories: [1, 1, 1, 0, 1, 1, 1] }, null, 40],
  ["a mod's own victories are not known", { victories: [1, 1, 1, 0, 1, 1, 1, 1] }, 29, 28],
  [
    "a team-mate's land counts",
    {
      // Without a vassal: 2000 + 600 + 359 + 48, and 900 + 250 + 239 + 16.
      players: [
        { ...MID_GAME.players[0], score: 3007 },
        { ...MID_GAME.players[1], team: 0, master: undefined, since: undefined, score: 1405 },
        MID_GAME.players[2],
      ],
    },
    30,
    24,
  ],
])("in a save, %s", (_, changes, limit, most) => {
  const { landLimit, rows } = json(writeScratch("teams.sav", civ4Save(changes)), "--growth", "land=1").plan;
  expect([landLimit, rows.at(-1).raw.land]).toEqual([limit, most]);
});

test("a save that is won is told so, and nobody is advised to wait", () => {
  const won = writeScratch("won.sav", civ4Save({ winner: 0, victory: 4, state: 1 }));
  const { stdout } = civ4(won, "--growth", "9");
  expect(stdout).toMatch(
    /Gandhi won a culture victory. The game is already won[^]*your win would score 104,679/,
  );
  expect(stdout).not.toMatch(/win on turn|Waiting|break even/);
  // 1.6 times each of 400, 100, 239 and 16.
  expect(civ4(won, "--player", "mali").stdout).toContain("your loss would score 1,207");
  expect(json(won, "--growth", "9", "--turns-ahead", 5).plan.rows).toMatchObject([{ turn: 100 }]);
  expect(civ4(won, "--csv").stderr).toContain("The game is already won");
});
