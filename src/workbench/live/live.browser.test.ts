import { once } from "node:events";
import { appendFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { accessibilityFaults, openPage } from "../../testing/browser.js";
import { civ4Save } from "../../testing/civ4-save.js";
import { toLog, writeScratch } from "../../testing/cli.js";
import { modelOf } from "../../testing/odds.js";
import { eventually, gold, goldHeader, rout, startWatch } from "../../testing/watching.js";

const SCREEN = { viewport: { width: 1920, height: 1080 }, reducedMotion: "reduce" };
const textsOf = (page, selector) => eventually(() => page.locator(selector).allTextContents());
const standingsOn = (page) => textsOf(page, ".standings .name, .standings .score");

async function watching(lines, ...args) {
  const file = writeScratch("match.jsonl", toLog(lines));
  const watch = await startWatch(file, ...args);
  return Object.assign(watch, { file, append: (...more) => appendFileSync(file, toLog(more)) });
}

/** A line to the server that can be cut while the server runs on. */
async function cableTo(origin) {
  const sockets = [];
  const cable = { isCut: false };
  const relay = createServer((near) => {
    if (cable.isCut) return near.destroy();
    const far = connect(Number(new URL(origin).port), "127.0.0.1");
    for (const socket of [near, far]) sockets.push(socket.on("error", () => undefined));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  cable.origin = `http://127.0.0.1:${relay.address().port}`;
  cable.cut = () => {
    cable.isCut = true;
    for (const socket of sockets.splice(0)) socket.destroy();
  };
  onTestFinished(() => void relay.close());
  return cable;
}

/** Gives the way to ask for every text that such elements have had, however briefly, since now or a later reload. */
async function recordOn(page, selector) {
  function record(watched) {
    const texts = (globalThis.recorded = new Set());
    const look = () =>
      document.querySelectorAll(watched).forEach(({ textContent }) => texts.add(textContent));
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  }
  await page.addInitScript(record, selector);
  await page.evaluate(record, selector);
  return () => page.evaluate(() => [...globalThis.recorded]);
}

/** The browser logs each failed connection as an error, and here they are the point. */
const expectDrops = (page) => page.removeAllListeners("console");

test("the overlay changes as the log grows, all of it one look-ahead behind", async () => {
  const { origin, append } = await watching([], "--set", "director.camera.lookaheadSeconds=2");
  const page = await openPage(`${origin}/overlay`, SCREEN);
  await textsOf(page, ".note").toEqual(["Waiting for the match"]);

  append(goldHeader(), gold(0, "a", 5), gold(10, "b", 1200));
  await standingsOn(page).toEqual(["Ada", "5", "Bo", "0"]);
  await textsOf(page, "time").toEqual(["0:08"]);
  append(...rout(20), gold(23, "a", 6));
  await standingsOn(page).toEqual(["Bo", "1,200", "Ada", "5"]);
  await textsOf(page, ".caption").toEqual([expect.stringMatching(/Ada|Bo/)]);
  await textsOf(page, ".battle").toEqual([]);

  append(gold(40, "a", 7));
  await textsOf(page, ".battle li").toEqual(["AdaWon0", "Bo150"]);
  append({ t: 41, type: "end", winners: ["b"] });
  await textsOf(page, ".caption").toEqual(["Bo beat Ada at 0:41."]);
  await standingsOn(page).toEqual(["Bo", "1,200", "Ada", "7"]);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("the overlay counts the survivors once one is out, and a battle's card has its ground", async () => {
  const players = [...goldHeader().players, { id: "c" }];
  const held = (t, player) => ({ t, type: "territory", player, plots: [[9, 9]] });
  const header = goldHeader({ players, map: { width: 64, height: 64, grid: "square" } });
  const { origin, append } = await watching([header, held(0, "b"), ...rout(1), held(1, "a")]);
  const page = await openPage(`${origin}/overlay`, SCREEN);
  await textsOf(page, "time, .survivors").toEqual(["0:01"]);
  append({ t: 15, type: "player", player: "b", change: "eliminated" });
  await textsOf(page, ".survivors, .ground").toEqual(["2 of 3 still in", "gaining one plot"]);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("the overlay's bar has the chances as of its picture", async () => {
  const model = modelOf({ gold: { formula: "gold", weights: [1] } });
  const rules = writeScratch("odds.json", JSON.stringify({ odds: { model } }));
  const lines = [goldHeader(), gold(0, "a", 5), gold(0, "b", 3), gold(10, "b", 6)];
  const { origin, append } = await watching(
    lines,
    "--rules",
    rules,
    "--set",
    "director.camera.lookaheadSeconds=2",
  );
  const page = await openPage(`${origin}/overlay`, SCREEN);
  await textsOf(page, ".chances .side").toEqual(["Ada 80%", "Bo 20%"]);
  append(gold(20, "a", 5));
  await textsOf(page, ".chances .side").toEqual(["Ada 33%", "Bo 67%"]);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("the overlay keeps its picture while the connection is down, and then catches up", async () => {
  const watch = await watching([goldHeader(), gold(0, "a", 5)]);
  const cable = await cableTo(watch.origin);
  const page = await openPage(`${cable.origin}/overlay`, SCREEN);
  await standingsOn(page).toEqual(["Ada", "5", "Bo", "0"]);

  expectDrops(page);
  cable.cut();
  await page.waitForSelector(".cut-off", { state: "attached" });
  watch.append(...rout(1), gold(30, "b", 9));
  await standingsOn(page).toEqual(["Ada", "5", "Bo", "0"]);
  cable.isCut = false;
  await standingsOn(page).toEqual(["Bo", "9", "Ada", "5"]);
  await textsOf(page, ".battle li").toEqual(["AdaWon0", "Bo150"]);
  expect(await page.locator(".cut-off").count()).toBe(0);

  await watch.stop();
  writeFileSync(watch.file, toLog([goldHeader(), gold(0, "b", 77)]));
  await startWatch(watch.file, "--port", new URL(watch.origin).port);
  await standingsOn(page).toEqual(["Bo", "77", "Ada", "0"]);
  await textsOf(page, ".battle").toEqual([]);
});

test("the workbench follows, hears each event once across a drop, and turns to a new match", async () => {
  const header = goldHeader({ title: "First", rules: { standings: { parts: { killed: "killedValue" } } } });
  const watch = await watching([header, ...rout(1)]);
  const cable = await cableTo(watch.origin);
  const page = await openPage(cable.origin);
  const standings = () => eventually(() => page.getByRole("tabpanel").first().innerText());
  await standings().toMatch(/Ada\s+150\b/);
  await textsOf(page, ".live-badge").toEqual(["Live"]);

  expectDrops(page);
  cable.cut();
  await textsOf(page, ".live-badge").toEqual(["Reconnecting"]);
  watch.append(...rout(1), ...rout(2));
  cable.isCut = false;
  await standings().toMatch(/Ada\s+450\b/);
  watch.append({ t: 9, type: "end", winners: ["a"] });
  await textsOf(page, ".headline .result").toEqual(["Ada beat Bo at 0:09."]);

  writeFileSync(watch.file, toLog([goldHeader({ title: "Second" })]));
  await textsOf(page, "h1").toEqual(["Second"]);
});

test("the workbench reviews a match only once it has ended", async () => {
  const { origin, append } = await watching([goldHeader(), ...rout(1)]);
  const page = await openPage(origin);
  await page.getByRole("tab", { name: "Review" }).click();
  await textsOf(page, ".tab-panel").toEqual([expect.stringContaining("waits for the end of the match")]);
  append({ t: 9, type: "end", winners: ["a"] });
  await textsOf(page, ".review h2").toEqual([expect.stringContaining("Bo")]);
});

test("the workbench shows the caption of the shot that is still open", async () => {
  const { origin } = await watching([goldHeader(), ...rout(1), ...rout(100), gold(102, "a", 1)]);
  const [overlay, workbench] = [await openPage(`${origin}/overlay`), await openPage(origin)];
  await textsOf(overlay, "time").toEqual(["1:42"]);
  const [caption] = await overlay.locator(".caption").allTextContents();
  expect(caption).toMatch(/Ada|Bo/);
  await textsOf(workbench, ".map .caption").toEqual([caption]);
});

test("the overlay is transparent, takes custom styles, shows names as text and fits a hundred players", async () => {
  const name = "<img src=x> and a name that goes on for far longer than any row is wide";
  const crowd = Array.from({ length: 98 }, (_, seat) => ({ id: `p${seat}`, team: `${seat % 9}` }));
  const players = [{ id: "a", name, color: "#ff8800" }, { id: "b" }, ...crowd];
  const lines = [goldHeader({ players }), gold(0, "a", 1e9), ...rout(1), ...rout(30), gold(60, "b", 1)];
  const { origin } = await watching(lines);
  for (const [query, rows] of [
    ["corner=bottom-right", 10],
    ["rows=100&panels=standings,battles", 100],
  ]) {
    const page = await openPage(`${origin}/overlay?holdSeconds=0&${query}`, SCREEN);
    await textsOf(page, ".battle").toHaveLength(2);
    await textsOf(page, ".standings .name").toHaveLength(rows);
    expect(await page.locator(".standings .name").first().textContent()).toBe(name);
    for (const plate of await page.locator(".plate").all()) {
      const { x, y, width, height } = await plate.boundingBox();
      expect(Math.min(x, y, 1920 - x - width, 1080 - y - height)).toBeGreaterThanOrEqual(32);
    }
    await page.addStyleTag({ content: "header { background: rgb(1, 2, 3) }" });
    const colors = await page.evaluate(() =>
      ["html", "body", ".standings .flag span", "header"].map(
        (selector) => getComputedStyle(document.querySelector(selector)).backgroundColor,
      ),
    );
    expect(colors).toEqual(["rgba(0, 0, 0, 0)", "rgba(0, 0, 0, 0)", "rgb(255, 136, 0)", "rgb(1, 2, 3)"]);
  }
});

test("a battle's result leaves after its time", async () => {
  const { origin } = await watching([goldHeader(), ...rout(1), gold(30, "a", 1)]);
  const page = await openPage(`${origin}/overlay?panels=battles&holdSeconds=0.2`, SCREEN);
  await page.waitForSelector(".battle", { state: "attached" });
  await page.waitForSelector(".battle", { state: "hidden" });
  expect(await page.locator(".board, .caption").count()).toBe(0);
});

test("with a calendar, the overlay gives the year of its clock and of a battle", async () => {
  const calendar = { startYear: 1900, steps: [{ turns: 1, months: 12 }] };
  const lines = [goldHeader({ clock: "turns", calendar }), ...rout(2), gold(9, "a", 1)];
  const { origin } = await watching(lines, "--set", "director.camera.lookaheadSeconds=0");
  const page = await openPage(`${origin}/overlay`, SCREEN);
  await textsOf(page, "time small, .battle h2").toEqual(["1909 AD", "Battle · 1902 AD"]);
});

test("a reload airs no old battle as news", async () => {
  const { origin, append } = await watching([goldHeader(), gold(0, "a", 5)]);
  const page = await openPage(`${origin}/overlay?holdSeconds=1`, SCREEN);
  await standingsOn(page).toEqual(["Ada", "5", "Bo", "0"]);
  append(...rout(1), gold(30, "a", 1));
  await page.waitForSelector(".battle.stale", { state: "attached" });
  const aired = await recordOn(page, ".battle:not(.stale)");
  await page.reload();
  await page.waitForSelector(".battle", { state: "attached" });
  expect(await aired()).toEqual([]);
});

test("a line that goes back in time is skipped, and a second header's match has its own winner", async () => {
  const lines = [goldHeader(), gold(2, "a", 6), { t: 1e9, type: "chat" }, gold(3, "a", 7)];
  const watch = await watching(lines);
  const [overlay, workbench] = [
    await openPage(`${watch.origin}/overlay`, SCREEN),
    await openPage(watch.origin),
  ];
  await standingsOn(overlay).toEqual(["Ada", "6", "Bo", "0"]);
  const players = [
    { id: "a", name: "Cy" },
    { id: "b", name: "Di" },
  ];
  watch.append(goldHeader({ players }), gold(1, "b", 3), { t: 9, type: "end", winners: ["a"] });
  await textsOf(overlay, ".caption").toEqual(["Cy beat Di at 0:09, though Di led on score."]);
  await textsOf(workbench, ".headline .result").toEqual(["Cy beat Di at 0:09, though Di led on score."]);
  await eventually(() => watch.stderr.match(/.*skipped/g)).toEqual([
    expect.stringContaining("t is 3, but time has reached 1000000000"),
  ]);
});

test("the workbench states the delay, and a match that the next follows at once still airs its result", async () => {
  const { origin, append } = await watching(
    [goldHeader(), gold(9, "a", 5)],
    "--set",
    "director.camera.lookaheadSeconds=2",
  );
  await textsOf(await openPage(origin), ".delay").toEqual([expect.stringContaining("runs 2 seconds behind")]);
  const page = await openPage(`${origin}/overlay`, SCREEN);
  await textsOf(page, "time").toEqual(["0:07"]);
  const aired = await recordOn(page, ".caption");
  append({ t: 10, type: "end", winners: ["b"] }, goldHeader({ title: "Second" }));
  await textsOf(page, "h1").toEqual(["Second"]);
  expect(await aired()).toContain("Bo beat Ada at 0:10, though Ada led on score.");
});

test("a scorelog that is updated by copy and rename is not opened afresh", async () => {
  const turn = (n) => `turn ${n} ${n} AD\n${n === 1 ? "addplayer 1 0 Ada\n" : ""}data ${n} 0 0 ${n}\n`;
  const scorelog = (...turns) => `#FREECIV SCORELOG2 3.0.6\nid g\ntag 0 pop\n${turns.map(turn).join("")}`;
  const file = writeScratch("score.log", scorelog(1, 2));
  const page = await openPage((await startWatch(file)).origin);
  const standings = () => eventually(() => page.getByRole("tabpanel").first().innerText());
  await standings().toMatch(/Ada\s+2\b/);
  const title = await page.locator("h1").elementHandle();
  renameSync(writeScratch("score.tmp", scorelog(1, 2, 3)), file);
  await standings().toMatch(/Ada\s+3\b/);
  expect(await title.evaluate(({ isConnected }) => isConnected)).toBe(true);
});

test("the badge says Live only while the page shows a log that is there", async () => {
  const lines = [goldHeader({ title: "On air" }), gold(1, "a", 5)];
  const { origin, file, append } = await watching(lines);
  const page = await openPage(origin);
  const shown = () => textsOf(page, ".live-badge, h1");
  await shown().toEqual(["Live", "On air"]);
  rmSync(file);
  await shown().toEqual(["Waiting for match.jsonl", "On air"]);
  writeFileSync(file, toLog(lines));
  await shown().toEqual(["Live", "On air"]);

  const other = writeScratch("other.jsonl", toLog([goldHeader({ title: "Mine" }), gold(1, "b", 1)]));
  await page.locator("input[type=file]").first().setInputFiles(other);
  await shown().toEqual(["Not following", "Mine"]);
  append(gold(2, "a", 77));
  await page.getByRole("button", { name: "Back to match.jsonl" }).click();
  await shown().toEqual(["Live", "On air"]);
  await eventually(() => page.getByRole("tabpanel").first().innerText()).toMatch(/Ada\s+77\b/);
});

test("the live headline of a large game counts the players that it does not name", async () => {
  const players = Array.from({ length: 24 }, (_, seat) => ({ id: `P${seat + 1}` }));
  const { origin } = await watching([goldHeader({ players }), gold(1, "P1", 5)]);
  await textsOf(await openPage(origin), ".headline .result").toEqual(["P1, P2 and 22 others"]);
});

test("the workbench counts the bad lines of the match on air, and quotes none", async () => {
  const { origin, append } = await watching([goldHeader(), gold(1, "a", 5), gold(1, "b", 1)]);
  const page = await openPage(origin);
  append(gold(2, "secret", 1), gold(3, "secret", 1));
  await textsOf(page, ".warnings li").toEqual([
    "warscore’s terminal names 2 problems in the lines of match.jsonl.",
  ]);
  append(goldHeader(), gold(1, "a", 5), gold(1, "b", 1));
  await textsOf(page, ".warnings li").toEqual([]);
});

test.each([[[]], [["--cue"]]])(
  "the workbench has the terminal's warning of a file that is partly read: %j",
  async (flags) => {
    const save = civ4Save();
    const watch = await startWatch(
      writeScratch("cut.CivBeyondSwordSave", save.subarray(0, save.length >> 1)),
      ...flags,
    );
    await eventually(() => watch.stderr).toMatch(/warning: .*cut short/);
    await textsOf(await openPage(watch.origin), ".warnings li").toContain(
      /warning: (.*cut short.*)/.exec(watch.stderr)[1],
    );
  },
);

test("what moved in a live match is the rules' doing, and not time's", async () => {
  const { origin, append } = await watching([goldHeader(), gold(1, "a", 5), gold(1, "b", 1)]);
  const page = await openPage(origin);
  await page.getByRole("button", { name: "Tune" }).click();
  await page.getByLabel("Formula of gold").fill("gold + 10");
  const best = () => textsOf(page, ".what-moved tbody tr:first-child td:nth-of-type(2)");
  await best().toEqual(["15 +10"]);
  append(gold(2, "a", 700));
  await best().toEqual(["710 +10"]);
});
