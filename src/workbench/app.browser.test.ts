import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { accessibilityFaults, openPage } from "../testing/browser.js";
import { civ4Save, MID_GAME } from "../testing/civ4-save.js";
import { toLog, warscore, writeScratch } from "../testing/cli.js";
import { FORD_EVENTS, FORD_HEADER } from "../testing/ford.js";
import { syntheticReplay } from "../testing/sc2-replay.js";
import { ReplayScript } from "../testing/sc2-script.js";
import {
  downloaded,
  fordLog,
  openFord,
  openWritten,
  pick,
  press,
  reload,
  shown,
  textOf,
} from "../testing/workbench.js";
import { zipOf } from "../testing/zip.js";

const FILES = {
  "replay.SC2Replay": () => syntheticReplay(),
  "save.CivBeyondSwordSave": () => civ4Save(),
  "table.csv": () => "turn,player,gold,land\n1,Zoë,3,0.1\n1,Bo,5,2\n7,Zoë,12,9\n",
  "cut-short.jsonl": () =>
    `${toLog([FORD_HEADER, { t: 0, type: "comet" }, ...FORD_EVENTS.slice(0, -1)])}{"t":47`,
};

test.each(Object.keys(FILES))(
  "the analysis of %s is the command line's, byte for byte, in a report and picked",
  async (name) => {
    const file = writeScratch(name, FILES[name]());
    const rules = ["--rules", "broadcast", "--set", "battles.minDeaths=2"];
    const report = await openWritten(["report", file, ...rules]);
    // A report holds no unknown event to warn of.
    expect(await downloaded(report, "Analysis JSON")).toBe(
      warscore(["analyze", name, "--json", ...rules]).stdout.replace(/,\{[^{]*"unknown-event"[^}]*\}/, ""),
    );

    expect(await report.content()).not.toContain(dirname(file));

    const empty = await openWritten(["workbench"]);
    await pick(empty, file);
    expect(await downloaded(empty, "Analysis JSON")).toBe(warscore(["analyze", name, "--json"]).stdout);
  },
);

test("a page that cannot start says why, whether scripts are off or the file is cut short", async () => {
  const html = warscore(["report", fordLog, "-o", "-"]).stdout;
  const scriptless = await openPage(writeScratch("whole.html", html), { javaScriptEnabled: false });
  await shown(scriptless, "main").toContain("It needs JavaScript");
  const cut = await openPage(writeScratch("cut.html", html.slice(0, html.length / 2)));
  await shown(cut, "main").toContain("the file was cut short");
});

test("a file can be dropped anywhere on the page", async () => {
  const page = await openWritten(["workbench"]);
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "dropped"));
      return transfer;
    },
    readFileSync(fordLog, "utf8"),
  );
  await page.dispatchEvent("footer", "dragover", { dataTransfer });
  await shown(page, ".drop-zone").toContain("Drop a match");
  await page.dispatchEvent("footer", "drop", { dataTransfer });
  await shown(page, "h1").toBe("The ford");
  expect(await page.locator(".drop-zone").count()).toBe(0);
});

test("a bad file gets a message with its place, and leaves the open match as it was", async () => {
  const page = await openFord();
  await page.keyboard.press("ArrowLeft");
  await shown(page, ".clock strong").toBe("3:50");
  const before = await textOf(page, ".headline, .match");
  await pick(page, writeScratch("bad.jsonl", toLog([FORD_HEADER, { t: 0, type: "death", owner: "cy" }])));
  await shown(page, "[role=alert]").toMatch(/bad\.jsonl:2.*"cy" is not declared/);
  await pick(page, writeScratch("typo.json", '{ "battles": { "minDeath": 4 } }'));
  await shown(page, "[role=alert]").toMatch(/typo\.json:1:16.*minDeaths/);
  expect(await textOf(page, ".headline, .match")).toBe(before);
});

