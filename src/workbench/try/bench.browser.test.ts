// $WARSCORE_MODS may list folders of real VictorySystem.ini and GlobalDefines files to try as well, as $PATH does.
import { readdirSync, readFileSync } from "node:fs";
import { basename, delimiter, resolve } from "node:path";
import { expect, test } from "vitest";
import { accessibilityFaults } from "../../testing/browser.js";
import { warscore, writeScratch } from "../../testing/cli.js";
import { definesXml, factionBlock } from "../../testing/rule-files.js";
import {
  fordLog,
  openFord,
  openWritten,
  PHONE,
  pick,
  press,
  reload,
  shown,
  soon,
  textOf,
} from "../../testing/workbench.js";

const INI = writeScratch(
  "VictorySystem.ini",
  `; Mine\r\nVictorySystemData default\r\n\tCellSize = 500\r\n\tScalePerLogicFrame = 0.8 ; fast\r\nEnd\r\n${factionBlock("Gondor", 200)}`,
);
const XML = writeScratch("GlobalDefinesAlt.xml", definesXml(["MY_OWN", 1], ["IDW_BASE_COMBAT_INFLUENCE", 4]));
const REAL = (process.env.WARSCORE_MODS ?? "")
  .split(delimiter)
  .filter(Boolean)
  .flatMap((folder) => readdirSync(folder).map((name) => resolve(folder, name)));
const filesWith = (own, word) =>
  [own, ...REAL.filter((file) => readFileSync(file, "latin1").includes(word))].map((file) => [
    basename(file),
    file,
  ]);

const field = (page, path) => page.locator(`[name="${path}"]`);
const verdict = (page) => shown(page, ".verdict");
const plot = (page, name) => page.getByRole("button", { name: new RegExp(`: ${name},`) });
const labelOf = (page, name) => soon(() => plot(page, name).getAttribute("aria-label"));

async function openBench(file, options = {}) {
  const page = await openWritten(["workbench"], options);
  await pick(page, file);
  return page;
}

/** It is the file that `rules edit` writes, and differs from the original in one line. */
async function expectDownload(page, file, assignment) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, `Download ${basename(file)} with your changes`),
  ]);
  const edited = readFileSync(await download.path(), "latin1");
  expect(edited).toBe(
    warscore(["rules", "edit", file, "--set", assignment, "-o", "-"], { encoding: "latin1" }).stdout,
  );
  const lines = readFileSync(file, "latin1").split("\n");
  expect(edited.split("\n").filter((line, at) => line !== lines[at])).toHaveLength(1);
}

test.each(filesWith(INI, "FactionVictoryData"))("a fight is staged under %s", async (name, file) => {
  // At 1.1 a kill, Gondor's threshold is 100 in the game's Default file, and 200 in the rest.
  const needed = /default/i.test(name) ? 91 : 182;
  const page = await openBench(file);
  await shown(page, ".bench tbody tr:first-child").toMatch(`Gondor ${needed} `);
  await press(page, "Stop the clock");
  await page.getByLabel("Kills a click").fill(String(needed - 1));
  await press(page, "Kill at 5, 5");
  await verdict(page).toBe("Nobody wins a cell.");
  await page.getByLabel("Kills a click").fill("1");
  await press(page, "Kill at 5, 5");
  await verdict(page).toBe("Gondor wins 1 cell, at 0 s.");
  expect(await page.locator(".reward").count()).toBe(1);

  await page.getByLabel("Find a setting").fill("VictoryThreshold");
  await page.locator(".rule-form").getByRole("button", { name: "Gondor", exact: true }).click();
  await field(page, "victoryCells.factions.Gondor.threshold").fill("250");
  await verdict(page).toBe("Nobody wins a cell.");
  await shown(page, ".bench tbody tr:first-child").toMatch(`Gondor ${needed} → 228 `);
  await expectDownload(page, file, "Gondor.VictoryThreshold=250");
});

test.each(filesWith(XML, ">IDW_BASE_COMBAT_INFLUENCE<"))("a plot is flipped under %s", async (name, file) => {
  // A kill takes half the base off the root of the defender's culture, which must fall from 31.6 to 22.4.
  const [moved, kills] = name.startsWith("sword-of-islam") ? [77, 8] : [123, 5];
  const page = await openBench(file);
  await plot(page, "Plot 6, 4").click();
  await labelOf(page, "Plot 6, 4").toMatch(
    `held by Defender. Culture: Attacker ${moved}, Defender ${1000 - moved}`,
  );
  for (let kill = 2; kill < kills; kill++) await plot(page, "Plot 6, 4").click();
  await verdict(page).toMatch(new RegExp(`^${kills - 1} clicks.* The border stands`));
  await plot(page, "Plot 6, 4").click();
  await labelOf(page, "Plot 6, 4").toMatch("held by Attacker");
  await verdict(page).toMatch("Attacker has gained");

  await field(page, "influence.combatBase").fill("2");
  await labelOf(page, "Plot 6, 4").toMatch("held by Defender");
  await expectDownload(page, file, "IDW_BASE_COMBAT_INFLUENCE=2");
});

