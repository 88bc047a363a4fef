import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, afterEach, expect } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The first of these that is on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error(`This test needs ${names[0]} on the PATH. .ci/run names its package.`);
  return found;
}

export const findChromium = () => process.env.CHROMIUM ?? findProgram(...NAMES);

let browser;
const opened = [];

/**
 * Opens a file, or an address that the test itself serves, in a window of its own. The test fails if the page
 * throws, logs an error (as it does when its security policy is broken) or asks for anything elsewhere.
 */
export async function openPage(place, { hash = "", ...options } = {}) {
  browser ??= await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking", "--disable-component-update"],
  });
  const url = /^http:/.test(place) ? new URL(place) : pathToFileURL(place);
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
  const page = await context.newPage();
  const faults = [];
  opened.push({ context, faults });
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.route(
    (asked) => /^https?:/.test(asked.protocol) && asked.origin !== url.origin,
    (route) => (faults.push(`request to ${route.request().url()}`), route.abort()),
  );
  await page.goto(url.href + hash);
  return page;
}

/** What axe-core finds wrong with the page as it stands, one line for each element. */
export async function accessibilityFaults(page) {
  const { default: axe } = await import("axe-core");
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

afterEach(async () => {
  const closing = opened.splice(0);
  for (const { context } of closing) await context.close();
  expect(closing.flatMap(({ faults }) => faults)).toEqual([]);
});
afterAll(() => browser?.close());
