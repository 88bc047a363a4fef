import fc from "fast-check";
import { expect, test } from "vitest";
import { openPage } from "../../testing/browser.js";
import { toLog, writeScratch } from "../../testing/cli.js";
import { modelOf } from "../../testing/odds.js";
import { gold, goldHeader, rout, startWatch } from "../../testing/watching.js";
import { CORNERS, PANELS } from "./options.js";

const SCREEN = { viewport: { width: 1920, height: 1080 }, reducedMotion: "reduce" };
const NAMES = [
  "WWWWWWWWWWWW",
  "Maximilianus",
  "Her Most Serene Highness the Archduchess of the Western Marches",
];

/** Plates that overlap or leave the screen, and text that leaves its plate or its row. */
function layoutFaults() {
  const faults = [];
  const holds = (a, b) =>
    Math.min(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) > -1;
  const meet = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 0;
  const plates = [...document.querySelectorAll(".plate")];
  for (const [index, plate] of plates.entries()) {
    const box = plate.getBoundingClientRect();
    if (!holds(new DOMRect(0, 0, innerWidth, innerHeight), box))
      faults.push(`${plate.className} leaves the screen`);
    for (const other of plates.slice(0, index))
      if (meet(box, other.getBoundingClientRect()))
        faults.push(`${plate.className} meets ${other.className}`);
    for (const texts = document.createTreeWalker(plate, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
      const { parentElement: parent, data } = texts.currentNode;
      const range = new Range();
      range.selectNode(texts.currentNode);
      const { left, right } = parent.getBoundingClientRect();
      const text = range.getBoundingClientRect();
      if (text.width > 0 && !(holds(box, text) && text.left > left - 1 && text.right < right + 1))
        faults.push(`"${data}" is cut`);
    }
  }
  return faults;
}

/** Five battles, a long title and a caption. */
function crowded(count, teams, names = NAMES) {
  const players = Array.from({ length: count }, (_, seat) => ({
    id: ["a", "b"][seat] ?? `p${seat}`,
    name: names[seat] ?? `Player ${seat}`,
    team: `${seat % teams}`,
  }));
  const lineups = [Array.from({ length: teams }, () => count / teams).join("v")];
  const odds = { model: modelOf({ gold: { formula: "gold", weights: [1] } }, { lineups }) };
  const header = goldHeader({ players, title: "The grand final of the winter championship, game seven" });
  const scores = players.map(({ id }, seat) => gold(0, id, 1_234_567 - seat));
  const battles = [1, 30, 60, 90, 120, 150].flatMap(rout);
  const lines = [
    { ...header, rules: { ...header.rules, odds } },
    ...scores,
    ...battles,
    gold(152, "a", 1_234_567),
  ];
  return startWatch(writeScratch("crowded.jsonl", toLog(lines)));
}

test.each([
  [
    2,
    2,
    ["", "scale=1.25", "battles=5&corner=bottom-right", "scale=4&battles=5", "panels=odds,battles,caption"],
  ],
  [30, 6, ["", "rows=20", "rows=30&caption=top", "scale=1.25", "rows=30&corner=bottom-right&battles=5"]],
  [
    100,
    10,
    ["rows=100", "rows=100&corner=top-right&caption=top&battles=5", "rows=60&scale=2&corner=nowhere"],
  ],
])(
  "with %i players in %i teams, nothing overlaps or is cut at 1920 by 1080",
  async (count, teams, queries) => {
    const { origin } = await crowded(count, teams);
    const page = await openPage(`${origin}/overlay`, SCREEN);
    for (const query of queries) {
      await page.goto(`${origin}/overlay?holdSeconds=0&${query}`);
      for (const part of [".battle", ".chances", ".caption"]) await page.waitForSelector(part);
      expect.soft(await page.evaluate(layoutFaults), query).toEqual([]);
    }
  },
);

test("nothing overlaps or is cut in any corner, at any scale and with any panels", async () => {
  const { origin } = await crowded(4, 2, [NAMES[2], "W".repeat(60)]);
  const page = await openPage(`${origin}/overlay`, SCREEN);
  const queries = fc.record({
    panels: fc.subarray([...PANELS], { minLength: 2 }),
    corner: fc.constantFrom(...CORNERS),
    caption: fc.constantFrom("top", "bottom"),
    scale: fc.constantFrom(0.5, 1, 1.5, 2, 2.5, 3, 4),
    battles: fc.integer({ min: 1, max: 5 }),
  });
  for (const query of ["scale=2&corner=bottom-left", ...fc.sample(queries, 12)]) {
    const search = new URLSearchParams(query);
    await page.goto(`${origin}/overlay?holdSeconds=0&${search}`);
    await page.waitForSelector(".plate:not(.note)");
    for (const [width, height] of [
      [1920, 1080],
      [1280, 720],
      [1080, 1920],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect.soft(await page.evaluate(layoutFaults), `${search} at ${width} by ${height}`).toEqual([]);
    }
  }
});

test("what fits is not made smaller, and its caption is in the middle", async () => {
  const { origin } = await startWatch(
    writeScratch("duel.jsonl", toLog([goldHeader(), ...rout(1), gold(3, "a", 1)])),
  );
  const page = await openPage(`${origin}/overlay?scale=1.25`, SCREEN);
  const { x, width } = await page.locator(".caption").boundingBox();
  expect(x + width / 2).toBeCloseTo(960, 0);
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).fontSize)).toBe("20px");
});
