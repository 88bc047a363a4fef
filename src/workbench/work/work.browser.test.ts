import { expect, test } from "vitest";
import { openPage } from "../../testing/browser.js";
import { civ4Save, SECRETS } from "../../testing/civ4-save.js";
import { toLog, warscore, writeScratch } from "../../testing/cli.js";
import { definesXml } from "../../testing/rule-files.js";
import { gold, goldHeader, startWatch } from "../../testing/watching.js";
import {
  downloaded,
  fordLog,
  openFord,
  openWritten,
  pick,
  press,
  reload,
  settled,
  shown,
  valueOf,
} from "../../testing/workbench.js";

const figures = ".what-moved tbody tr > :nth-child(-n + 3)";
const flat = writeScratch("flat.json", '{ "battles": { "minDeaths": 4 } }');
const save = writeScratch("game.CivBeyondSwordSave", civ4Save());

async function openTuned(page) {
  page ??= await openFord();
  await press(page, "Tune");
  await page.getByLabel("Formula of trade").fill("-3 * income");
  await settled(page);
  return page;
}

test("rule files, edits, drafts and calculator inputs outlast a reload", async () => {
  const page = await openTuned();
  await pick(page, flat);
  await page.getByRole("tab", { name: "Battles" }).click();
  await page.getByLabel("Link seconds", { exact: true }).fill("-1");
  await press(page, "Calculate");
  await page.getByLabel("Land: yours").fill("123");
  await press(page, "Galactic Civilizations II");
  await page.getByLabel("Income, row 2").fill("77");

  await reload(page);
  await shown(page, ".notice").toContain("from last time still apply: flat.json and your changes");
  await shown(page, ".standing").toMatch(/^1 Bo 40 2 Ada/);
  await press(page, "Tune");
  await page.getByRole("tab", { name: "Battles" }).click();
  await valueOf(page, "Link seconds").toBe("-1");
  await valueOf(page, "Min deaths").toBe("4");
  await press(page, "Calculate");
  await valueOf(page, "Land: yours").toBe("123");
  await press(page, "Galactic Civilizations II");
  await valueOf(page, "Income, row 2").toBe("77");
});

test("a page shares its work with itself in another tab, and with no other page", async () => {
  const page = await openFord();
  const twin = await page.context().newPage();
  await twin.goto(page.url());
  await settled(twin);
  await openTuned(page);
  await shown(twin, ".standing").toMatch(/^1 Bo 40 2 Ada/);

  await twin.goto((await openWritten(["report", fordLog, "--rules", "idle"])).url());
  await shown(twin, ".standing").toBe("1 Ada Winner 100 2 Bo 40");
});

test("a mod's XML that is dropped on one game scores a save of another", async () => {
  const xml = writeScratch("GlobalDefines.xml", definesXml(["SCORE_LAND_FACTOR", 9000]));
  const page = await openFord();
  await pick(page, xml);
  await pick(page, save);
  await shown(page, ".notice").toContain("another game, and your rules still apply: GlobalDefines.xml");
  const analysis = (...args) => warscore(["analyze", "game.CivBeyondSwordSave", "--json", ...args]).stdout;
  expect(await downloaded(page, "Analysis JSON")).toBe(analysis("--rules", xml));
  await press(page, "Go without them");
  expect(await downloaded(page, "Analysis JSON")).toBe(analysis());
});

test("tuning outlasts a restart of watch", async () => {
  const log = writeScratch("live.jsonl", toLog([goldHeader({ title: "First" }), gold(0, "a", 5)]));
  const watch = await startWatch(log);
  const page = await openPage(watch.origin);
  // The browser logs each failed connection as an error.
  page.removeAllListeners("console");
  await shown(page, "h1").toBe("First");
  await press(page, "Tune");
  await page.getByLabel("Formula of gold").fill("100 * gold");
  await press(page, "Match");
  await shown(page, ".standing").toContain("500");
  await watch.stop();
  writeScratch("live.jsonl", toLog([goldHeader({ title: "Second" }), gold(0, "a", 7)]));
  await startWatch(log, "--port", new URL(watch.origin).port);
  await shown(page, "h1").toBe("Second");
  await shown(page, ".standing").toContain("700");
});

test("an unfinished formula, the parts beside it and the director's view outlast a change of tabs", async () => {
  const page = await openFord();
  await page.keyboard.press("f");
  await press(page, "Tune");
  await page.getByLabel("Formula of trade").fill("income * (");
  await page.getByLabel("Formula of people").fill("population");
  await page.getByRole("tab", { name: "Battles" }).click();
  await press(page, "Match");
  // Ada has 40 people and an income of 20, and Bo has 20 people.
  await shown(page, ".standing").toBe("1 Ada Winner 60 2 Bo 20");
  expect(await page.getByLabel("Follow the director").isChecked()).toBe(true);
  await press(page, "Tune");
  await page.getByRole("tab", { name: "Standings" }).click();
  await valueOf(page, "Formula of trade").toBe("income * (");
  await valueOf(page, "Formula of people").toBe("population");
});

test("the director's view, a half-typed name and the turns sooner outlast a reload", async () => {
  const page = await openFord();
  await page.keyboard.press("f");
  await press(page, "Tune");
  await page.getByRole("tab", { name: "Victory cells" }).click();
  await page.getByLabel("Name of a new faction").fill("Roh");
  await press(page, "Calculate");
  await press(page, "Galactic Civilizations II");
  await page.getByLabel("Turns sooner").fill("17");

  await reload(page);
  expect(await page.getByLabel("Follow the director").isChecked()).toBe(true);
  await press(page, "Tune");
  await valueOf(page, "Name of a new faction").toBe("Roh");
  await press(page, "Calculate");
  await press(page, "Galactic Civilizations II");
  await valueOf(page, "Turns sooner").toBe("17");
});

