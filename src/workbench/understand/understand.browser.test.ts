import { expect, test } from "vitest";
import { civ4Save } from "../../testing/civ4-save.js";
import { toLog, warscore, writeScratch } from "../../testing/cli.js";
import { goldHeader, rout } from "../../testing/watching.js";
import {
  downloaded,
  fordLog,
  openFord,
  openLog,
  openWritten,
  press,
  seek,
  shown,
  stepOn,
  textOf,
} from "../../testing/workbench.js";

test("the opening view tells who won, the story, and those of the three biggest fights that it leaves out", async () => {
  const { story } = JSON.parse(warscore(["analyze", fordLog, "--json"]).stdout);
  const page = await openFord();
  await shown(page, ".headline h1, .result").toBe("The ford Ada beat Bo by conquest at 4:00.");
  await shown(page, ".result, .story .title").toBe(story.map(({ text }) => text).join(" "));
  await shown(page, ".tab-panel h2").toMatch(/^The story Standings/);
  // Each of the three is told once, with its number on the map.
  expect((await page.locator(".tab-panel .number").allTextContents()).sort()).toEqual(["1", "2", "3"]);
  await shown(page, "section:has(h2:has-text('events')) .title").toBe("Bo went ahead");
  await page.getByRole("tab", { name: "Battles" }).click();
  await shown(page, ".row").toContain("0:50 Ada beat Bo in the centre Losing 100 in value against 300");
});

test("a click on a line of the story goes to its time, and shows its battle", async () => {
  const page = await openFord();
  await press(page, /^Ada took the lead for good at 1:0/);
  await shown(page, ".clock strong").toMatch(/^1:0\d$/);
  await shown(page, ".story .losses").toContain("Bo lost 6 × Archer");
});

test("the events are in the catalogue's words, with a moment's characters and a player's conqueror", async () => {
  const mine = { wounded: { strength: 50, label: "{subject} is wounded" }, hush: { strength: 0, label: "" } };
  const header = goldHeader({ rules: { director: { catalogue: { mine } } } });
  const page = await openLog(
    "events",
    [
      header,
      { t: 0, type: "unit", change: "appeared", unit: "h", name: "Hector", player: "b", at: [9, 9] },
      { t: 0, type: "city", change: "founded", city: "c", name: "Ur", player: "b", at: [9, 9] },
      { t: 1, type: "moment", moment: "wounded", player: "b", subjects: ["h"] },
      { t: 2, type: "moment", moment: "hush", player: "b" },
      { t: 3, type: "moment", moment: "comet", player: "a", detail: "A comet" },
      ...rout(4),
      { t: 5, type: "city", change: "razed", city: "c", player: "b", at: [9, 9] },
      { t: 6, type: "player", change: "eliminated", player: "b" },
      { t: 60, type: "end" },
    ],
    { hash: "#no-spoilers" },
  );
  await stepOn(page, 1);
  await press(page, /^Show all/);
  const events = "section:has(h2:has-text('events')) .title";
  await shown(page, events).toMatch(
    /Hector is wounded Ada: A comet .*Bo lost Ur Ada overtook Bo Bo fell to Ada$/,
  );
});

test("the standings follow the playhead, and a click on a score shows its parts", async () => {
  const page = await openFord();
  await shown(page, ".standing").toBe("1 Ada Winner 100 2 Bo 40");
  await press(page, /Ada Winner/);
  await shown(page, ".bars").toBe("People 80 Trade 20");
  await seek(page, 20);
  await shown(page, ".standing").toBe("1 Bo 40 2 Ada Winner 25");
  await shown(page, ".bars").toBe("People 20 Trade 5");
});

test("a click on the chart moves the playhead there", async () => {
  const page = await openFord();
  await page.locator(".u-over").click();
  await shown(page, ".clock strong").toMatch(/^(1:59|2:00)$/);
});

test("a click on a battle, in the list or on the map, shows its losses", async () => {
  const page = await openFord({ reducedMotion: "reduce" });
  const { width, height } = await page.locator(".map canvas").boundingBox();
  await page
    .locator(".map canvas")
    .click({ position: { x: (41 / 64) * width, y: height / 2 + width / 128 } });
  await shown(page, ".losses").toBe("Ada 100 Ada lost one Knight Bo 300 Bo lost 6 × Archer");
  await shown(page, ".clock strong").toBe("0:54");
  await page.getByRole("tab", { name: "Battles" }).click();
  await press(page, /^3:00/);
  await shown(page, ".losses").toBe("Ada 0 Ada lost nothing Bo 15 Bo lost 3 × Militia");
});