test("a cell fills and fades as the clock runs, and a change plays it again", async () => {
  const page = await openBench(INI);
  await press(page, "Stop the clock");
  await page.getByLabel("Kills a click").fill("100");
  await press(page, "Kill at 5, 5");
  // 110 of the cell's 160, and 0.8 of that a frame later.
  await shown(page, ".standing").toMatch("Gondor: best cell 68% full, map score 110 of 200");
  await page.getByRole("slider").fill("0.2");
  await shown(page, ".standing").toMatch(/Gondor: best cell 5[45]% full, map score 88 of 200/);
  await press(page, "Start the clock");
  await shown(page, ".standing").toMatch("Gondor: best cell 0% full");
  await field(page, "victoryCells.scalePerFrame").fill("1");
  await shown(page, ".standing").toMatch("Gondor: best cell 68% full");
});

test("a larger cell gathers kills that smaller ones parted", async () => {
  const page = await openBench(INI, { reducedMotion: "reduce" });
  await press(page, "Kill at 1, 1");
  await press(page, "Kill at 5, 1");
  await verdict(page).toBe("Nobody wins a cell.");
  await field(page, "victoryCells.cellSize").fill("1000");
  await verdict(page).toBe("Gondor wins 1 cell, at 0 s.");
});

test("staged kills do not pass to another faction unsaid", async () => {
  const page = await openBench(INI, { reducedMotion: "reduce" });
  await press(page, "Kill at 1, 1");
  await press(page, "Remove bfme-shipped");
  await shown(page, ".bench .problem").toBe("These rules have no rohan, so its kills are played as Default.");
});

test("a city drafts militia until it falls, and only an enemy's plot is pillaged", async () => {
  const page = await openBench(XML);
  await field(page, "influence.militia").check();
  await plot(page, "City 8, 4").click();
  await verdict(page).toMatch("The city resists, and drafts militia at 25% health.");
  await plot(page, "City 8, 4").click();
  await verdict(page).toMatch("The city falls.");
  await labelOf(page, "City 8, 4").toMatch("held by Attacker");

  await press(page, "Clear");
  await page.getByLabel("What a click does").selectOption("pillage");
  await plot(page, "Plot 6, 4").click();
  await verdict(page).toMatch("The last moved 63 culture.");
  await plot(page, "Plot 5, 4").click();
  await verdict(page).toMatch("The last moved nothing.");
});

test("the map stays under the pointer, and what is staged can be undone and outlasts a reload", async () => {
  const page = await openBench(XML);
  const before = await plot(page, "Plot 6, 4").boundingBox();
  for (let kill = 0; kill < 3; kill++) await plot(page, "Plot 6, 4").click();
  expect(await plot(page, "Plot 6, 4").boundingBox()).toEqual(before);
  await press(page, "Undo");
  await reload(page);
  await verdict(page).toMatch(/^2 clicks\./);
});

test("a number out of range is named, with what is allowed, and gives no figures", async () => {
  const page = await openBench(INI);
  await page.getByLabel("Own losses").fill("-1");
  await shown(page, ".bench .problem").toBe("Own losses is -1; give a whole number from 0 to 1000000.");
  expect(await textOf(page, ".bench table")).toBe("");
});

test("a match takes the place of the bench, under its own rules, and the bench is one click away", async () => {
  const page = await openBench(INI);
  await shown(page, ".chip").toBe("bfme-shipped VictorySystem.ini");
  await pick(page, fordLog);
  await shown(page, "[aria-current=page]").toBe("Match");
  await press(page, "Tune");
  await shown(page, ".chip").toBe("VictorySystem.ini");

  const report = await openFord();
  await press(report, "Tune");
  await report.getByRole("tab", { name: "Victory cells" }).click();
  await press(report, "Stage a fight");
  await shown(report, ".bench tbody").toBe("Default 5 1 1");
});

test.each([
  ["fight", INI],
  ["border", XML],
])("a %s is staged by keyboard, and fits a phone", async (_, file) => {
  const page = await openBench(file, PHONE);
  await page.locator('.spots [tabindex="0"]').focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await verdict(page).toMatch(/^(Nobody wins|1 click)/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  expect(await accessibilityFaults(page)).toEqual([]);
});