test("names stay text, however long and whatever is in them", async () => {
  const name = `</script><!--<img id="planted" src="x">$& ${"w".repeat(200)}`;
  const players = FORD_HEADER.players.map((player) => ({ ...player, name, faction: name, color: "url(x)" }));
  const log = writeScratch(
    "names.jsonl",
    toLog([{ ...FORD_HEADER, title: name, game: name, players }, ...FORD_EVENTS]),
  );
  const page = await openWritten(["report", log], { viewport: { width: 390, height: 800 } });
  await shown(page, "h1").toBe(name);
  for (const tab of ["Match", "Tune"]) {
    await press(page, tab);
    expect(await page.locator("#planted").count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
});

test.each([
  ["light", 1280],
  ["dark", 390],
])("every page is accessible and fits, in %s at %i px", async (colorScheme, width) => {
  const options = { colorScheme, viewport: { width, height: 900 }, reducedMotion: "reduce" };
  const page = await openWritten(["workbench"], options);
  async function check() {
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
  await check();
  await pick(page, fordLog);
  await press(page, /^Ada took the lead.*in the centre/);
  await press(page, /Ada Winner/);
  await check();
  await press(page, "Tune");
  await page.getByLabel("Formula of trade").fill("-3 * income");
  await shown(page, ".change").toContain("−80");
  await check();
  await press(page, "Calculate");
  await check();
  await press(page, "Galactic Civilizations II");
  await check();
});

test("the theme follows the system until it is chosen, and the choice is kept", async () => {
  const page = await openFord({ colorScheme: "dark" });
  const theme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  expect(await theme()).toBe("dark");
  await press(page, "Light theme");
  await page.reload();
  await shown(page, "h1").toBe("The ford");
  expect(await theme()).toBe("light");
});

test("a zip of one match opens on the page, and one of many says what to use", async () => {
  const log = readFileSync(fordLog);
  const one = writeScratch(
    "final.zip",
    zipOf([
      ["notes.txt", "Good game."],
      ["final.jsonl", log],
    ]),
  );
  const page = await openWritten(["workbench"]);
  await pick(page, one);
  expect(await downloaded(page, "Analysis JSON")).toBe(warscore(["analyze", "final.zip", "--json"]).stdout);

  await pick(
    page,
    writeScratch(
      "cup.zip",
      zipOf([
        ["1.jsonl", log],
        ["2.jsonl", log],
      ]),
    ),
  );
  await shown(page, "body").toMatch(/holds several matches.*warscore batch/);
});

test("a damaged save replaces the open match only when asked to, and its warning then heads the page", async () => {
  const whole = civ4Save();
  const page = await openFord();
  await pick(page, writeScratch("cut.CivBeyondSwordSave", whole.subarray(0, whole.length * 0.9)));
  await shown(page, "[role=alert]").toMatch(/the open match stays.*cut short or damaged/);
  await shown(page, "h1").toBe("The ford");
  await press(page, "Open what can be read");
  await shown(page, ".headline + .warnings").toContain("cut short or damaged");
  await press(page, "Calculate");
  await shown(page, ".warnings").toContain("cut short or damaged");
});

/** An event log that cannot be read. */
const messages = MID_GAME.messages
  .with(1, { ...MID_GAME.messages[1], type: 77 })
  .map((message) => ({ ...message, color: 5 }));

test("a save that is damaged within, though whole in length, does not replace the open match", async () => {
  const page = await openFord();
  await pick(page, writeScratch("spoiled.CivBeyondSwordSave", civ4Save({ messages })));
  await shown(page, "[role=alert]").toMatch(/the open match stays.*Missing: the event log/);
  await shown(page, "h1").toBe("The ford");
});

test("a whole save of a mod opens without a question, though only part of it can be read", async () => {
  const page = await openFord();
  await pick(page, writeScratch("mod.CivBeyondSwordSave", civ4Save({ messages, modPath: "Mods\\Odd\\" })));
  await shown(page, ".headline + .warnings").toContain("lays its saves out in its own way");
});

test("an anonymised replay says so under its title, and under No spoilers only when asked", async () => {
  const file = writeScratch("anonymous.SC2Replay", new ReplayScript().at(900).replay({ anonymised: true }));
  const page = await openWritten(["report", file]);
  await shown(page, ".headline + .warnings").toContain("as anonymised replays do");
  await page.getByLabel("No spoilers").check();
  await shown(page, ".warnings").toBe("1 warning, which may give something away");
});

test("files reach the worker as bytes, since WebKit's may read no File on a page from disk", async () => {
  const page = await openWritten(["workbench"]);
  await page.workers()[0].evaluate(() => delete Blob.prototype.arrayBuffer);
  await pick(page, fordLog);
  await shown(page, "h1").toBe("The ford");
});

test("a table that is not UTF-8 opens in the encoding that is chosen", async () => {
  const page = await openWritten(["workbench"]);
  const table = Buffer.from("turn;player;gold\n1;\xc8\xe2\xe0\xed;5\n", "latin1");
  await pick(page, writeScratch("league.csv", table));
  await shown(page, ".notice").toMatch(/league.csv.*not valid UTF-8. Choose the encoding/);
  await page.getByLabel("Encoding").selectOption("windows-1251");
  await press(page, "Open");
  await shown(page, "main").toContain("Иван");
  await shown(page, ".notice").toBe("");
});

test("a rule file keeps the encoding that was chosen for it, through a reload and into its download", async () => {
  const page = await openWritten(["workbench"]);
  const ini = Buffer.from("FactionVictoryData \xee\xf0\xea\xe8\nVictoryThreshold = 5\nEnd\n", "latin1");
  await pick(page, writeScratch("orcs.ini", ini));
  await page.getByLabel("Encoding").selectOption("windows-1251");
  await press(page, "Open");
  await shown(page, ".notice").toContain("The rules of orcs.ini");
  await reload(page);
  await press(page, "Tune");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, /orcs.ini INI/)]);
  expect(readFileSync(await download.path())).toEqual(ini);
  // Read as UTF-8, the file would lack its faction, and the page would say so.
  await shown(page, ".notice").toBe("");
});
