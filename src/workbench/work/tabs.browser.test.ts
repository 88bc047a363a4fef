import { expect, test } from "vitest";
import { civ4Save } from "../../testing/civ4-save.js";
import { toLog, writeScratch } from "../../testing/cli.js";
import { gold, goldHeader, startWatch } from "../../testing/watching.js";
import { openPage } from "../../testing/browser.js";
import {
  fordLog,
  openFord,
  openWritten,
  pick,
  press,
  reload,
  settled,
  shown,
  soon,
  valueOf,
} from "../../testing/workbench.js";

const save = writeScratch("game.CivBeyondSwordSave", civ4Save());
const tableOf = (name, population) =>
  writeScratch(name, `turn,population,income,military,research\n1,${population},0,0,0\n2,720,0,0,0\n`);
const score = '.stat:has(dt:text-is("Score")) .stat-figure';
const figures = ".what-moved tbody tr > :nth-child(-n + 3)";

/** It has the browser's local storage and nothing of any other tab's, as after a restart. */
async function newTab(page, view = "Calculate") {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await settled(tab);
  await press(tab, view);
  return tab;
}

async function reloadOn(page, view) {
  await reload(page);
  await press(page, view);
}

async function openCalculator() {
  const page = await openWritten(["workbench"]);
  await press(page, "Calculate");
  return page;
}

async function setTrade(page, formula) {
  await press(page, "Tune");
  await page.getByLabel("Formula of trade").fill(formula);
  await settled(page);
}

test("a dropped GalCiv II table outlasts a reload, over the report's own, until it is put away", async () => {
  const page = await openWritten(["report", tableOf("own.csv", 100)]);
  await pick(page, tableOf("dropped.csv", 360));
  await reloadOn(page, "Calculate");
  // 360 / 1 + 720 / 4, and then 100 / 1 + 720 / 4.
  await shown(page, ".inputs").toContain("Filled from dropped.csv");
  await shown(page, score).toBe("540");
  await press(page, "Put the file away");
  await shown(page, score).toBe("280");
});

test("a kept table has its players, the choice among them and its warnings", async () => {
  const page = await openCalculator();
  await pick(page, writeScratch("two.csv", "turn,player,population\n1,Ada,10\n1,Bo,30\n"));
  await page.getByLabel("Player", { exact: true }).selectOption("Bo");
  const later = await newTab(page);
  await shown(later, score).toBe("30");
  await shown(later, ".warnings").toContain("income");
});

test("a table that is too long to keep is used, and says so", async () => {
  const rows = Array.from({ length: 5001 }, (_, index) => `${index + 1},1\n`);
  const page = await openCalculator();
  await pick(page, tableOf("short.csv", 360));
  await pick(page, writeScratch("long.csv", `turn,population\n${rows.join("")}`));
  await shown(page, ".inputs").toMatch(/Filled from long.csv.*too long to outlast a reload/);
});

// Ada has 40 people and an income of 20, and Bo has 20 people. Each of them scores 2.
test.each([
  ["a report", () => openFord(), async () => {}],
  ["a match that is dropped again", () => openWritten(["workbench"]), (page) => pick(page, fordLog)],
])("the baseline of %s outlasts a reload and a restart", async (_, open, drop) => {
  const page = await open();
  await drop(page);
  await setTrade(page, "-3 * income");
  await reloadOn(page, "Tune");
  await drop(page);
  await shown(page, figures).toBe("Bo 1 was 2 40 Ada 2 was 1 20 −80");

  await press(page, "Compare from here");
  await setTrade(page, "2 * income");
  const later = await newTab(page, "Tune");
  await drop(later);
  await shown(later, figures).toBe("Ada 1 was 2 120 +100 Bo 2 was 1 40");
});

test("another match is compared with the rules that it opened under", async () => {
  const page = await openFord();
  await setTrade(page, "-3 * income");
  await pick(page, writeScratch("gold.jsonl", toLog([goldHeader(), gold(0, "a", 5)])));
  await shown(page, ".what-moved").toContain("Change a setting");
});

