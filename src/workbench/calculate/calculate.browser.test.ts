import { expect, test } from "vitest";
import { formatNumber } from "../../export/text.js";
import { civ4Map } from "../../testing/civ4-map.js";
import { civ4Save } from "../../testing/civ4-save.js";
import { warscore, writeScratch } from "../../testing/cli.js";
import { definesXml } from "../../testing/rule-files.js";
import { openWritten, pick, press, reload, shown, textOf, valueOf } from "../../testing/workbench.js";
import { EXAMPLE } from "./milestones.js";

const stat = (label) => `.stat:has(dt:text-is("${label}")) .stat-figure`;
const grouped = (number) => number.toLocaleString("en");

test("a save's report fills the Civ4 calculator for each player, as the command line does", async () => {
  const save = writeScratch("game.CivBeyondSwordSave", civ4Save());
  const page = await openWritten(["report", save]);
  await press(page, "Calculate");
  await shown(page, stat("Scoreboard")).toBe("3,507");
  await shown(page, ".stats").toContain("Best turn to win – Fill in what you gain a turn");

  const { win, plan } = JSON.parse(warscore(["civ4", save, "--json", "--growth", "tech=3"]).stdout);
  await page.getByLabel("Technology: gain a turn").fill("3");
  await shown(page, ".legend").toBe("With these gains Standing still");
  await shown(page, stat("A win now")).toBe(grouped(win.total));
  await shown(page, stat("Best turn to win")).toBe(String(plan.best.turn));

  await page.getByLabel("Player", { exact: true }).selectOption({ label: "Mansa Musa" });
  await shown(page, stat("Scoreboard")).toBe("755");
});

test("a map gives the maxima, and the rest is typed", async () => {
  const page = await openWritten(["workbench"]);
  await pick(
    page,
    writeScratch("isle.CivBeyondSwordWBSave", civ4Map(["~~~~~~", "~gggg~", "~gggg~", "~~~~~~"])),
  );
  await shown(page, ".answer").toBe("Fill in your population, your land, your technology and your wonders.");
  expect(await page.getByLabel("Land: maximum").inputValue()).toBe("8");
  const yours = { Population: 0, Land: 2, Technology: 167, Wonders: 31 };
  for (const [name, value] of Object.entries(yours))
    await page.getByLabel(`${name}: yours`).fill(String(value));
  // A quarter of 2000, half of 2000 and a tenth of 1000.
  await shown(page, stat("Scoreboard")).toBe("1,600");
  await page.getByLabel("Land: yours").fill("-2");
  await shown(page, ".answer").toContain("“Land: yours” is -2");
});

test("a table of curves fills the GalCiv II calculator, and the slider brings them sooner", async () => {
  const curves = "turn,population,income,military,research\n1,360,0,0,0\n2,720,0,0,0\n3,1080,0,0,0\n";
  const page = await openWritten(["report", writeScratch("curves.csv", curves)]);
  await press(page, "Calculate");
  // 360 / 1 + 720 / 4 + 1080 / 9, and a turn sooner 720 / 1 + 1080 / 4, and then 1080 / 9 more.
  await shown(page, stat("Score")).toBe("660");
  await page.getByLabel("Turns sooner").fill("0");
  await shown(page, stat("Had it come sooner")).toBe("660");
  await page.getByLabel("Turns sooner").fill("1");
  await shown(page, stat("Had it come sooner")).toBe("990");
  await shown(page, stat("And played to the same end")).toBe("1,110");
  await page.getByLabel("Victory", { exact: true }).selectOption("conquest");
  await shown(page, stat("Score")).toBe("1,320");
  expect(await page.locator("canvas:visible").count()).toBe(2);
});

test("what is typed into a calculator outlasts a look at another page", async () => {
  const page = await openWritten(["workbench"]);
  await press(page, "Calculate");
  await page.getByLabel("Land: yours").fill("123");
  await press(page, "Tune");
  await press(page, "Calculate");
  expect(await page.getByLabel("Land: yours").inputValue()).toBe("123");
});

const isle = writeScratch("isle.CivBeyondSwordWBSave", civ4Map(["~~~~~~", "~gggg~", "~gggg~", "~~~~~~"]));
const hungry = writeScratch("hungry.xml", definesXml(["FOOD_CONSUMPTION_PER_POPULATION", 4]));

test("what is typed outlasts a map and a change of rules, and the map follows the rules", async () => {
  const page = await openWritten(["workbench"]);
  await press(page, "Calculate");
  await page.getByLabel("Land: yours").fill("3");
  await page.getByLabel("Land: maximum").fill("5");
  await pick(page, isle);
  const maximum = (...args) =>
    String(JSON.parse(warscore(["civ4", isle, "--json", ...args]).stdout).max.population);
  expect(maximum("--rules", hungry)).not.toBe(maximum());
  await valueOf(page, "Population: maximum").toBe(maximum());
  await reload(page);
  await pick(page, hungry);
  await press(page, "Calculate");
  await valueOf(page, "Population: maximum").toBe(maximum("--rules", hungry));
  await valueOf(page, "Land: maximum").toBe("5");
  await shown(page, ".inputs .warnings").toContain("“Land: maximum”");
  await press(page, "Use the file’s values");
  await valueOf(page, "Land: maximum").toBe("8");
  await valueOf(page, "Land: yours").toBe("3");
});

