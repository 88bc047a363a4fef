import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { battlefield, looksIn } from "../testing/battlefield.js";
import { autostart, faultsIn, installMod, lastReplay, runGame, writeMod } from "../testing/game.js";

installMod("warscore");
installMod("warscore-gameplay");

const RULES = "simulation/data/warscore/rules.json";
const REWARDS = "simulation/data/warscore/rewards.json";
/** What the game says when its two simulations differ. */
const OUT_OF_STEP = "Writing serializationtest-data";

async function play(options, ...more) {
  const args = [...battlefield(options), "-autostart-nonvisual", ...more];
  const { stdout, stderr } = await runGame(args, { until: new RegExp(`^done|${OUT_OF_STEP}`) });
  return { looks: looksIn(stdout), faults: faultsIn(stdout), output: stdout + stderr };
}

/** How many of the 81 squares round the field are Sparta's. A plot has nine. */
const won = ({ land }) => land.join("").replace(/[^1]/g, "").length;

// From the game's template of a Spartan champion.
const PLAIN = { hack: 6, resistance: 8, speed: 9 };
const STRONGER = { hack: expect.closeTo(7.2), resistance: 9, speed: 9 };

describe("three routs, at 1 s, 30 s and 60 s", () => {
  let looks;
  beforeAll(async () => {
    const run = await play({ waves: [1, 30, 60], seconds: 900 });
    expect(run.faults).toEqual([]);
    ({ looks } = run);
  });

  test("the winner's units in the circle are stronger for 20 s, and no others", () => {
    expect([1, 3, 20, 24].map((second) => looks[second].army)).toEqual([PLAIN, STRONGER, STRONGER, PLAIN]);
    expect(looks[3].faraway).toEqual(PLAIN);
    expect(looks[3].notices[0]).toBe("You are winning the fight: 12 units are stronger for 20 s.");
  });

  test("a victory in the cooldown gives no bonus, and one after it does", () => {
    expect([looks[33].army, looks[63].army]).toEqual([PLAIN, STRONGER]);
  });

  test("the game's border moves to the winner, and comes back as the culture fades", () => {
    expect([1, 3, 120].map((second) => won(looks[second]))).toEqual([0, 81, 81]);
    expect(looks[900].land).toEqual(looks[1].land);
  });
});

test("a modder's own mod changes the rules", async () => {
  const rewards = { bonus: { seconds: 3, attackPercent: 50, resistance: 0, speedPercent: 100 } };
  const files = { [REWARDS]: JSON.stringify(rewards), [RULES]: '{ "influence": { "radius": 0 } }' };
  const { looks, faults } = await play({ waves: [1], seconds: 7, files });
  expect(faults).toEqual([]);
  expect([looks[3].army, looks[7].army]).toEqual([{ hack: 9, resistance: 8, speed: 18 }, PLAIN]);
  expect(looks[3].land.slice(2, 7).map((row) => row.slice(2, 7))).toEqual([
    "22222",
    "21112",
    "21112",
    "21112",
    "22222",
  ]);
});

test("a star is drawn while the bonus lasts, and not through fog", async () => {
  // Without a window there is no interface to ask for the stars, and no renderer to draw them.
  const standIn = `
    const drawn = new Map();
    StatusBars.prototype.RegenerateSprites = function () {
      drawn.delete(this.entity);
      this["Add" + this.Sprites.at(-1)]({ AddSprite: (texture) => drawn.set(this.entity, texture) }, 0);
    };
    Trigger.prototype.CountStars = function () {
      const counts = [1, 3, -1].map((viewer) => {
        Engine.QueryInterface(SYSTEM_ENTITY, IID_GuiInterface).ScriptCall(viewer, "warscoreShowStars");
        return drawn.size;
      });
      print("stars " + [...counts, ...new Set(drawn.values())].join(" ") + "\\n");
    };
    const { OnGlobalInitGame } = Trigger.prototype;
    Trigger.prototype.OnGlobalInitGame = function (message) {
      OnGlobalInitGame.call(this, message);
      for (const second of [3, 24]) this.DoAfterDelay(1000 * second, "CountStars", {});
    };`;
  const { output, faults } = await play({
    waves: [1],
    seconds: 25,
    files: { "simulation/components/zzz.js": standIn },
  });
  const [during, after] = output.match(/^stars .*/gm).map((line) => line.split(" ").slice(1));
  expect([faults, during.slice(0, 3), after]).toEqual([[], ["12", "0", "12"], ["0", "0", "0"]]);
  expect(existsSync(join("dist/mods/0ad/warscore-gameplay", during[3]))).toBe(true);
});

