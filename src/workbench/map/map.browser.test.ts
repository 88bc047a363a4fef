import { expect, test } from "vitest";
import { accessibilityFaults } from "../../testing/browser.js";
import { gold, goldHeader } from "../../testing/watching.js";
import { openLog, PHONE, pictureOf, press, settled, shown, soon } from "../../testing/workbench.js";

/** Where a layer changes the map: the share of its pixels, and the rightmost as a share of its height from its middle. */
async function inkOf(page, layer) {
  const keep = async () => {
    await pictureOf(page);
    return page
      .locator(".map canvas")
      .evaluateHandle((canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height));
  };
  const drawn = await keep();
  await page.getByText("Layers", { exact: true }).click();
  await page.getByLabel(layer).uncheck();
  return page.evaluate(
    ([{ data, width, height }, other]) => {
      const without = new Uint32Array(other.data.buffer);
      const columns = [...new Uint32Array(data.buffer).entries()].flatMap(([index, pixel]) =>
        pixel === without[index] ? [] : index % width,
      );
      const right = columns.reduce((most, column) => Math.max(most, column), 0);
      return { share: columns.length / without.length, right: (right - width / 2) / height };
    },
    [drawn, await keep()],
  );
}

test("a hundred victories at once leave the map to be seen", async () => {
  const deaths = Array.from({ length: 100 }, (_, cell) => ({
    t: 10,
    type: "death",
    at: [10 + 20 * (cell % 10), 10 + 20 * Math.floor(cell / 10)],
    owner: "b",
    killer: { player: "a" },
  }));
  const rules = { victoryCells: { cellSize: 20, cellUnit: "map", threshold: 0.5 } };
  const page = await openLog("rout", [
    goldHeader({ map: { width: 200, height: 200 }, rules }),
    ...deaths,
    gold(12, "a", 1),
  ]);
  const { share } = await inkOf(page, "Victory circles");
  expect(share).toBeGreaterThan(0);
  expect(share).toBeLessThan(0.03);
});

test("a front ends where the drawn ground does", async () => {
  const rows = (from, to) => Array.from({ length: 16 * (to - from) }, (_, index) => 16 * from + index);
  const hold = (t, player, indices) => ({ t, type: "territory", player, indices });
  const page = await openLog("framed", [
    goldHeader({ map: { width: 16, height: 8, frame: [0, 0, 8, 8] } }),
    hold(0, "a", rows(0, 3)),
    hold(0, "b", rows(3, 8)),
    hold(5, "a", rows(3, 4)),
    gold(6, "a", 1),
  ]);
  // The square frame fills the map's height, but for a margin of 1% on each side.
  expect((await inkOf(page, "Fronts")).right).toBeCloseTo(0.49, 2);
});

const army = (t, value, more = {}) => ({
  t,
  type: "forces",
  player: "a",
  groups: [{ at: [48, 32], value, units: 100 }],
  ...more,
});
const STILL = { reducedMotion: "reduce" };

test("an army is drawn where it stands, with an area that follows its worth", async () => {
  const inks = [];
  for (const value of [8000, 2000]) {
    const lines = [goldHeader(), army(0, 8000), army(10, value), gold(60, "a", 1)];
    inks.push(await inkOf(await openLog(`army-${value}`, lines, STILL), "Armies"));
  }
  // Its middle is a quarter of the map's side from the map's, and a full radius is 0.065. The map is 0.98 high.
  expect(inks[0].right).toBeCloseTo(0.98 * (0.25 + 0.065), 2);
  // A rim adds a little to each.
  expect(inks[0].share / inks[1].share).toBeCloseTo(4, 0);
});

test("estimated places are called so, on the page and to a screen reader, while they are drawn", async () => {
  const lines = [goldHeader(), army(0, 50), army(30, 50, { estimated: true }), gold(60, "a", 1)];
  const page = await openLog("estimated", lines);
  const labelled = page.getByRole("img", { name: "Army positions are estimates" });
  await shown(page, ".map-note").toBe("Army positions are estimates");
  expect(await labelled.count()).toBe(1);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole("slider", { name: "Time" }).fill("20");
  await shown(page, ".map-note").toBe("");
  expect(await labelled.count()).toBe(0);
});

