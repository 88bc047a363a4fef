import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { analyze } from "warscore";
import { readMatch } from "warscore/formats";
import { arena } from "../testing/arena.js";
import { faultsIn, home, lastReplay, runCommand, runGame, userData, writeHome } from "../testing/game.js";
import { writeSettings } from "../testing/probe.js";

let commands, metadata, log;

/** A single player's replay has no hashes. Given wrong ones, the game prints the true ones. */
async function withHashes(text) {
  let turn = 0;
  const blank = text.replace(/^end$/gm, (end) => (turn++ % 5 === 0 ? `${end}\nhash 0` : end));
  const { stdout } = await runGame([`-replay=${writeHome("blank.txt", blank)}`]);
  const hashes = [...stdout.matchAll(/MISMATCH \((\w+)/g)].map(([, hash]) => hash);
  expect(new Set(hashes).size).toBeGreaterThan(10);
  return blank.replace(/^hash 0$/gm, () => `hash ${hashes.shift()}`);
}

async function record(text, args = [], options = {}) {
  writeHome("replay/commands.txt", text);
  return runCommand(["record", join(home, "replay"), ...args], options);
}

// The match is played, and its hashes are taken, without the recorder.
beforeAll(async () => {
  const { stdout } = await runGame([...arena(), "-autostart-nonvisual"]);
  // 0.27 would rather have the map's script in a form that 0.0.26 cannot run.
  expect(faultsIn(stdout).filter((fault) => !fault.includes("ExportMap"))).toEqual([]);
  metadata = JSON.parse(readFileSync(join(lastReplay(), "metadata.json"), "utf8"));
  commands = await withHashes(readFileSync(join(lastReplay(), "commands.txt"), "utf8"));
  writeHome("replay/metadata.json", JSON.stringify(metadata));
  const recorded = await record(commands);
  expect(recorded.status, recorded.stderr).toBe(0);
  log = recorded.stdout;
  // To renew the recording that `npm test` uses.
  if (process.env.ARENA_LOG) writeFileSync(process.env.ARENA_LOG, log);
});

const matchOf = (text) => readMatch(Buffer.from(text));

test("kills, losses and captures are worth what metadata.json says", () => {
  const deaths = matchOf(log).events.filter(({ type }) => type === "death");
  const valueOf = (test) => deaths.filter(test).reduce((sum, { value }) => sum + value, 0);
  for (const player of [1, 2]) {
    const saved = (...names) =>
      names.reduce((sum, name) => sum + metadata.playerStates[player].sequences[name].at(-1), 0);
    const by = (death) => death.killer?.player === `p${player}`;
    expect(valueOf((death) => by(death) && !death.cause)).toBe(
      saved("enemyUnitsKilledValue", "enemyBuildingsDestroyedValue"),
    );
    expect(valueOf((death) => by(death) && death.cause === "capture")).toBe(saved("buildingsCapturedValue"));
    expect(valueOf(({ owner }) => owner === `p${player}`)).toBe(
      saved("unitsLostValue", "buildingsLostValue"),
    );
  }
  // Twenty soldiers at 100 each.
  expect(valueOf(({ owner, cause }) => owner === "p2" && !cause)).toBe(2000);
});

test("the scores and the result are those of metadata.json", () => {
  const [recorded, saved] = [log, JSON.stringify(metadata)].map((text) => analyze(matchOf(text)));
  expect(recorded.standings.final).toEqual(saved.standings.final);
  // Only the recording knows who did the conquering.
  const [winner, loser] = saved.match.players;
  expect(recorded.match.players.slice(1)).toEqual([winner, { ...loser, eliminatedBy: winner.id }]);
  expect(recorded.match).toMatchObject({ victory: "conquest", end: metadata.timeElapsed });
  expect(recorded.territory.source).toBe("recorded");
  expect(recorded.battles).toMatchObject([{ winner: "p1" }]);
});

test("a defeat names who dealt it, and the command to resign is a resignation", async () => {
  const fatesIn = (text) => matchOf(text).events.filter(({ type }) => type === "player");
  expect(fatesIn(log)).toMatchObject([{ change: "eliminated", player: "p2", by: "p1" }]);
  const resigned = `${commands.slice(0, commands.indexOf("turn 62 "))}turn 62 200\ncmd 2 {"type":"resign"}\nend\n`;
  const { stdout } = await runCommand(["record", writeHome("resigned/commands.txt", resigned)]);
  expect(fatesIn(stdout)).toEqual([{ t: 12600, type: "player", change: "resigned", player: "p2" }]);
});

test("the hashes are checked, so the recording above changed none", async () => {
  const { status, stderr } = await record(commands.replace(/(turn 50 200\nend\nhash )\w{4}/, "$1dead"));
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/hash differs from the replay's near 0:(09|10)/),
  ]);
});

