import { expect, test } from "vitest";
import { civ4Save } from "../testing/civ4-save.js";
import { writeScratch } from "../testing/cli.js";
import { FORD_EVENTS, FORD_HEADER } from "../testing/ford.js";
import { FORD_ODDS } from "../testing/odds.js";
import { gold, goldHeader } from "../testing/watching.js";
import {
  openFord,
  openLog,
  openWritten,
  pictureOf,
  press,
  shown,
  soon,
  stepOn,
  textOf,
} from "../testing/workbench.js";

const VEILED = { hash: "#no-spoilers", reducedMotion: "reduce" };

test("nothing tells the result, the future or the length", async () => {
  const page = await openFord({ hash: "#no-spoilers" });
  await shown(page, ".result").toBe("Ada vs Bo");
  const main = () => page.locator("main").innerHTML();
  expect(await main()).not.toMatch(
    /Winner|conquest|4:00|"4800"|beat|class="battle-mark|class="highlight-mark/,
  );

  await stepOn(page, 6);
  await shown(page, "section:has(h2:text('so far')) .time").toBe("0:50 0:30");
  expect(await main()).not.toMatch(/Winner|conquest|4:00|"4800"|in the north|for good|The story/);
  expect(await page.locator(".battle-mark").count()).toBe(2);

  await page.getByLabel("No spoilers").uncheck();
  await shown(page, ".result").toContain("Ada beat Bo");
});