test("a building stands from when it is built until it is removed", async () => {
  const site = (t, change) => ({ t, type: "site", change, site: "s", at: [9, 9], player: "a" });
  const page = await openLog("mill", [
    goldHeader(),
    site(10, "built"),
    site(30, "removed"),
    gold(60, "a", 1),
  ]);
  const pictures = [];
  for (const t of ["5", "20", "50"]) {
    await page.getByRole("slider", { name: "Time" }).fill(t);
    pictures.push(await pictureOf(page));
  }
  expect(pictures.map((picture) => picture === pictures[0])).toEqual([true, false, true]);
});

test.each([
  ["a desk", { viewport: { width: 1300, height: 900 } }],
  ["a phone", PHONE],
])("on %s, the canvas has the shape of an upright map", async (_, options) => {
  const header = goldHeader({ map: { width: 200, height: 200, frame: [10, 10, 100, 110] } });
  const page = await openLog("upright", [header, gold(60, "a", 1)], options);
  const { width, height } = await page.locator(".map canvas").boundingBox();
  expect(width / height).toBeCloseTo(0.9, 1);
});

const CAST = [
  goldHeader(),
  { t: 0, type: "unit", change: "appeared", unit: "h", name: "Hector", player: "b", at: [5, 32] },
  ...Array.from({ length: 9 }, (_, n) => ({
    t: 1,
    type: "city",
    change: "founded",
    city: `c${n}`,
    name: "Fort",
    player: "a",
    at: [58, 4 + 6 * n],
  })),
  gold(600, "a", 1),
];

test("the director follows a pinned character, through a look at another view, until it is unpinned", async () => {
  const page = await openLog("cast", CAST);
  await page.getByRole("slider", { name: "Time" }).fill("500");
  await shown(page, ".caption").toBe("");
  await page.getByLabel("Pin", { exact: true }).click();
  await page.getByRole("checkbox", { name: "Hector" }).check();
  await shown(page, ".caption").toBe("Following Hector");
  expect(await page.getByLabel("Follow the director").isChecked()).toBe(true);
  expect(await accessibilityFaults(page)).toEqual([]);

  await press(page, "Tune");
  await page.getByLabel("Add a preset").selectOption("idw");
  await settled(page);
  await press(page, "Match");
  await shown(page, ".caption").toBe("Following Hector");
  await page.getByLabel("Pin 1", { exact: true }).click();
  await page.getByRole("checkbox", { name: "Hector" }).uncheck();
  await shown(page, ".caption").toBe("");
});

test("a pin says that it is there, and why if its hero is not", async () => {
  const hector = (t, change) => ({
    t,
    type: "unit",
    change,
    unit: "h",
    name: "Hector",
    player: "b",
    at: [5, 32],
  });
  const page = await openLog("mortal", [
    goldHeader(),
    hector(20, "appeared"),
    hector(70, "removed"),
    gold(600, "a", 1),
  ]);
  await page.getByLabel("Pin", { exact: true }).click();
  await shown(page, ".characters label").toBe("Hector Bo, gone since 1:10");
  await page.getByRole("checkbox", { name: "Hector" }).check();
  for (const [t, said] of [
    ["600", ", gone since 1:10"],
    ["19", ", not here yet"],
    ["20", ""],
  ]) {
    await page.getByRole("slider", { name: "Time" }).fill(t);
    await shown(page, ".map [aria-live]").toBe(`Pinned Hector${said}`);
  }
  await page.getByRole("button", { name: "Unpin Hector" }).click();
  await shown(page, ".map [aria-live]").toBe("");
});

/** The red, green and blue of the map so many pixels from its middle. */
async function colorAt(page, dx, dy) {
  await pictureOf(page);
  return page
    .locator(".map canvas")
    .evaluate(
      (canvas, [x, y]) =>
        [
          ...canvas.getContext("2d").getImageData(canvas.width / 2 + x, canvas.height / 2 + y, 1, 1).data,
        ].slice(0, 3),
      [dx, dy],
    );
}