test("a click on a shot shows why it was chosen", async () => {
  const analysis = JSON.parse(warscore(["analyze", fordLog, "--json"]).stdout);
  const shots = analysis.shots.filter(({ mode }) => mode !== "park");
  const index = shots.findIndex(({ score, tip }) => score && tip.class === "combat");
  const page = await openFord();
  await page.getByRole("tab", { name: "Shots" }).click();
  expect(await page.locator(".row").count()).toBe(shots.length);
  await page.locator(".row").nth(index).click();
  await shown(page, ".detail").toContain(`This shot scored ${Number(shots[index].score.total.toFixed(1))}.`);
  await shown(page, ".bars").toContain("Kind of event +");
});

test("the tables are those of the command line, with the byte-order mark that Excel needs", async () => {
  const page = await openFord();
  const { stdout } = warscore(["analyze", fordLog, "--csv", "losses"]);
  expect(await downloaded(page, "Losses CSV")).toBe(`\ufeff${stdout}`);
});

test("a match without a map leads with its chart, and says why it has no battles", async () => {
  const table = writeScratch("league.csv", "turn,player,score\n1,Ada,3\n1,Bo,5\n9,Ada,12\n9,Bo,7\n");
  const page = await openWritten(["report", table]);
  await shown(page, ".standing").toBe("1 Ada 12 2 Bo 7");
  expect(await page.locator(".map").count()).toBe(0);
  expect(await page.locator("canvas:visible").count()).toBe(1);
  expect(await textOf(page, ".diagnostics")).toContain("has no map");
});

test("a file with only players and a result says so, and draws no empty chart", async () => {
  const header = { warscore: 1, players: [{ id: "Ada" }, { id: "Bo" }] };
  const log = writeScratch("bare.jsonl", toLog([header, { t: 90, type: "end", winners: ["Bo"] }]));
  const page = await openWritten(["report", log]);
  await shown(page, ".bare").toMatch(/^Nothing to play or to chart .* Ada Bo Winner$/);
  expect(await page.locator("canvas").count()).toBe(0);
});

test("a team game is charted by team, and the teams' totals follow the playhead", async () => {
  const players = ["Ada", "Bo", "Cy", "Di"].map((id, seat) => ({ id, team: seat < 2 ? "west" : "east" }));
  const score = (t, player, gold) => ({ t, type: "stats", player, values: { gold } });
  const log = writeScratch(
    "teams.jsonl",
    toLog([
      { warscore: 1, ticksPerSecond: 20, players, rules: { standings: { parts: { gold: "gold" } } } },
      ...players.map(({ id }, seat) => score(0, id, seat + 1)),
      score(600, "Ada", 10),
      { t: 1200, type: "end" },
    ]),
  );
  const page = await openWritten(["report", log]);
  await shown(page, ".legend").toBe("Ada and Bo Cy and Di");
  await shown(page, ".teams").toBe("Ada and Bo 12 Cy and Di 7");
  await page.locator(".chart").hover({ position: { x: 700, y: 100 } });
  await shown(page, ".read-out").toContain("Ada and Bo 12 Cy and Di 7");
  await seek(page, 10);
  await shown(page, ".teams").toBe("Cy and Di 7 Ada and Bo 3");
});

test("a save's years are on the clock, the scrubber, the chart and the lists", async () => {
  const page = await openWritten(["report", writeScratch("game.sav", civ4Save())]);
  await shown(page, ".clock").toBe("turn 100 / 100 375 BC");
  await shown(page, ".happening .time").toMatch(/^turn \d+ \d+ BC/);
  // At Normal speed the first 75 turns are 40 years each.
  const slider = page.getByRole("slider", { name: "Time" });
  await slider.fill("10");
  await shown(page, ".clock").toBe("turn 10 / 100 3600 BC");
  expect(await slider.getAttribute("aria-valuetext")).toBe("turn 10 (3600 BC)");
  await page.locator(".chart").hover();
  await shown(page, ".read-out strong").toMatch(/^Turn \d+ \(\d+ BC\)$/);
});

test("the wars follow the playhead, and without spoilers one that is on tells only who is in it", async () => {
  const page = await openFord({ hash: "#no-spoilers" });
  await press(page, "Play");
  await page.getByRole("tab", { name: "Wars" }).click({ timeout: 60_000 });
  await press(page, "Pause");
  await shown(page, ".tab-panel").toBe("At war now 0:30 Ada vs Bo");
  await page.getByLabel("No spoilers").uncheck();
  await seek(page, 130);
  await shown(page, "section:has(h2:text('At war now')) .row").toBe(
    "2:00 Bo got the better of Ada Until 3:01, losing 95 in value against 0, gaining 64 plots",
  );
});
