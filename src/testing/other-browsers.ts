// Debian's Firefox and WebKitGTK, each behind the few steps that a smoke test takes. Playwright needs its own builds
// of them, so Selenium drives these: WebKit through its driver, and Firefox, whose driver Debian lacks, over BiDi.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { By, WebDriver } from "selenium-webdriver";
import BiDi from "selenium-webdriver/bidi/index.js";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { onTestFinished } from "vitest";
import { findProgram } from "./browser.js";
import { scratch } from "./cli.js";
import { eventually } from "./watching.js";

const HOST = "127.0.0.1";
const PICKER = "input[type=file]";

/** For the length of one test. `run` gives the value of an expression in the page. */
export async function startFirefox() {
  const profile = mkdtempSync(join(scratch, "profile-"));
  // Otherwise it looks for its maker's servers.
  writeFileSync(join(profile, "user.js"), 'user_pref("network.dns.disabled", true);');
  const output = start("firefox-esr", ["--headless", "--remote-debugging-port=0", "--profile", profile]);
  await eventually(output).toMatch(/ws:\S+\n/);
  const bidi = new BiDi(`${/ws:\S+/.exec(output())[0]}/session`);
  async function send(method, params) {
    const { result, error, message } = await bidi.send({ method, params });
    if (error || result.exceptionDetails) throw new Error(message ?? result.exceptionDetails.text);
    return result;
  }
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  const evaluate = async (expression) =>
    (await send("script.evaluate", { expression, target: { context }, awaitPromise: false })).result;
  return {
    visit: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async pick(file) {
      const { sharedId } = await evaluate(`document.querySelector("${PICKER}")`);
      await send("input.setFiles", { context, element: { sharedId }, files: [file] });
    },
    run: async (expression) => (await evaluate(expression)).value,
  };
}

/** As `startFirefox`. */
export async function startWebKit() {
  // It prints the number of a free display once that is ready.
  const screen = start("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]);
  await eventually(screen).toMatch(/^\d+\n/m);
  const port = await findFreePort(HOST);
  start("WebKitWebDriver", [`--host=${HOST}`, `--port=${port}`], {
    DISPLAY: `:${/^\d+$/m.exec(screen())[0]}`,
  });
  const server = `http://${HOST}:${port}`;
  await waitForServer(server, 30_000);
  const driver = WebDriver.createSession(new Executor(new HttpClient(server)), {});
  await driver.getSession();
  onTestFinished(() => driver.quit());
  return {
    visit: (url) => driver.get(url),
    pick: (file) => driver.findElement(By.css(PICKER)).sendKeys(file),
    run: (expression) => driver.executeScript(`return ${expression}`),
  };
}

/** Returns the way to read its output. That closes only when its children have gone too, which the test waits for. */
function start(name, args, variables = {}) {
  const env = {
    PATH: process.env.PATH,
    HOME: mkdtempSync(join(scratch, "home-")),
    // A bus that was started for it would outlive it.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    // In this locale, WebKit gives its language as "C".
    LANG: "C.UTF-8",
    ...variables,
  };
  const child = spawn(findProgram(name), args, { env });
  const closed = once(child, "close");
  onTestFinished(() => (child.kill(), closed));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (bytes) => (output += bytes));
  return () => output;
}
