import { join } from "node:path";
import { expect, test } from "vitest";
import { accessibilityFaults, openPage } from "../../testing/browser.js";
import { scratch, toLog, warscore, writeScratch } from "../../testing/cli.js";

const NAME = `<img src=x> ${"W".repeat(60)}`;
const score = (t, player, value) => ({ t, type: "stats", player, values: { score: value } });

for (const minute of [10, 30])
  writeScratch(
    `cup/${minute}.jsonl`,
    toLog([
      {
        warscore: 1,
        playedAt: `2026-03-01T10:${minute}:00Z`,
        players: [{ id: "a", name: NAME }, { id: "Bo" }],
      },
      ...[score(0, "a", 10), score(0, "Bo", 30), score(300, "a", 90)],
      { t: 600, type: "end", winners: ["a"] },
    ]),
  );

test.each(["light", "dark"])(
  "in a %s theme, the page fits a phone and needs no script",
  async (colorScheme) => {
    warscore(["recap", "cup", "-o", "cup.html", "--workers", 1]);
    const page = await openPage(join(scratch, "cup.html"), {
      colorScheme,
      viewport: { width: 360, height: 700 },
    });
    expect(await page.locator("script, img").count()).toBe(0);
    expect(await page.locator("h3").innerText()).toContain(`${NAME} 2–0 Bo`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole("link", { name: /game 1$/ }).click();
    expect(await page.locator(":target").innerText()).toContain("10.jsonl");
  },
);