test("bad rules are named in the log and on screen, and the match goes on without the mod", async () => {
  const files = { [RULES]: '{\n"influence": { "radius": 1, } }', [REWARDS]: '{ "bonus": { "secnds": 5 } }' };
  const { looks, faults, output } = await play({ waves: [1], seconds: 3, files });
  const typo = `${REWARDS}: "bonus.secnds" is not a setting. Did you mean "seconds"?`;
  expect(output).toContain("at line 2 column 29");
  expect(faults).toContainEqual(expect.stringContaining(`${RULES}: It is missing, or is not strict JSON`));
  expect(faults).toContain(`ERROR: ${typo}`);
  expect(looks[3].notices[0]).toContain(typo);
  expect([looks[3].army, won(looks[3])]).toEqual([PLAIN, 0]);
});

describe("saved state", () => {
  // Quick enough that a bonus, a cooldown and a claim each begin and end within 11 s.
  const files = {
    [REWARDS]: JSON.stringify({ bonus: { seconds: 2, cooldownSeconds: 3 }, ground: { holdSeconds: 0 } }),
    [RULES]: JSON.stringify({ battles: { linkSeconds: 1 }, influence: { fadePercent: 100 } }),
  };
  const quick = { waves: [1, 4, 7], seconds: 11, files };

  test.each(["-serializationtest", "-rejointest=15"])("the game's %s passes", async (flag) => {
    const { looks, faults, output } = await play(quick, flag);
    expect([faults, output.includes(OUT_OF_STEP)]).toEqual([[], false]);
    // The game's second simulation prints too.
    expect(output.match(/^look \{"second":10\b/gm)).toHaveLength(2);
    expect([3, 6, 9, 11].map((second) => looks[second].army)).toEqual([STRONGER, PLAIN, STRONGER, PLAIN]);
    expect([won(looks[9]), won(looks[11])]).toEqual([81, 0]);
  });

  test("the game does notice when the cooldowns are lost on the way", async () => {
    const forgetful = `
      Trigger.prototype.OnDeserialized = () =>
        Engine.QueryInterface(SYSTEM_ENTITY, IID_WarscoreGameplay).gameplay.bonuses.advanceTo(Infinity);
      Engine.ReRegisterComponentType(IID_Trigger, "Trigger", Trigger);`;
    const more = { ...files, "simulation/components/zzz.js": forgetful };
    const { output } = await play({ ...quick, files: more }, "-rejointest=15");
    expect(output).toContain(OUT_OF_STEP);
  });
});

test("a game between AIs has bonuses and claims, and ends in a victory without a fault", async () => {
  const tally = `
    const { AddTimeNotification } = GuiInterface.prototype;
    GuiInterface.prototype.AddTimeNotification = function (notification, duration) {
      print("notice " + notification.message + "\\n");
      return AddTimeNotification.call(this, notification, duration);
    };`;
  writeMod("tally", { "simulation/components/zzz.js": tally });
  const game = autostart({ seed: 3, aiseed: 3, aidiff: ["1:5", "2:2"], victory: "conquest_civic_centers" });
  // With the spectator mod too, since both wrap the same methods.
  const mods = ["public", "warscore", "warscore-gameplay", "tally"].map((mod) => `-mod=${mod}`);
  const args = [...mods, "-autostart-nonvisual", ...game];
  const { status, stdout } = await runGame(args, { timeoutSeconds: 590 });
  expect([status, faultsIn(stdout)]).toEqual([0, []]);
  const notices = [...new Set(stdout.match(/^notice .*/gm))].join("\n");
  expect(notices).toContain("You are winning the fight");
  expect(notices).toContain("Your victory has won you ground.");
  const { playerStates } = JSON.parse(readFileSync(join(lastReplay(), "metadata.json"), "utf8"));
  expect(
    playerStates
      .slice(1)
      .map(({ state }) => state)
      .sort(),
  ).toEqual(["defeated", "won"]);
});
