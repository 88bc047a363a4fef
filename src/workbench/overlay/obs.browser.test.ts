import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { findChromium } from "../../testing/browser.js";
import { toLog, writeScratch } from "../../testing/cli.js";
import { eventually, gold, goldHeader, startWatch } from "../../testing/watching.js";

const textsOf = (page, selector) => eventually(() => page.locator(selector).allTextContents());
const watch = (title, ...args) =>
  startWatch(writeScratch(`${title}.jsonl`, toLog([goldHeader({ title }), gold(0, "a", 1)])), ...args);

/** As obs-browser does: the file is at http://absolute/, WebSockets may reach this machine, and each page gets the Custom CSS. */
async function openInObs(path, css) {
  const args = ["--disable-background-networking", "--disable-features=LocalNetworkAccessChecksWebSockets"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.route("http://absolute/**", (route) => route.fulfill({ path }));
  page.on("load", () => page.evaluate(addStyle, css).catch(() => undefined));
  await page.goto("http://absolute/C:/warscore/obs.html");
  return page;
}

function addStyle(textContent) {
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
}

test("the local page is clear until watch starts, passes on the options, and outlasts a restart", async () => {
  const earlier = await watch("Earlier");
  await eventually(() => earlier.stderr).toContain("--overlay");
  const [, path, css] = /instead\n {2}(.*)\n.*\n {2}(.*)/.exec(earlier.stderr);
  const port = ["--port", new URL(earlier.origin).port];
  await earlier.stop();

  const page = await openInObs(path, `${css.replace('/overlay"', '/overlay?rows=1"')} :root { --ink: red }`);
  for (let tries = 0; tries < 2; tries++) await page.waitForEvent("websocket");
  const clear = await page.screenshot({ omitBackground: true });
  const first = await watch("First", ...port);
  await page.waitForURL(`${first.origin}/overlay?rows=1`);
  await textsOf(page, "h1, .name, .more").toEqual(["First", "Ada", "and 1 more"]);
  await eventually(() => page.evaluate(() => getComputedStyle(document.body).color)).toBe("rgb(255, 0, 0)");

  await first.stop();
  await watch("Second", ...port);
  await textsOf(page, "h1").toEqual(["Second"]);
  await page.goto("about:blank");
  expect(clear).toEqual(await page.screenshot({ omitBackground: true }));
});

test("what is no overlay's address is named on the page", async () => {
  const page = await openInObs("dist/obs.html", ':root { --overlay: "rows=6" }');
  await textsOf(page, ".note").toEqual([expect.stringContaining('such as "?rows=6"')]);
});
