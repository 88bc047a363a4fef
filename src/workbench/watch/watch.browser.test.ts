import { resolve } from "node:path";
import { expect, test } from "vitest";
import { openFord, openWritten, press, seek, shown, soon, textOf } from "../../testing/workbench.js";

const still = { reducedMotion: "reduce" };
const picture = (page) => page.locator(".map canvas").evaluate((canvas) => canvas.toDataURL());
const nextFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Whose colour tints the map at a share of its width, half-way down. */
const tintAt = (page, across) =>
  page.locator(".map canvas").evaluate((canvas, across) => {
    const [red, green, blue] = canvas
      .getContext("2d")
      .getImageData(across * canvas.width, canvas.height / 2, 1, 1).data;
    return green > red && green > blue ? "nobody" : red > blue ? "ada" : "bo";
  }, across);

test("playing starts a finished match again, and pausing holds it", async () => {
  const page = await openFord();
  await shown(page, ".clock").toBe("4:00 / 4:00");
  await press(page, "Play");
  await shown(page, ".clock").toMatch(/^0:(0[3-9]|[1-5]\d)/);
  await press(page, "Pause");
  const held = await textOf(page, ".clock");
  await page.waitForTimeout(600);
  expect(await textOf(page, ".clock")).toBe(held);
  await page.getByLabel("Speed").selectOption("64");
  await press(page, "Play");
  await shown(page, ".clock").toBe("4:00 / 4:00");
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
});

test("land lies on both sides of a wrapped edge, and changes hands as the playhead goes back and forth", async () => {
  const page = await openFord(still);
  await page.getByText("Layers", { exact: true }).click();
  for (const layer of ["Director’s viewport", "Cell heat"]) await page.getByLabel(layer).uncheck();
  const tints = async () => [await tintAt(page, 0.01), await tintAt(page, 0.25), await tintAt(page, 0.99)];
  await soon(tints).toEqual(["bo", "nobody", "bo"]);
  await seek(page, 145);
  await soon(tints).toEqual(["ada", "nobody", "ada"]);
  await seek(page, 155);
  await soon(tints).toEqual(["bo", "nobody", "bo"]);
  await shown(page, ".map-note").toBe("Recorded territory");

  await page.getByLabel("Territory").uncheck();
  await soon(tints).toEqual(["nobody", "nobody", "nobody"]);
});

test("the scrubber marks each battle, each change of lead and each highlight", async () => {
  const page = await openFord();
  const places = (mark) =>
    page.locator(mark).evaluateAll((marks) => marks.map(({ style }) => Math.round(parseFloat(style.left))));
  expect((await places(".battle-mark")).sort((a, b) => a - b)).toEqual([13, 22, 50, 75]);
  expect(await places(".lead-mark")).toHaveLength(2);
  const highlights = Number(await page.locator("#tab-highlights .count").textContent());
  expect(await places(".highlight-mark")).toHaveLength(highlights);
});

test("dragging the map takes the camera, and letting go hands it back", async () => {
  const page = await openFord(still);
  await seek(page, 53);
  await shown(page, ".caption").toMatch(/Ada|Bo/);
  await nextFrames(page);
  const whole = await picture(page);
  await page.getByLabel("Follow the director").check();
  await soon(async () => (await picture(page)) === whole).toBe(false);
  const directed = await picture(page);

  await page.mouse.move(400, 400);
  await page.mouse.down();
  await page.mouse.move(520, 350, { steps: 3 });
  await shown(page, ".caption").toContain("You have the camera");
  await soon(async () => (await picture(page)) === directed).toBe(false);
  await page.mouse.up();
  await soon(async () => (await picture(page)) === directed).toBe(true);
});

test("the reel plays alone, in real time, through the director's camera", async () => {
  const page = await openFord();
  await press(page, "Play highlights");
  await page.getByRole("button", { name: /^Clip 1 of/ }).waitFor();
  expect(await page.getByLabel("Follow the director").isChecked()).toBe(true);
  expect(await page.getByLabel("Speed").inputValue()).toBe("1");
  await page.getByLabel("Speed").selectOption("16");
  await page.getByRole("button", { name: "Play highlights" }).waitFor();
  // The last clip is the result.
  await shown(page, ".clock").toBe("4:00 / 4:00");
});

test("the keys of a video player work", async () => {
  const page = await openFord();
  await page.keyboard.press("ArrowLeft");
  await shown(page, ".clock strong").toBe("3:50");
  await page.keyboard.press("j");
  await shown(page, ".clock strong").toBe("3:00");
  await page.keyboard.press("Shift+ArrowLeft");
  await shown(page, ".clock strong").toBe("2:00");
  await page.keyboard.press("f");
  await soon(() => page.getByLabel("Follow the director").isChecked()).toBe(true);
  await page.keyboard.press(" ");
  await page.getByRole("button", { name: "Pause" }).waitFor();
});

test("a round map is drawn round, with nothing in its corners", async () => {
  const page = await openWritten(["report", resolve("mods/0ad/spectator/arena.jsonl.gz")], still);
  /** In shares of the canvas's shorter side, which the map nearly fills, from its middle. */
  const colorAt = (place) =>
    page.locator(".map canvas").evaluate((canvas, [x, y]) => {
      const side = Math.min(canvas.width, canvas.height);
      const at = [canvas.width / 2 + x * side, canvas.height / 2 + y * side];
      return canvas
        .getContext("2d")
        .getImageData(...at, 1, 1)
        .data.join();
    }, place);
  await expect
    .poll(async () => (await colorAt([0.42, -0.1])) === (await colorAt([0.499, 0.499])))
    .toBe(false);
  for (const corner of [-0.4, 0.4]) expect(await colorAt([0.4, corner])).toBe(await colorAt([0.499, 0.499]));
});
