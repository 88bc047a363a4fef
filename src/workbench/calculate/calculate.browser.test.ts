import { expect, test } from "vitest";
import { civ4Map } from "../../testing/civ4-map.js";
import { civ4Save } from "../../testing/civ4-save.js";
import { warscore, writeScratch } from "../../testing/cli.js";
import { openWritten, pick, press, shown } from "../../testing/workbench.js";

const stat = (label) => `.stat:has(dt:text-is("${label}")) .stat-figure`;
const grouped = (number) => number.toLocaleString("en");

test("a save's report fills the Civ4 calculator for each player, as the command line does", async () => {
  const save = writeScratch("game.CivBeyondSwordSave", civ4Save());
  const page = await openWritten(["report", save]);
  await press(page, "Calculate");
  await shown(page, stat("Scoreboard")).toBe("3,507");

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
  await shown(page, ".answer").toContain("land is -2");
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
