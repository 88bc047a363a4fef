// The expected values are from the same game's scorelog, rank log and final save, which Freeciv 3.0.6 wrote itself.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyze, createMatch } from "warscore";
import { readMatch } from "warscore/formats";
import { Geometry } from "../../src/model/geometry.js";
import { neighbours } from "../../src/testing/plots.js";

const log = readMatch(readFileSync(new URL("sample.jsonl.gz", import.meta.url)));
const { header } = log;
const events = [...log.events];
const analysis = analyze(log);
const geometry = new Geometry(header.map);
const combats = events.filter(({ type, cause }) => type === "death" && !cause);

/** Turn, the conqueror's slot and the city. */
const CAPTURES = [
  [8, "7", "Warszawa"],
  [52, "7", "Parsa"],
  [55, "7", "Susa"],
  [67, "7", "Hagmatana"],
  [96, "5", "Lille"],
];

/** The save's borders, with a slot for each tile that has an owner. */
const OWNERS = `
  2--2222775500552 ---2227775-0-552 2--222777----552 --7222777----552 7-77--777--0-555 7-7---777-00-555
  --77--7777-0-555 777---777-00555- 777-----77-00555 77------7-000557 77--------000555 77-6------005557
  7--666---7-00557 7--666--77005557 77-66666-7-0055- 7--6666-77---55- ----666--7------ ---1666----777--
  --111-6-----7777 7111--------7777 7-11--------7777 7117-------77777 77177----0-777-7 --1722--00777--7
  --17722--0077--- --17222-0077---- --11222--00--5-- --1722---5-055-- ---22222-55005-- ---2222775-055-2`
  .trim()
  .split(/\s+/);

function playUntil(t) {
  const match = createMatch(header);
  for (const event of events) if (event.t <= t) match.push(event);
  return match;
}

const scoresOf = (rows) => Object.fromEntries(rows.map(({ player, score }) => [player, score]));

test("a recording is read and analysed without a warning", () => {
  expect([...log.diagnostics, ...analysis.diagnostics].filter(({ severity }) => severity !== "info")).toEqual(
    [],
  );
});

test("the map is the save's, in native coordinates", () => {
  expect(header.map).toMatchObject({ width: 16, height: 30, grid: "iso-hex", wrapX: true, wrapY: true });
  const asSaved = (row) => row.replaceAll("-", " ").replaceAll("~", ":");
  expect(asSaved(header.map.terrain.rows[0])).toBe(" :  fmta    phd ");
  expect(asSaved(header.map.terrain.rows[15])).toBe("ah  ghpm mp   am");
});

test("every combat of the save's event cache is there, between neighbouring plots, across the seams too", () => {
  expect(combats).toHaveLength(252);
  for (const { at, killer } of combats) expect(neighbours(geometry, at)).toContainEqual(killer.at);
  const crosses = (axis) => combats.some(({ at, killer }) => Math.abs(at[axis] - killer.at[axis]) > 2);
  expect([crosses(0), crosses(1)]).toEqual([true, true]);
});

test("the standings are the game's own scores, during the game and at its end", () => {
  const onTurn50 = { 0: 195, 1: 177, 2: 183, 3: 179, 4: 186, 5: 194, 6: 181, 7: 207 };
  expect(scoresOf(playUntil(50).standings())).toEqual(onTurn50);
  expect(scoresOf(analysis.standings.final)).toMatchObject({
    0: 235,
    1: 209,
    2: 226,
    5: 249,
    6: 199,
    7: 254,
  });
});

test("cities fall, players die and the game is won as the game says", () => {
  const changes = (change) => events.filter((event) => event.change === change);
  expect(changes("captured").map(({ t, player, name }) => [Math.floor(t), player, name])).toEqual(CAPTURES);
  expect(changes("eliminated").map(({ t, player }) => [Math.floor(t), player])).toEqual([
    [67, "4"],
    [96, "3"],
  ]);
  // Each player's first city gets its palace.
  const capitals = changes("founded").filter(({ capital }) => capital);
  expect(capitals.map(({ player }) => player).sort()).toEqual([..."01234567"]);
  expect(analysis.match.players.filter(({ result }) => result === "win")).toMatchObject([
    { name: "Hiawatha" },
  ]);
});

test("the borders are labelled modelled, and agree with the save's on four land tiles in five", () => {
  expect(analysis.territory.source).toBe("modelled");
  const match = playUntil(Infinity);
  const agreements = header.map.terrain.rows.flatMap((row, y) =>
    [...row].flatMap((kind, x) =>
      "~-+".includes(kind) ? [] : (match.ownerAt([x, y]) ?? "-") === OWNERS[y][x],
    ),
  );
  expect(agreements.filter(Boolean).length / agreements.length).toBeGreaterThan(0.8);
});

test("battles are local and short, and hold most of the fighting", () => {
  // A link is a sixth of the map's side at most, and a radius two links.
  const side = Math.sqrt(geometry.spanX * geometry.spanY);
  for (const { start, end, radius } of analysis.battles) {
    expect(end - start).toBeLessThanOrEqual(24);
    expect(radius).toBeLessThanOrEqual(side / 3);
  }
  const held = combats.filter(({ t, at }) =>
    analysis.battles.some(
      (battle) =>
        battle.start <= t && t <= battle.end && geometry.distance(battle.at, at) <= battle.radius + 1e-6,
    ),
  );
  expect(held.length / combats.length).toBeGreaterThan(0.5);
});

test("a victory cell goes to a player who has just killed there", () => {
  expect(analysis.victories.length).toBeGreaterThan(10);
  for (const { t, player, at, radius } of analysis.victories) {
    const kills = events.filter((event) => event.killer?.player === player && Math.abs(event.t - t) < 5);
    expect(kills.some((kill) => geometry.distance(kill.at, at) <= radius)).toBe(true);
  }
});

test("the director shows each capture within three turns, and stays on no shot for ten", () => {
  for (const [turn, slot, city] of CAPTURES) {
    const caption = new RegExp(`^${header.players[slot].name} captures (.+'s capital )?${city}$`);
    const shot = analysis.shots.find((one) => caption.test(one.caption));
    expect(shot.start).toBeGreaterThanOrEqual(turn);
    expect(shot.start).toBeLessThan(turn + 3);
  }
  for (const { start, end } of analysis.shots) expect(end - start).toBeLessThan(10);
});

test.each([
  [
    { moment: "wonder", detail: "Pyramids", at: [3, 3], subjects: ["1"] },
    "Hiawatha builds Pyramids in Oneida",
  ],
  [{ moment: "tech", detail: "Pottery" }, "Hiawatha learns Pottery"],
  [{ moment: "nuke", at: [3, 3] }, "Hiawatha sets off a nuclear weapon"],
])("the recorder's moments have captions: %j", (moment, caption) => {
  const { shots } = analyze({
    header,
    events: [
      { t: 1, type: "city", change: "grown", city: "1", at: [3, 3], player: "7", name: "Oneida" },
      { t: 5, type: "moment", player: "7", ...moment },
      { t: 10, type: "end" },
    ],
  });
  expect(shots.map((shot) => shot.caption)).toContain(caption);
});