test("the baseline of a live match outlasts a reload", async () => {
  const watch = await startWatch(writeScratch("live.jsonl", toLog([goldHeader(), gold(0, "a", 5)])));
  const page = await openPage(watch.origin);
  await shown(page, ".standing").toContain("5");
  await press(page, "Tune");
  await page.getByLabel("Formula of gold").fill("100 * gold");
  await shown(page, ".what-moved .change").toBe("+495");
  await reloadOn(page, "Tune");
  await shown(page, ".what-moved .change").toBe("+495");
});

test("each tab keeps its own inputs to both calculators, through its reloads", async () => {
  const first = await openCalculator();
  const [second, idle] = [await newTab(first), await newTab(first)];
  await first.getByLabel("Land: yours").fill("111");
  await pick(second, save);
  await press(second, "Galactic Civilizations II");
  await second.getByLabel("Income, row 2").fill("222");

  for (const tab of [first, second, idle]) await reloadOn(tab, "Calculate");
  await valueOf(first, "Land: yours").toBe("111");
  await valueOf(second, "Land: yours").toBe("14");
  await valueOf(idle, "Land: yours").toBe("380");
  for (const tab of [first, second]) await press(tab, "Galactic Civilizations II");
  await valueOf(first, "Income, row 2").toBe("900");
  await valueOf(second, "Income, row 2").toBe("222");
});

test("what was typed in every tab is there after all of them were closed", async () => {
  const first = await openCalculator();
  await first.getByLabel("Land: yours").fill("111");
  const second = await newTab(first);
  await valueOf(second, "Land: yours").toBe("111");
  await second.getByLabel("Land: yours").fill("222");
  const others = (tab) => tab.locator(".other-tabs li");
  await soon(() => others(second).count()).toBe(1);
  const [url, context] = [first.url(), first.context()];
  for (const tab of [first, second]) await tab.close();

  const later = await newTab({ url: () => url, context: () => context });
  await valueOf(later, "Land: yours").toBe("222");
  await later.getByLabel("Land: yours").fill("333");
  await later.getByText("Inputs from 1 other tab").click();
  await press(later, /^Open the inputs/);
  await valueOf(later, "Land: yours").toBe("111");
  await press(later, /^Open the inputs/);
  await valueOf(later, "Land: yours").toBe("333");
  later.once("dialog", (dialog) => dialog.accept());
  await press(later, /^Discard the inputs/);
  await soon(() => others(later).count()).toBe(0);
});

test("undo in one tab leaves the inputs of another alone", async () => {
  const first = await openCalculator();
  const second = await newTab(first);
  await first.getByLabel("Land: yours").fill("111");
  await second.getByLabel("Land: yours").fill("222");
  await press(first, "Undo");
  await valueOf(first, "Land: yours").toBe("380");
  expect(await first.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
  await reloadOn(second, "Calculate");
  await valueOf(second, "Land: yours").toBe("222");
});

test("work as an earlier release stored it opens whole, and its report is compared with the opening rules", async () => {
  const page = await openFord();
  const old = {
    tuning: {
      layers: [],
      edits: { standings: { parts: { people: "2 * population", trade: "-3 * income" } } },
      removed: [],
      renamed: [],
      dismissed: [],
    },
    drafts: [],
    civ4: null,
    typed: { "civ4/raw.land": "123" },
    milestones: [{ turn: "1", population: "77", income: "", military: "", research: "" }],
  };
  await page.evaluate((text) => {
    for (const area of [localStorage, sessionStorage]) area.clear();
    localStorage.setItem(`warscore.work.1:${location.pathname}`, text);
  }, JSON.stringify(old));
  await reload(page);
  for (const tab of [page, await newTab(page)]) {
    await press(tab, "Tune");
    await shown(tab, figures).toBe("Bo 1 was 2 40 Ada 2 was 1 20 −80");
    await press(tab, "Calculate");
    await valueOf(tab, "Land: yours").toBe("123");
    await press(tab, "Galactic Civilizations II");
    await valueOf(tab, "Population, row 1").toBe("77");
    await shown(tab, ".other-tabs").toBe("");
  }
});