test("a save shows its own figures, and those that were typed come back when it is put away", async () => {
  const page = await openWritten(["workbench"]);
  await press(page, "Calculate");
  await page.getByLabel("Land: yours").fill("3");
  await pick(page, writeScratch("game.CivBeyondSwordSave", civ4Save()));
  await shown(page, stat("Scoreboard")).toBe("3,507");
  await press(page, "Put the file away");
  await valueOf(page, "Land: yours").toBe("3");
});

test("rows score the same typed, dropped and on the command line", async () => {
  const rows = EXAMPLE.map((row) => Object.values(row).join(","));
  const table = writeScratch("four.csv", [Object.keys(EXAMPLE[0]).join(","), ...rows].join("\n"));
  const { total } = JSON.parse(warscore(["galciv2", table, "--json"]).stdout);
  const page = await openWritten(["workbench"]);
  await press(page, "Calculate");
  await press(page, "Galactic Civilizations II");
  await shown(page, stat("Score")).toBe(formatNumber(total));
  await page.getByLabel("Between the turns given").selectOption("straight");
  await shown(page, stat("Score")).not.toBe(formatNumber(total));
  const straight = await textOf(page, stat("Score"));
  await pick(page, table);
  await shown(page, ".inputs").toContain("Filled from four.csv");
  await shown(page, stat("Score")).toBe(straight);
  await page.getByLabel("Between the turns given").selectOption("level");
  await shown(page, stat("Score")).toBe(formatNumber(total));
});

test.each([
  ["some columns", "turn,income,pop\n1,5,9\n9,7,9\n"],
  ["every column", "turn,gold\n1,5\n"],
  ["a turn above 0", "turn,population,income,military,research\n0,1,1,1,1\n2,1,1,1,1\n"],
])("a table that lacks %s gets the command line's words", async (_, text) => {
  const table = writeScratch("lacking.csv", text);
  const said = [...warscore(["galciv2", table]).stderr.matchAll(/(?:warning|error): (.*)/g)];
  expect(said).not.toEqual([]);
  const page = await openWritten(["workbench"]);
  await pick(page, table);
  await press(page, "Calculate");
  await press(page, "Galactic Civilizations II");
  for (const [, message] of said) await shown(page, ".warnings, .answer").toContain(message);
});

test("an idle turn that raises a win costs nothing, as the command line says", async () => {
  const page = await openWritten(["workbench"]);
  await press(page, "Calculate");
  await page.getByLabel("Turn", { exact: true }).fill("0");
  await shown(page, stat("An idle turn costs")).toBe("0");
});

test("a plan stops short of domination, and a save that is won has no plan", async () => {
  const page = await openWritten(["workbench"]);
  await pick(page, writeScratch("game.CivBeyondSwordSave", civ4Save()));
  await press(page, "Calculate");
  // 72% of 40 tiles, and then 62%.
  await shown(page, ".answer").toContain("With 3 teams, domination ends the game at 29 tiles.");
  await page.getByLabel("Teams at the start").fill("8");
  await shown(page, ".answer").toContain("one tile short, with at most 24");
  await page.getByLabel("Domination victory").selectOption("off");
  await shown(page, ".answer").toContain("Domination is off");
  await pick(page, writeScratch("won.CivBeyondSwordSave", civ4Save({ winner: 0, victory: 4, state: 1 })));
  await press(page, "Calculate");
  await shown(page, ".answer").toContain("Gandhi won a culture victory. The game is already won");
  expect(await textOf(page, ".answer")).not.toMatch(/Best turn|idle turn/);
});

test.each([1280, 900, 390])(
  "at %i pixels, the GalCiv II slider is seen in its row and moves",
  async (width) => {
    const page = await openWritten(["workbench"], { viewport: { width, height: 900 } });
    await press(page, "Calculate");
    await press(page, /Galactic/);
    const slider = page.getByRole("slider", { name: "Turns sooner" });
    await slider.click({ position: { x: 1, y: 5 } });
    expect(await slider.inputValue()).toBe("0");
    const [own, row] = [
      await slider.boundingBox(),
      await page.locator("section", { has: slider }).last().boundingBox(),
    ];
    expect(own.y).toBeGreaterThan(row.y);
    expect(own.y + own.height).toBeLessThan(row.y + row.height);
    expect(await slider.evaluate((input) => getComputedStyle(input).opacity)).toBe("1");
  },
);
