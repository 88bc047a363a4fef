import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { accessibilityFaults, openPage } from "../../testing/browser.js";
import { toLog, writeScratch } from "../../testing/cli.js";
import { eventually, gold, goldHeader, startWatch } from "../../testing/watching.js";

const textsOf = (page, selector) => eventually(() => page.locator(selector).allTextContents());

/** Two hours, in which Ada's gold is the minute. */
function cued(...args) {
  const minutes = Array.from({ length: 121 }, (_, minute) => gold(60 * minute, "a", minute));
  const file = writeScratch("replay.jsonl", toLog([goldHeader(), ...minutes]));
  return startWatch(file, "--cue", "--rules", "broadcast", ...args);
}

test("the caster starts, pauses, jumps and nudges the overlay, which has no delay", async () => {
  const { origin, caster } = await cued();
  const [page, overlay] = [await openPage(caster), await openPage(`${origin}/overlay`)];
  const press = (name) =>
    page.getByRole("region", { name: "Broadcast" }).getByRole("button", { name }).click();
  const jump = async (time) => (await page.getByLabel("Game time to jump to").fill(time), press("Jump"));
  const onAir = () => textsOf(overlay, "time, .standings li:first-child .score");
  await textsOf(page, ".live-badge, .air-time, .delay").toEqual([
    "Paused",
    "0:00",
    "The overlay has no delay.",
  ]);
  expect(page.url()).toBe(`${origin}/`);

  await jump("12:00");
  await onAir().toEqual(["12:00", "12"]);
  await press("−1 s");
  await onAir().toEqual(["11:59", "11"]);
  await eventually(() => page.getByRole("tabpanel").first().innerText()).toMatch(/Ada\s+11\b/);
  await page.reload();
  await press("+1 s");
  await onAir().toEqual(["12:00", "12"]);
  await page.getByLabel("Speed on air").selectOption("2");
  await press("Play");
  await textsOf(overlay, "time").not.toEqual(["12:00"]);
  await press("Pause");
  await textsOf(page, ".live-badge").toEqual(["Paused"]);
  await textsOf(overlay, "time").toEqual([await page.locator(".air-time").textContent()]);
  expect(await page.getByLabel("Speed on air").inputValue()).toBe("2");
  await press("Cue");
  await onAir().toEqual(["0:00", "0"]);
  expect(await accessibilityFaults(page)).toEqual([]);

  // The browser logs a refusal as an error.
  page.removeAllListeners("console");
  await jump("3:00:00");
  await textsOf(page, ".live-bar [role=alert]").toEqual(["The match is over by then."]);
  await page.getByLabel("Game time to jump to").fill("3:00");
  await textsOf(page, ".live-bar [role=alert]").toEqual([]);
});

test("without spoilers, a page that joins late starts at the start, and follows a step back once it is live", async () => {
  const { origin, caster } = await cued();
  const desk = await openPage(caster);
  await desk.getByLabel("Game time to jump to").fill("12:00");
  await desk.getByRole("button", { name: "Jump" }).click();
  await textsOf(desk, ".clock").toEqual(["12:00"]);
  const page = await openPage(origin, { hash: "#no-spoilers" });
  await textsOf(page, ".post h2").toEqual([expect.stringContaining("Only as far as you have watched")]);
  await textsOf(page, ".clock").toEqual(["0:00"]);
  await page.getByRole("button", { name: "Live", exact: true }).click();
  await textsOf(page, ".clock").toEqual(["12:00"]);
  await desk.getByRole("button", { name: "−1 s" }).click();
  await textsOf(page, ".clock").toEqual([expect.stringMatching(/^11:/)]);
});

test("the transport's errors go when the server is back, and when its new address is opened", async () => {
  const first = await cued();
  const page = await openPage(first.caster);
  const nudge = () => page.getByRole("button", { name: "+1 s" }).click();
  const errors = () => textsOf(page, ".live-bar [role=alert]");
  await textsOf(page, ".air-time").toEqual(["0:00"]);
  page.removeAllListeners("console");
  await first.stop();
  await textsOf(page, ".live-badge").toEqual(["Reconnecting"]);
  await nudge();
  await errors().toEqual([expect.stringContaining("does not answer")]);
  const { caster } = await cued("--port", new URL(first.origin).port);
  await errors().toEqual([]);
  await nudge();
  await errors().toEqual([expect.stringContaining("caster's address")]);
  await page.goto(caster);
  await errors().toEqual([]);
});

test("a viewer's page has the clock and no controls, until the caster's address is opened in it", async () => {
  const { origin, caster } = await cued();
  const page = await openPage(origin, { viewport: { width: 390, height: 800 } });
  await textsOf(page, ".air-time").toEqual(["0:00"]);
  expect(await page.locator(".live-bar button").count()).toBe(0);
  await page.goto(caster);
  await page.getByRole("button", { name: "+1 s" }).click();
  await textsOf(page, ".air-time").toEqual(["0:01"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("another site in the caster's browser cannot work the transport, even with the key", async () => {
  const { origin, caster } = await cued();
  const site = createServer((_, response) => response.end("Another site"));
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => site.close().closeAllConnections());
  const page = await openPage(caster);
  const other = await page.context().newPage();
  await other.goto(`http://127.0.0.1:${site.address().port}`);
  const key = new URL(caster).hash.replace("#caster=", "");
  const ask = ([url, key, mode]) =>
    fetch(url, { method: "POST", mode, headers: { authorization: `Bearer ${key}` } }).then(
      ({ type }) => type,
      () => "blocked",
    );
  const url = `${origin}/transport?jump=5:00`;
  expect(await other.evaluate(ask, [url, key, "cors"])).toBe("blocked");
  expect(await other.evaluate(ask, [url, key, "no-cors"])).toBe("opaque");
  await page.getByRole("button", { name: "+1 s" }).click();
  await textsOf(page, ".air-time").toEqual(["0:01"]);
});

test("the caster chooses among a log's matches, and stays on the page that was open", async () => {
  const lines = ["First", "Second"].flatMap((title) => [goldHeader({ title }), gold(9, "a", 1)]);
  const { origin, caster } = await startWatch(writeScratch("series.jsonl", toLog(lines)), "--cue");
  const [page, overlay] = [await openPage(caster), await openPage(`${origin}/overlay`)];
  await textsOf(page, "h1").toEqual(["First"]);
  await page.getByRole("button", { name: "Calculate" }).click();
  await page.getByLabel("Match on air").selectOption({ label: "Match 2 of 2" });
  await textsOf(overlay, "h1").toEqual(["Second"]);
  await eventually(() => page.title()).toBe("Second · warscore");
  await textsOf(page, "h1").toEqual(["Civilization IV"]);
});
