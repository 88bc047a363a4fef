import { expect, test } from "vitest";
import { gold, goldHeader } from "../testing/watching.js";
import { openFord, openLog, press, seek, settled, shown, soon } from "../testing/workbench.js";

const focusOf = (page) =>
  soon(() =>
    page.evaluate(() => {
      const { activeElement: active, body } = document;
      return active === body ? "nothing" : (active.ariaLabel ?? active.innerText).replace(/\s+/g, " ");
    }),
  );

async function typeOn(control, ...keys) {
  await control.focus();
  for (const key of keys) await control.page().keyboard.press(key);
}

const button = (page, name) => page.getByRole("button", { name });
const kill = (t, owner, player) => ({ t, type: "death", owner, killer: { player } });
const players = ["Ada", "Bo", "Cy"].map((id) => ({ id }));

test("the focus stays on a player who moves up or down the standings", async () => {
  const scores = [
    gold(0, "Ada", 3),
    gold(0, "Bo", 2),
    gold(0, "Cy", 1),
    gold(55, "Cy", 9),
    gold(60, "Bo", 2),
  ];
  const page = await openLog("overtaking", [goldHeader({ players }), ...scores]);
  await typeOn(button(page, /^1 Cy/), "ArrowLeft");
  await focusOf(page).toBe("3 Cy 1");
  await page.keyboard.press("ArrowRight");
  await focusOf(page).toBe("1 Cy 9");
});

test("the focus goes with a war from one list to the other", async () => {
  const wars = [kill(10, "Bo", "Ada"), kill(200, "Cy", "Bo"), gold(400, "Ada", 1)];
  const page = await openLog("two-wars", [goldHeader({ players }), ...wars]);
  await page.getByRole("tab", { name: "Wars" }).click();
  await typeOn(button(page, /^3:20/), "Enter");
  await shown(page, "section:has(h2:text('At war now')) .time").toBe("3:20");
  await focusOf(page).toMatch(/^3:20 Bo got the better of Cy/);
});

test("the focus stays on an event while newer ones push it up the list", async () => {
  const leads = Array.from({ length: 14 }, (_, n) => gold(20 * n, n % 2 ? "a" : "b", 2 ** n));
  const page = await openLog("seesaw", [goldHeader(), ...leads, gold(300, "a", 2 ** 13)]);
  await page.getByRole("slider", { name: "Time" }).fill("210");
  await typeOn(button(page, /^3:20/), "Shift+ArrowRight");
  await button(page, /^4:20/).waitFor();
  await focusOf(page).toMatch(/^3:20/);
});

test("a button that goes hands the focus to the next control, but not after a click", async () => {
  const page = await openFord();
  await seek(page, 100);
  await typeOn(button(page, "Go to the end"), "Enter");
  await focusOf(page).toMatch(/^1 Ada/);
  await seek(page, 100);
  await press(page, "Go to the end");
  await button(page, "Go to the end").waitFor({ state: "detached" });
  await page.keyboard.press("Space");
  await button(page, "Pause").waitFor();
});

test("Escape hands the focus back to the menu", async () => {
  const page = await openFord();
  await page.getByLabel("Layers", { exact: true }).click();
  await typeOn(page.getByRole("checkbox", { name: "Deaths" }), "Escape");
  await focusOf(page).toBe("Layers");
});

test("an Undo that runs out leaves the focus on its group, and one more press redoes nothing", async () => {
  const page = await openFord();
  await press(page, "Tune");
  await page.getByLabel("Add a preset").selectOption("idw");
  await typeOn(page.getByRole("button", { name: "Undo", exact: true }), "Enter");
  await settled(page);
  await focusOf(page).not.toBe("nothing");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await focusOf(page).toBe("Add a preset");
  expect(await button(page, "Remove idw").count()).toBe(0);
});