test("a replay that was left before the victory has scores to its last turn, and no winner", async () => {
  const cut = writeHome("cut/commands.txt", commands.slice(0, commands.indexOf("turn 62 ")));
  const { stdout } = await runCommand(["record", cut]);
  expect(matchOf(stdout).events.slice(-2)).toMatchObject([
    { t: 12400, type: "stats" },
    { t: 12400, type: "end", winners: [], losers: [] },
  ]);
});

test("in a window, as on Windows, the log is the same and so are the hashes", async () => {
  writeSettings();
  const inWindow = (text) => record(text, ["--window"], { screen: "256x192" });
  expect((await inWindow(commands)).stdout).toBe(log);
  expect((await inWindow(commands.replace(/(turn 50 200\nend\nhash )\w{4}/, "$1dead"))).stderr).toMatch(
    /hash differs/,
  );
});

test("without the command's task, the mod prints nothing", async () => {
  const { stdout } = await runGame([...arena(), "-mod=warscore", "-autostart-nonvisual"]);
  expect(readFileSync(join(lastReplay(), "commands.txt"), "utf8")).toContain('"mod":"warscore"');
  expect(stdout).not.toMatch(/^warscore|^ERROR/m);
});

test("the game's profiles do not replace those in the working folder", async () => {
  const mine = ["profile.txt", "profile2.jsonp"].map((name) => writeHome(name, "mine"));
  const cut = writeHome("cut/commands.txt", commands.slice(0, commands.indexOf("turn 62 ")));
  expect((await runCommand(["record", cut])).status).toBe(0);
  expect(mine.map((file) => readFileSync(file, "utf8"))).toEqual(["mine", "mine"]);
});

test("the game leaves the mark by which `install` knows its folder", () => {
  expect(existsSync(join(userData, "screenshots"))).toBe(true);
});

test("a team's score is that of the game's summary screen", async () => {
  const teams = { players: 3, civ: ["1:spart", "2:gaul", "3:brit"], team: ["1:1", "2:2", "3:1"] };
  await runGame([...arena(teams), "-autostart-nonvisual"]);
  const replay = lastReplay();
  const saved = readFileSync(join(replay, "metadata.json"));
  const [first, , mate] = JSON.parse(saved)
    .playerStates.slice(1)
    .map(({ sequences }) => sequences);
  const [own, theirs, together] = [
    first.percentMapExplored,
    mate.percentMapExplored,
    first.teamPercentMapExplored,
  ].map((series) => 10 * series.at(-1));
  expect(together).toBeGreaterThan(Math.max(own, theirs));
  expect(together).toBeLessThan(own + theirs);
  for (const text of [saved, (await runCommand(["record", replay])).stdout]) {
    const { final, teams } = analyze(matchOf(text)).standings;
    const rest = final
      .filter(({ player }) => player !== "p2")
      .map(({ parts }) => parts.economy + parts.military);
    expect(teams.find(({ team }) => team === "Team 1").score).toBe(rest[0] + rest[1] + together);
  }
});