test("undo takes back a field's keystrokes as one step, and a removed file, and redo returns them", async () => {
  const page = await openFord();
  await pick(page, flat);
  await press(page, "Tune");
  await page.getByLabel("Formula of trade").fill("");
  await page.getByLabel("Formula of trade").pressSequentially("-3 * income");
  await press(page, "Remove flat.json");
  await shown(page, ".chip").toBe("your changes");
  await press(page, "Undo");
  await shown(page, ".chip").toBe("flat.json your changes");
  await page.keyboard.press("Control+z");
  await valueOf(page, "Formula of trade").toBe("income");
  await shown(page, ".chip").toBe("flat.json");
  await press(page, "Redo");
  await shown(page, figures).toBe("Bo 1 was 2 40 Ada 2 was 1 20 −80");
});

test("a download that is asked for during a run has the new rules", async () => {
  const page = await openFord();
  await press(page, "Tune");
  await page.getByLabel("Find a setting").fill("battles.minDeaths");
  const field = await page.getByLabel("Min deaths").elementHandle();
  const button = await page.getByRole("button", { name: "Analysis JSON" }).elementHandle();
  // In one task, so that no run can end between the two.
  const typeAndClick = () =>
    page.evaluate(
      ([field, button]) => {
        field.value = "4";
        field.dispatchEvent(new Event("input"));
        button.click();
      },
      [field, button],
    );
  expect(await downloaded(page, typeAndClick)).toBe(
    warscore(["analyze", fordLog, "--json", "--set", "battles.minDeaths=4"]).stdout,
  );
});

function fillStorage() {
  for (let size = 1 << 22, key = 0; size >= 1; key++)
    try {
      localStorage.setItem(`filler ${key}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
}

test.each([
  ["off", () => Object.defineProperty(globalThis, "localStorage", { get: () => JSON.parse("refused") })],
  ["full", fillStorage],
])("with the browser's storage %s the page works, and says that work is not kept", async (_, spoil) => {
  const page = await openFord();
  await page.addInitScript(spoil);
  await reload(page);
  await shown(page, ".warnings").toBe("");
  await openTuned(page);
  await shown(page, figures).toBe("Bo 1 was 2 40 Ada 2 was 1 20 −80");
  await shown(page, "[role=alert]").toContain("will not keep your work");
});

/** Changes the stored work, and gives its text. */
const spoil = (page, from, to) =>
  page.evaluate(
    ([from, to]) => {
      sessionStorage.clear();
      const key = Object.keys(localStorage).find(
        (name) => /^warscore\.(work|tab)/.test(name) && localStorage[name].includes(from),
      );
      return (localStorage[key] = localStorage[key].replace(from, to));
    },
    [from, to],
  );

test("stored rules that cannot be used do not keep the match from being shown", async () => {
  const page = await openTuned();
  await spoil(page, "-3 * income", "-3 * *");
  await reload(page);
  await shown(page, "[role=alert]").toContain("cannot run under your rules");
  await shown(page, ".standing").toBe("1 Ada Winner 100 2 Bo 40");
  await openTuned(page);
  await shown(page, "[role=alert]").toBe("");
});

test("stored work that cannot be read is kept beside new work, until it is discarded", async () => {
  const page = await openTuned();
  const old = [];
  for (const to of ['"layers":7', "cut"]) {
    old.push(await spoil(page, '"layers":[]', to));
    await reload(page);
    await shown(page, "[role=alert]").toContain("cannot be read");
    await shown(page, ".standing").toBe("1 Ada Winner 100 2 Bo 40");
    await openTuned(page);
  }
  await reload(page);
  expect(await downloaded(page, "Download the old work")).toBe(old.join("\n"));
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Discard it");
  await shown(page, "[role=alert]").toBe("");
  await reload(page);
  await shown(page, ".standing").toMatch(/^1 Bo 40 2 Ada/);
  await shown(page, "[role=alert]").toBe("");
});

test.each([
  ["a rule file's bytes", flat, '"packed":"', '"packed":"!'],
  ["a save's figures", save, '"players":', '"seats":'],
])("stored work with %s spoiled is told as unreadable, and breaks no view", async (_, file, from, to) => {
  const page = await openFord();
  await pick(page, file);
  await spoil(page, from, to);
  await reload(page);
  for (const view of ["Tune", "Calculate"]) await press(page, view);
  await shown(page, "[role=alert]").toContain("cannot be read");
});

test("a full storage gives up no unreadable work for new work", async () => {
  const page = await openTuned();
  const old = await spoil(page, '"layers":[]', `"layers":"${"x".repeat(1000)}"`);
  await page.evaluate(fillStorage);
  await reload(page);
  await openTuned(page);
  await shown(page, "[role=alert]").toContain("will not keep your work");
  expect(await page.evaluate(() => Object.values(localStorage).filter((text) => text[0] === "{"))).toEqual([
    old,
  ]);
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Discard it");
  await shown(page, "[role=alert]").toBe("");
});

test("a save fills the calculator after a reload, though the browser keeps none of its bytes", async () => {
  const page = await openWritten(["workbench"]);
  await pick(page, save);
  await reload(page);
  await press(page, "Calculate");
  await shown(page, ".stats").toContain("Scoreboard 3,507");
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  for (const secret of ["packed", ...Object.values(SECRETS)]) expect(stored).not.toContain(secret);
});
