// What a user does with the workbench, for its browser tests.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { openPage } from "./browser.js";
import { scratch, toLog, warscore, writeScratch } from "./cli.js";
import { FORD_EVENTS, FORD_HEADER } from "./ford.js";

export const fordLog = writeScratch("ford.jsonl", toLog([FORD_HEADER, ...FORD_EVENTS]));

const pages = new Map();

/** Opens the page that a command writes, once the worker has had its say. */
export async function openWritten(args, { hash = "", ...options } = {}) {
  const key = JSON.stringify(args);
  if (!pages.has(key)) {
    const out = join(scratch, `page-${pages.size}.html`);
    const { status, stderr } = warscore([...args, "-o", out]);
    if (status !== 0) throw new Error(stderr);
    pages.set(key, out);
  }
  const page = await openPage(pages.get(key), { hash, ...options });
  await settled(page);
  return page;
}

export const openFord = (options = {}) => openWritten(["report", fordLog], options);

export const settled = (page) => page.waitForSelector('main[aria-busy="false"]');

export async function pick(page, ...files) {
  await page.locator("input[type=file]").first().setInputFiles(files);
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

export const press = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" }).click();

/** Assertions that wait for their value to come. */
export const soon = (read) => expect.poll(read, { timeout: 20_000 });

/** The text of an element as it is shown, on one line. */
export const textOf = async (page, selector) =>
  (await page.locator(selector).filter({ visible: true }).allInnerTexts())
    .join(" ")
    .replace(/\s+/g, " ")
    .trim();

export const shown = (page, selector) => soon(() => textOf(page, selector));

export const valueOf = (page, label) => soon(() => page.getByLabel(label, { exact: true }).inputValue());

/** By a button's name, or by whatever a function does. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    typeof name === "function" ? name() : press(page, name),
  ]);
  return readFileSync(await download.path(), "utf8");
}

export const seek = (page, seconds) => page.getByRole("slider", { name: "Time" }).fill(String(20 * seconds));

/** Without spoilers the scrubber does not reach ahead, but the arrow keys do: ten seconds or a turn at a time. */
export async function stepOn(page, steps) {
  for (let step = 0; step < steps; step++) await page.keyboard.press("ArrowRight");
}

/** The report of a log that the test writes. */
export const openLog = (name, lines, options = {}) =>
  openWritten(["report", writeScratch(`${name}.jsonl`, toLog(lines))], options);

/** The map as it is drawn, once it has caught up with the page. */
export const pictureOf = (page) =>
  page.locator(".map canvas").evaluate(async (canvas) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });

export const PHONE = { viewport: { width: 390, height: 700 }, isMobile: true, hasTouch: true };
