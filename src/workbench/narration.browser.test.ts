// The workbench, the overlay and the tables all speak through the narrator.
import { expect, test } from "vitest";
import { openPage } from "../testing/browser.js";
import { toLog, warscore, writeScratch } from "../testing/cli.js";
import { modelOf } from "../testing/odds.js";
import { gold, goldHeader, startWatch } from "../testing/watching.js";
import { shown } from "../testing/workbench.js";

const WEST = ["Ada", "Cy", "Di"];
const players = [...WEST.map((id) => ({ id, team: "1" })), { id: "Bo", team: "2" }];
/** Di strikes first, so the order of the side is not that of the seats. */
const battle = WEST.toReversed().map((player) => ({
  ...{ t: 5, type: "death", at: [9, 9], owner: "Bo", value: 50 },
  killer: { player },
}));
const log = writeScratch(
  "teams.jsonl",
  toLog([goldHeader({ players }), ...players.map(({ id }) => gold(0, id, 1)), ...battle, gold(60, "Bo", 1)]),
);

const FRENCH = {
  word_team: "l'équipe de {player}",
  word_versus: "{subject} contre {related}",
  report_battle: "{player} a battu {against} {where}",
  place_north_west: "au nord-ouest",
  place_south_west: "au sud-ouest",
};

test.each([
  ["English", {}, "Ada's team", "vs", "beat", /^in the \w+-west$/],
  ["a translated catalogue", FRENCH, "l'équipe de Ada", "contre", "a battu", /^au \w+-ouest$/],
])("a team has one name everywhere, in %s", async (_, labels, team, versus, beat, region) => {
  const own = Object.fromEntries(Object.entries(labels).map(([id, label]) => [id, { strength: 0, label }]));
  const model = modelOf({ gold: { formula: "gold", weights: [1] } }, { lineups: ["3v1"] });
  const rules = writeScratch(
    "words.json",
    JSON.stringify({ odds: { model }, director: { catalogue: { own } } }),
  );

  const [, row] = warscore(["analyze", log, "--rules", rules, "--csv", "battles"]).stdout.split(/\r?\n/);
  const place = row.split(",").at(-1);
  expect(row).toContain(`,${team} ${versus} Bo,`);
  expect(place).toMatch(region);

  const { origin } = await startWatch(log, "--rules", rules);
  const overlay = await openPage(`${origin}/overlay?holdSeconds=0`);
  for (const names of [".teams .name", ".chances .name", ".battle .name"])
    await shown(overlay, names).toBe(`${team} Bo`);
  await shown(overlay, ".battle .place").toBe(place);
  // There is nothing to say a minute after the battle.
  expect(await overlay.locator(".caption").count()).toBe(0);

  const page = await openPage(origin);
  await shown(page, ".result").toBe(`${team} ${versus} Bo`);
  for (const names of [".teams .player", ".legend", ".chance .who"])
    await shown(page, names).toBe(`${team} Bo`);
  await shown(page, "section:has(h2:has-text('fights')) .title").toBe(`${team} ${beat} Bo ${place}`);
  expect(await page.locator(".story").count()).toBe(0);
});