test("a pinned hero is marked over the army that it marches in", async () => {
  const lines = [
    goldHeader(),
    { t: 0, type: "unit", change: "appeared", unit: "h", name: "Hector", player: "b", at: [32, 32] },
    { t: 0, type: "forces", player: "b", groups: [{ at: [32, 32], value: 900, units: 90 }] },
    gold(60, "a", 1),
  ];
  const page = await openLog("marching", lines, { reducedMotion: "reduce" });
  await page.getByLabel("Pin", { exact: true }).click();
  await page.getByRole("checkbox", { name: "Hector" }).check();
  await settled(page);
  // The light theme's ink, on the stem of its name.
  expect(await colorAt(page, 0, -10)).toEqual([0x1c, 0x1f, 0x24]);
});

test("a war that is chosen fills the map, and only its sides keep their colours", async () => {
  const players = [
    ["Ada", "#ff0000"],
    ["Bo", "#0000ff"],
    ["Cy", "#008000"],
  ].map(([id, color]) => ({ id, color }));
  const block = (left, top, width, height) =>
    Array.from({ length: width * height }, (_, n) => 64 * (top + Math.floor(n / width)) + left + (n % width));
  const hold = (player, indices) => ({ t: 0, type: "territory", player, indices });
  const [ada, bo] = [block(4, 4, 8, 8), block(12, 4, 8, 8)];
  const rest = block(0, 0, 64, 64).filter((plot) => !ada.includes(plot) && !bo.includes(plot));
  const lines = [
    goldHeader({ players }),
    ...[hold("Ada", ada), hold("Bo", bo), hold("Cy", rest)],
    { t: 30, type: "death", owner: "Bo", value: 9, killer: { player: "Ada" } },
    { t: 300, type: "end" },
  ];
  const page = await openLog("corner", lines, { reducedMotion: "reduce" });
  const tints = async () => {
    const found = [];
    for (const [dx, dy] of [
      [-120, 40],
      [120, 40],
      [0, 250],
    ]) {
      const rgb = await colorAt(page, dx, dy);
      const most = Math.max(...rgb);
      found.push(most - Math.min(...rgb) < 12 ? "grey" : ["red", "green", "blue"][rgb.indexOf(most)]);
    }
    return found;
  };
  expect(await tints()).toEqual(["green", "green", "green"]);
  await page.getByRole("tab", { name: "Wars" }).click();
  await press(page, /Ada got the better of Bo/);
  await shown(page, ".map [aria-live]").toBe("Ada vs Bo");
  await shown(page, ".clock strong").toBe("0:30");
  expect(await tints()).toEqual(["red", "blue", "grey"]);
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, "Show everyone");
  await soon(tints).toEqual(["green", "green", "green"]);
});

test("namesakes are numbered and can be sought, in a menu that fits a phone", async () => {
  const page = await openLog("cast", CAST, PHONE);
  await page.getByLabel("Pin", { exact: true }).click();
  await page.getByLabel("Find a unit or a city").fill("fort 9");
  await shown(page, ".characters label").toBe("Fort 9 Ada");
  for (const part of await page.locator(".map-tools > *, .menu-list").all()) {
    const { x, width } = await part.boundingBox();
    expect([x > 0, x + width < 390]).toEqual([true, true]);
  }
});

test("a city bears the name that it had at the playhead", async () => {
  const city = (t, name) => ({
    t,
    type: "city",
    change: "founded",
    city: "c",
    name,
    player: "a",
    at: [9, 9],
  });
  const pictures = [];
  for (const later of ["Byzantium", "Constantinople"]) {
    const lines = [goldHeader(), city(0, "Byzantium"), city(50, later), gold(60, "a", 1)];
    const page = await openLog(later, lines);
    const atEnd = await pictureOf(page);
    await page.getByRole("slider", { name: "Time" }).fill("20");
    pictures.push([await pictureOf(page), atEnd]);
  }
  expect(pictures[0].map((picture, index) => picture === pictures[1][index])).toEqual([true, false]);
});
