import { once } from "node:events";
import { appendFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { accessibilityFaults, openPage } from "../../testing/browser.js";
import { toLog, writeScratch } from "../../testing/cli.js";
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
