import { expect, test } from "vitest";
import { earlierSave, TURN_60 } from "../../testing/civ4-earlier.js";
import { civ4Save, MID_GAME, SECRETS } from "../../testing/civ4-save.js";
import { warscore, writeScratch } from "../../testing/cli.js";
import {
  downloaded,
  openFord,
  openWritten,
  pick,
  press,
  reload,
  shown,
  soon,
  valueOf,
} from "../../testing/workbench.js";

const saved = (name, bytes) => writeScratch(`${name}.CivBeyondSwordSave`, bytes);
const later = saved("later", civ4Save());
const earlier = saved("earlier", earlierSave());

const PARTS = ["Population", "Land", "Technology", "Wonders"];
const gains = (page) =>
  soon(() => Promise.all(PARTS.map((part) => page.getByLabel(`${part}: gain a turn`).inputValue())));
// Gandhi goes from 14, 10, 40 and 5 to 24, 14, 60 and 15 in 40 turns.
const OF_GANDHI = ["0.25", "0.1", "0.5", "0.25"];

async function expectPlanOf(page, ...args) {
  const { rows } = JSON.parse(warscore(["civ4", later, "--json", ...args]).stdout).plan;
  const lines = (await downloaded(page, /^The plan/)).trim().split(/\r?\n/).slice(1);
  expect(lines.map((line) => Number(line.split(",").at(-1)))).toEqual(rows.map(({ win }) => win.total));
}

test.each([
  ["first", saved("a", earlierSave())],
  ["last", saved("z", earlierSave())],
])("of two saves, with the earlier %s, the later opens and the gains are measured", async (_, other) => {
  const page = await openFord();
  await pick(page, ...[other, later].sort());
  await shown(page, ".headline").toContain("100 turns");
  await press(page, "See the plan");
  await gains(page).toEqual(OF_GANDHI);
  await shown(page, ".growth").toMatch(/from turn 60 .* to turn 100/);
  await expectPlanOf(page, "--since", other);
});

test("measured gains follow the player, give way to what is typed, and outlast a reload", async () => {
  const page = await openWritten(["workbench"]);
  await press(page, "Calculate");
  await shown(page, ".growth").toContain("drop two saves");
  await page.getByLabel("Land: gain a turn").fill("9");
  await pick(page, earlier, later);
  await gains(page).toEqual(OF_GANDHI);
  await page.getByLabel("Technology: gain a turn").fill("3");
  await page.getByLabel("Player", { exact: true }).selectOption({ label: "Mansa Musa" });

  await reload(page);
  await press(page, "Calculate");
  // From 10, 5, 30 and 5 to a vassal's 4, 2, 40 and 5.
  await gains(page).toEqual(["-0.15", "-0.075", "0.25", "0"]);
  await expectPlanOf(page, "--since", earlier, "--player", "1");
  await page.getByLabel("Player", { exact: true }).selectOption({ label: "Gandhi" });
  await expectPlanOf(page, "--since", earlier, "--growth", "tech=3");
  await press(page, "Use the file’s values");
  await gains(page).toEqual(OF_GANDHI);

  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  for (const secret of ["packed", ...Object.values(SECRETS)]) expect(stored).not.toContain(secret);
  await press(page, "Put the file away");
  await valueOf(page, "Land: gain a turn").toBe("9");
});

test("a rate is shown rounded, and counts in full", async () => {
  const players = TURN_60.players.map((player, id) => ({
    ...player,
    history: [...MID_GAME.players[id].history.slice(0, 55), player.score],
  }));
  const messages = MID_GAME.messages.filter(({ turn }) => turn <= 55);
  const turn55 = saved("turn 55", earlierSave({ turn: 55, players, messages }));
  const page = await openWritten(["workbench"]);
  await pick(page, turn55, later);
  await press(page, "Calculate");
  // 10, 4, 20 and 10 in 45 turns.
  await gains(page).toEqual(["0.222", "0.089", "0.444", "0.222"]);
  await expectPlanOf(page, "--since", turn55);
});

test.each([
  [[saved("other", earlierSave({ endTurn: 750 }))], /not of one game: the last turn is 750 in one and 500/],
  [[saved("copy", civ4Save())], /Both saves are of turn 100/],
  [[earlier, saved("third", earlierSave())], /one match at a time, or takes two saves/],
  [[saved("cut", earlierSave().slice(0, -300))], /the open match stays.*cut short/],
])("saves that measure nothing leave the open match, and say why: %#", async (others, cause) => {
  const page = await openFord();
  await pick(page, later, ...others);
  await shown(page, "[role=alert]").toMatch(cause);
  await shown(page, "h1").toBe("The ford");
  await press(page, "Calculate");
  await shown(page, ".inputs").toContain("An example");
});
