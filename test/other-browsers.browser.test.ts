// The other browser tests run in Chromium. This shows that both pages work at all in the other two engines.
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { warscore, writeScratch } from "../src/testing/cli.js";
import { startFirefox, startWebKit } from "../src/testing/other-browsers.js";
import { eventually, startWatch } from "../src/testing/watching.js";
import { fordLog } from "../src/testing/workbench.js";

const textOf = (selector) =>
  [...document.querySelectorAll(selector)]
    .map(({ innerText }) => innerText)
    .join(" ")
    .replace(/\s+/g, " ")
    .trim();

/** Whether a canvas has something in Ada's red and in Bo's blue. */
function showsBothPlayers(selector) {
  const canvas = document.querySelector(selector);
  if (!canvas?.width) return false;
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const has = (strong, weak) =>
    data.some((_, at) => at % 4 === 0 && data[at + strong] > 100 + Math.max(data[at + 1], data[at + weak]));
  return has(0, 2) && has(2, 0);
}

/** WebKit's driver cannot read the console, so the page keeps its own list. */
function listenForErrors() {
  window.errors = "";
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(
      type,
      (event) => (window.errors += `${event.message ?? event.reason ?? event.violatedDirective}\n`),
    );
}

test.each([
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
])(
  "%s shows a picked match in the workbench from disk, and a served one on the overlay",
  async (_, startBrowser) => {
    const workbench = writeScratch("workbench.html", warscore(["workbench", "-o", "-"]).stdout);
    const { origin } = await startWatch(fordLog);
    const { visit, pick, run } = await startBrowser();
    const call = (script, selector = "") => run(`(${script})(${JSON.stringify(selector)})`);
    const shown = (selector) => eventually(() => call(textOf, selector));

    await visit(pathToFileURL(workbench).href);
    await call(listenForErrors);
    await shown("header .picker").toBe("Open a file");
    await pick(fordLog);
    await shown(".result").toBe("Ada beat Bo by conquest at 4:00.");
    await shown(".standing").toBe("1 Ada Winner 100 2 Bo 40");
    await eventually(() => call(showsBothPlayers, ".map canvas")).toBe(true);
    await eventually(() => call(showsBothPlayers, ".chart canvas")).toBe(true);
    expect(await run("errors")).toBe("");

    await visit(`${origin}/overlay`);
    await call(listenForErrors);
    await shown(".standings .name, .standings .score").toBe("Ada 100 Bo 40");
    await shown(".caption").toBe("Ada beat Bo by conquest at 4:00.");
    expect(await run("errors")).toBe("");

    // Silence counts only if an error would have been heard.
    await run("void setTimeout(() => null.field)");
    await eventually(() => run("errors")).not.toBe("");
  },
  120_000,
);