test("the result is not in the page for even one frame", async () => {
  const page = await openFord({ hash: "#no-spoilers" });
  await page.addInitScript(() => {
    globalThis.drawn = "";
    const note = () => (globalThis.drawn += document.getElementById("page")?.textContent ?? "");
    new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await page.reload();
  await shown(page, ".result").toBe("Ada vs Bo");
  const drawn = await page.evaluate(() => globalThis.drawn);
  expect(drawn).toContain("Ada vs Bo");
  expect(drawn).not.toMatch(/Winner|conquest|4:00|beat/);
});

/** All that a viewer can find on the page: every tab, every menu and the map. */
async function everythingOn(page) {
  const found = [await page.title(), await pictureOf(page)];
  for (const control of await page.locator(".menu summary, [role=tab]").all()) {
    await control.click();
    await pictureOf(page);
    found.push(await page.locator("main").innerHTML());
  }
  return found;
}

test("two matches that differ only in what is to come look the same", async () => {
  const header = { ...FORD_HEADER, title: undefined, rules: { ...FORD_HEADER.rules, ...FORD_ODDS } };
  const early = FORD_EVENTS.filter(({ t }) => t <= 1000);
  const late = [
    { t: 1020, type: "death", at: [44, 18], owner: "bo", value: 900, killer: { player: "ada" } },
    ...FORD_EVENTS.filter(({ t }) => t > 1020 && t < 4000),
    { t: 4000, type: "player", change: "joined", player: "Cy", team: "pact" },
    { t: 4000, type: "stats", player: "Cy", values: { population: 1, income: 1 } },
    { t: 4000, type: "player", change: "renamed", player: "ada", name: "Empress Ada", team: "pact" },
    { t: 4100, type: "unit", change: "appeared", unit: "h", name: "Hector", player: "bo", at: [5, 5] },
    { t: 4200, type: "city", change: "founded", city: "c", name: "Ur", player: "Cy", at: [9, 9] },
    FORD_EVENTS.at(-1),
  ];
  const eventful = await openLog("ada-wins", [header, ...early, ...late], VEILED);
  const quiet = await openLog(
    "bo-wins",
    [header, ...early, { t: 4800, type: "end", winners: ["bo"] }],
    VEILED,
  );
  // At the start, at the first fight's first death, and when that fight is over.
  for (const steps of [0, 3, 1]) {
    for (const page of [eventful, quiet]) {
      await page.locator("h1").click();
      await stepOn(page, steps);
    }
    expect(await everythingOn(eventful)).toEqual(await everythingOn(quiet));
  }
});

test("armies and buildings are painted the same, whatever comes later", async () => {
  const forces = (t, player, x, value, estimated = false) => ({
    t,
    type: "forces",
    player,
    groups: [{ at: [x, 30], value, units: value / 50 }],
    estimated,
  });
  const site = (t, change, id, x) => ({ t, type: "site", change, site: id, at: [x, 9], player: "a" });
  const town = (t, city, x) => ({
    t,
    type: "city",
    change: "founded",
    city,
    name: "Ur",
    player: "a",
    at: [x, 50],
  });
  const early = [
    town(0, "c", 9),
    site(12, "built", "s", 9),
    ...[14, 16, 18, 20].map((t) => forces(t, "a", t, 900)),
  ];
  const late = [
    forces(21, "a", 28, 90_000, true),
    forces(21, "b", 40, 500, true),
    site(21, "removed", "s", 9),
    site(22, "built", "z", 60),
    town(23, "d", 30),
  ];
  const pages = [
    await openLog("host", [goldHeader(), ...early, ...late, gold(900, "a", 1)], VEILED),
    await openLog("no-host", [goldHeader(), ...early, gold(200, "a", 1)], VEILED),
  ];
  const same = [];
  // At 0, at 10, at 20 and, when the two have parted, at 30.
  for (const steps of [0, 1, 1, 1]) {
    const seen = [];
    for (const page of pages) {
      await stepOn(page, steps);
      seen.push((await pictureOf(page)) + (await page.locator(".map").innerHTML()));
    }
    same.push(seen[0] === seen[1]);
  }
  expect(same).toEqual([true, true, true, false]);
});

test("a fight has no circle until it is over, since the circle holds all its deaths", async () => {
  const death = (t, at) => ({ t, type: "death", at, owner: "b", value: 50, killer: { player: "a" } });
  const pictures = [];
  for (const x of [20, 24]) {
    const deaths = [death(9, [20, 20]), death(10, [20, 20]), death(12, [x, 20]), death(13, [x, 20])];
    const page = await openLog(`spread-${x}`, [goldHeader(), ...deaths, gold(60, "a", 1)], VEILED);
    await stepOn(page, 1);
    pictures.push(await pictureOf(page));
  }
  expect(pictures[0] === pictures[1]).toBe(true);
});

test("a war and its front stay through a lull, whether or not more is to come", async () => {
  const hold = (t, player, indices) => ({ t, type: "territory", player, indices });
  const early = [goldHeader(), hold(0, "a", [650, 651]), hold(0, "b", [652, 653, 654]), hold(5, "a", [652])];
  const pages = [
    await openLog("goes-on", [...early, hold(60, "a", [653]), gold(300, "a", 1)], VEILED),
    await openLog("dies-down", [...early, gold(300, "a", 1)], VEILED),
  ];
  for (const page of pages) await stepOn(page, 5);
  expect(await everythingOn(pages[0])).toEqual(await everythingOn(pages[1]));
  await pages[1].getByRole("tab", { name: "Wars" }).click();
  await shown(pages[1], ".tab-panel").toBe("At war now 0:05 Ada vs Bo");
  await pages[1].locator("h1").click();
  await stepOn(pages[1], 2);
  await shown(pages[1], ".tab-panel").toContain("Ada got the better of Bo");
});

test("a fight that was chosen is forgotten, even one at the very start", async () => {
  const kill = (t) => ({ t, type: "death", at: [9, 9], owner: "b", value: 90, killer: { player: "a" } });
  const lines = [goldHeader(), ...[1, 2, 3, 4].map(kill), { t: 60, type: "end", winners: ["a"] }];
  const untouched = await pictureOf(await openLog("early-loss", lines, VEILED));
  const page = await openLog("early-loss", lines, { reducedMotion: "reduce" });
  await page.getByRole("tab", { name: "Battles" }).click();
  await press(page, /Ada beat Bo/);
  await page.getByLabel("No spoilers").check();
  await soon(async () => (await pictureOf(page)) === untouched).toBe(true);
});

test("Tune offers as viewers only those who have joined", async () => {
  const joins = { t: 50, type: "player", change: "joined", player: "Cy" };
  const page = await openLog("latecomer", [goldHeader(), joins, gold(60, "a", 1)], VEILED);
  await press(page, "Tune");
  await page.getByLabel("Find a setting").fill("viewer");
  const viewers = () => page.locator('[name="director.viewer"]').textContent();
  await soon(viewers).toMatch(/AdaBo$/);
  await page.getByLabel("No spoilers").uncheck();
  await soon(viewers).toMatch(/AdaBoCy$/);
});

test("a fight that was chosen before is forgotten", async () => {
  const untouched = await pictureOf(await openFord(VEILED));
  const page = await openFord({ reducedMotion: "reduce" });
  await press(page, /Ada beat Bo in the north/);
  await page.getByLabel("No spoilers").check();
  await soon(async () => (await pictureOf(page)) === untouched).toBe(true);
});

test("neither the scrubber nor the chart reaches past what has been seen", async () => {
  // They span 100 seconds at first, which is more than this match has.
  const page = await openLog(
    "short",
    [goldHeader(), gold(0, "a", 1), { t: 70, type: "end", winners: ["a"] }],
    VEILED,
  );
  await stepOn(page, 3);
  const slider = page.getByRole("slider", { name: "Time" });
  expect(await slider.getAttribute("max")).toBe("30");
  const { x, y, width, height } = await page.locator(".scrubber").boundingBox();
  await page.mouse.move(x + width / 10, y + height / 2);
  await page.mouse.down();
  await shown(page, ".clock").toMatch(/^0:(09|10)$/);
  await page.mouse.move(x + width, y + height / 2, { steps: 5 });
  await page.mouse.up();
  await shown(page, ".clock").toBe("0:30");
  await slider.fill("5");
  await page.locator(".u-over").click({ position: { x: width - 20, y: 20 } });
  await shown(page, ".clock").toBe("0:30");
  await shown(page, ".result").toBe("Ada vs Bo");
});

test("a save's title does not give its last year", async () => {
  const page = await openWritten(["report", writeScratch("game.sav", civ4Save())]);
  await shown(page, "h1").toContain("375 BC");
  await page.getByLabel("No spoilers").check();
  await shown(page, "h1").toBe("Civilization IV");
  expect(await page.title()).toBe("Civilization IV · warscore");
  expect(await page.locator("#page").innerHTML()).not.toContain("375 BC");
});

test("teams are shown as they stand, and not as they will end", async () => {
  const players = ["Ada", "Bo", "Cy", "Di"].map((id, seat) => ({ id, team: seat < 2 ? "west" : "east" }));
  const scores = players.map(({ id }, seat) => gold(0, id, seat + 1));
  const betrayal = { t: 15, type: "player", change: "renamed", player: "Bo", team: "east" };
  const page = await openLog(
    "betrayal",
    [goldHeader({ players }), ...scores, betrayal, gold(60, "Ada", 1)],
    VEILED,
  );
  await shown(page, ".teams").toBe("Cy and Di 7 Ada and Bo 3");
  await shown(page, ".legend").toBe("Ada and Bo Cy and Di");
  await shown(page, ".result").toBe("Ada and Bo vs Cy and Di");
  await stepOn(page, 2);
  await shown(page, ".teams").toBe("Bo's team 9 Ada 1");
});

test("the highlights, which are the best of the whole match, wait for its end", async () => {
  const page = await openFord(VEILED);
  await stepOn(page, 20);
  await shown(page, ".clock").toBe("3:20");
  expect(await textOf(page, ".match")).not.toMatch(/highlights/i);
  await stepOn(page, 4);
  await page.getByRole("tab", { name: "Highlights" }).waitFor();
  await page.getByRole("button", { name: "Play highlights" }).waitFor();
});
