import { expect, test } from "vitest";
import { EAST, fight, hero, kill, staged, WEST } from "../../../testing/director.js";
import { cameraAt } from "../camera/playback.js";

const arrives = (t, name, player, at, more = {}) =>
  hero(t, name, player, at, { change: "appeared", ...more });
const roles = (match) => match.director.roster().map(({ id, role }) => `${id} ${role}`);
const foes = [arrives(0, "Ada", "red", WEST), arrives(0, "Bo", "blue", WEST)];
const meetings = (times) =>
  Array.from({ length: times }, (_, i) => fight(20 + 30 * i, 24 + 30 * i, WEST)).flat();

test("two who outlive a fight and two rematches become rivals, once", () => {
  const rivalries = (times) =>
    staged([...foes, ...meetings(times)])
      .end(300)
      .filter(({ tip }) => tip?.entry === "rival_earned");
  expect(rivalries(2)).toEqual([]);
  expect(rivalries(5).map(({ caption }) => caption)).toEqual(["Ada and Bo are now rivals"]);
});

test("the dead earn no rivalry, and leave the roster once their fall is shown", () => {
  const { match, until, shots } = staged([
    ...foes,
    ...meetings(3),
    kill(84, WEST, { unit: "Bo", owner: "blue", killer: { player: "red", unit: "Ada" } }),
  ]);
  until(84.5);
  expect(roles(match)).toEqual(["Ada main", "Bo main"]);
  until(200);
  expect(cameraAt(shots, 85).caption).toBe("Bo falls to Ada");
  expect(match.director.roster()).toMatchObject([{ id: "Ada", rivals: [] }]);
});

test("a champion who dies leaves the caption of a fight that goes on", () => {
  const battle = [...fight(20, 40, WEST, { count: 10 }), kill(30, WEST, { unit: "Ada" })];
  const shots = staged([...foes, ...battle], { weights: { hardMargin: 1000 } }).end(60);
  expect([29, 31, 36].map((t) => cameraAt(shots, t).caption)).toEqual([
    "Ada meets Bo in battle",
    "Ada has fallen",
    "Bo battles Red's forces",
  ]);
});

test("a duel does not name a loser whose fall has been shown", () => {
  const shots = staged([
    ...foes,
    kill(20, WEST, { unit: "Ada", killer: { player: "blue", unit: "Bo" } }),
  ]).end(60);
  const captions = shots.map(({ caption }) => caption);
  const fromFall = captions.slice(captions.indexOf("Ada falls to Bo"));
  expect(fromFall.filter((text) => text.includes("Ada"))).toEqual(["Ada falls to Bo"]);
});

test("the roster and its rivalries outlive a clear, and not a reset", () => {
  const { match, until } = staged([...foes, ...meetings(3)]);
  until(120);
  match.director.clear();
  expect(match.director.roster().map(({ rivals }) => rivals)).toEqual([["Bo"], ["Ada"]]);
  expect([match.director.ledger(), match.camera().caption]).toEqual([
    [],
    expect.stringContaining("Following"),
  ]);
  match.director.reset();
  expect([roles(match), match.camera().caption]).toEqual([[], ""]);
});

test("an outsider needs one and a half times the weakest member's fame", () => {
  const deed = (t, id) => ({ t, type: "moment", moment: "deed", subjects: [id] });
  const after = (strength) => {
    const events = [arrives(0, "Ada", "red", WEST), hero(0, "Bo", "blue", EAST), deed(120, "Bo")];
    const { match, until } = staged(events, {
      story: { rosterSize: 1 },
      catalogue: { mine: { deed: { strength } } },
    });
    until(140);
    return roles(match);
  };
  // Ada's 35 has halved to 17.5, and 1.5 times that is 26.25.
  expect([after(26), after(27)]).toEqual([["Ada main"], ["Bo main"]]);
});

test("kin are cast, and the aftermath stays with a main character who lived", () => {
  const { match, end } = staged([
    arrives(0, "Ada", "blue", [46, 100], { related: ["Cy"] }),
    ...fight(20, 24, WEST),
  ]);
  expect(roles(match)).toEqual(["Ada main", "Cy cast"]);
  const aftermath = end(60).find(({ mode }) => mode === "aftermath");
  // It was her side's battle, and no duel of hers.
  expect(aftermath.caption).toBe("Blue comes out ahead");
  expect(aftermath.path.at(-1)[1]).toBeGreaterThan(43);
});

test("a crowd of characters is kept within bounds, and the pinned are not forgotten", () => {
  const { match, push } = staged([hero(0, "Ada", "red", WEST, { notability: 0 })]);
  match.director.pin("Ada");
  for (let i = 0; i < 5000; i++) push(hero(1, `extra ${i}`, "blue", EAST));
  expect(match.snapshot().systems.director.selector.candidates.roster.characters.length).toBeLessThanOrEqual(
    2048,
  );
  expect(match.director.roster()).toMatchObject([{ name: "Ada", role: "pinned" }]);
});
