// The built recorder, in a simulation of a few entities. recorder.game.test.ts holds it to the game itself.
import { readFileSync } from "node:fs";
import { runInContext } from "node:vm";
import { expect, test } from "vitest";
import { oldEngine } from "../../../src/testing/old-engine.js";

const SCRIPT = readFileSync("dist/mods/0ad/warscore/simulation/components/zz_warscore.js", "utf8");
const RECORD = { type: "record", endsAt: 60_000, folder: "" };

function simulation(task, name = "Ada", settings = {}) {
  const state = { t: 0, fates: ["active", "active", "active"], printed: [], kills: 0 };
  const entities = new Map();
  const counters = new Proxy({ resourcesGathered: {} }, { get: (known, key) => known[key] ?? (() => 0) });
  entities.set(1, {
    Timer: { GetTime: () => state.t },
    Terrain: { GetMapSize: () => 1024, GetGroundLevel: () => 10 },
    WaterManager: { GetWaterLevel: () => 0 },
    TerritoryManager: { GetOwner: () => 0 },
    RangeManager: { GetEntitiesByPlayer: () => [], GetLosCircular: () => true },
    PlayerManager: {
      GetNumPlayers: () => 3,
      GetActivePlayers: () => [1, 2].filter((player) => state.fates[player] === "active"),
    },
  });
  const playerOf = (player) => ({
    Identity: { GetName: () => (player === 1 ? name : "Bo"), GetCiv: () => "rome" },
    Player: {
      GetState: () => state.fates[player],
      GetColor: () => undefined,
      GetTeam: () => -1,
      IsEnemy: () => true,
    },
    StatisticsTracker: counters,
  });
  const [gui, health] = [
    { ScriptCall: () => "the game's", PushNotification() {} },
    { KilledBy: () => ++state.kills, GetHitpoints: () => 1 },
  ];
  const player = {};
  const ids = [...SCRIPT.matchAll(/IID_(\w+)/g)].filter(([id]) => id !== "IID_Diplomacy");
  const realm = oldEngine({
    ...Object.fromEntries(ids),
    SYSTEM_ENTITY: 1,
    InitAttributes: { settings, warscore: task },
    Engine: {
      QueryInterface: (entity, id) => entities.get(entity)?.[id] ?? null,
      ReRegisterComponentType() {},
    },
    QueryPlayerIDInterface: (player, id) => playerOf(player)[id],
    GuiInterface: { prototype: gui },
    Health: { prototype: health },
    Player: { prototype: player },
    Capturable: { prototype: {} },
    print: (text) => state.printed.push(text),
  });
  runInContext(SCRIPT, realm);
  const reports = () =>
    state.printed
      .join("")
      .replace(/^warscore\+ (.*)\n/gm, "$1")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line.replace("warscore= ", "")));
  return {
    ...{ state, gui, entities, reports },
    events: (type) => reports().flatMap(({ events }) => events.filter((event) => event.type === type)),
    kill: (entity, by) => health.KilledBy.call({ entity }, by, 1),
    remove: (entity) => health.Kill.call({ ...health, entity }),
    defeat(number, reason) {
      player.SetState.call({ ...playerOf(number).Player, GetPlayerID: () => number }, "defeated", reason);
      state.fates[number] = "defeated";
    },
    /** It costs 100, and has 100 hit points. */
    add(entity, owner, classes, [x, y] = [50, 50]) {
      entities.set(entity, {
        Ownership: { GetOwner: () => owner },
        Identity: {
          HasClass: (name) => classes.includes(name),
          template: { GenericName: classes.at(-1), SpecificName: "Viriato" },
        },
        Position: { IsInWorld: () => true, GetPosition2D: () => ({ x, y }) },
        Cost: { GetResourceCosts: () => ({ food: 60, wood: 40 }) },
        Health: { GetMaxHitpoints: () => 100 },
      });
    },
    turn(during = () => undefined) {
      gui.OnTurnStart();
      state.t += 200;
      during();
      gui.OnUpdate_Final();
    },
  };
}

test("it prints nothing without a task, nor with one where there is an interface", () => {
  const [plain, shown] = [simulation(undefined), simulation(RECORD)];
  expect(shown.gui.ScriptCall(1, "GetSimulationState")).toBe("the game's");
  for (const { turn, state, gui } of [plain, shown]) {
    turn();
    expect([state.printed, gui.ScriptCall(1, "warscoreReport")]).toEqual([[], undefined]);
  }
});

test("a long report is printed in pieces that the game accepts, and any name comes through", () => {
  const { turn, state, reports } = simulation(RECORD, "Åsa | 𠮷");
  turn();
  expect(state.printed.length).toBeGreaterThan(2);
  for (const piece of state.printed) expect(piece).toMatch(/^warscore[+=] [ -~]{1,16000}\n$/);
  const { players, map } = reports()[0].header;
  expect(players[1].name).toBe("Åsa | 𠮷");
  expect([0, 64].map((plot) => map.terrain.legend[map.terrain.rows[plot][plot]])).toEqual(["void", "grass"]);
});

test("a hero dies by name, and an animal is no loss", () => {
  const { add, turn, kill, events } = simulation(RECORD);
  add(10, 2, ["Unit", "Hero"]);
  add(11, 0, ["Unit", "Animal"]);
  turn(() => [kill(10, 99), kill(11, 99)]);
  expect(events("death")).toMatchObject([
    { t: 200, owner: "p2", value: 100, unitType: "Viriato", major: true, killer: { player: "p1" } },
  ]);
  expect(events("moment")).toMatchObject([{ moment: "hero_lost", player: "p2", detail: "Viriato" }]);
});

test.each([
  [10, [200, 1200, 2200], [10, 50, 50]],
  [0.1, [], []],
])("blows of %d a turn make attacks at %j", (damage, ticks, values) => {
  const { add, turn, gui, events } = simulation(RECORD);
  add(10, 2, ["Structure"]);
  for (let count = 0; count < 15; count++)
    turn(() => gui.OnGlobalAttacked({ target: 10, attacker: 99, attackerOwner: 1, damage, capture: 0 }));
  expect(events("attack")).toMatchObject(
    ticks.map((t, index) => ({ t, value: values[index], player: "p1", against: "p2" })),
  );
});

test("a target's cost is asked for once in 30 s, however many blows it takes", () => {
  const { add, turn, gui, entities, events } = simulation(RECORD);
  add(10, 2, ["Structure"]);
  let asked = 0;
  entities.get(10).Cost = { GetResourceCosts: () => ({ wood: 100 * ++asked }) };
  for (let count = 0; count < 200; count++)
    turn(() => gui.OnGlobalAttacked({ target: 10, attacker: 99, attackerOwner: 1, damage: 2, capture: 0 }));
  // Five blows a second, each of 2 of its 100 hit points.
  expect([asked, events("attack")[1].value, events("attack").at(-1).value]).toEqual([2, 10, 20]);
});

test("a building or a wonder is new when it takes its site's place, and not when it has been repaired", () => {
  const { add, turn, gui, events } = simulation(RECORD);
  add(10, 1, ["Structure", "Tower"]);
  add(11, 1, ["Structure", "Wonder"]);
  for (const newentity of [10, 11])
    for (const entity of [9, newentity]) turn(() => gui.OnGlobalConstructionFinished({ entity, newentity }));
  expect(events("activity")).toMatchObject([{ t: 200, kind: "building", detail: "Tower" }]);
  expect(events("moment")).toMatchObject([{ t: 600, moment: "wonder" }]);
});

test("a building site is told of while somebody works on it", () => {
  const { add, turn, entities, events } = simulation(RECORD);
  add(10, 1, ["Structure", "Barracks"]);
  add(11, 1, ["Structure", "House"]);
  add(12, 1, ["Structure", "Temple"]);
  entities.get(10).Foundation = { GetNumBuilders: () => 3 };
  entities.get(11).Foundation = { GetNumBuilders: () => 0 };
  entities.get(1).RangeManager.GetEntitiesByPlayer = (player) => (player === 1 ? [10, 11, 12] : []);
  turn();
  expect(events("activity")).toMatchObject([{ kind: "construction", detail: "Barracks", weight: 3 }]);
});

test("an upgrade founds no city, and a defeat captures none", () => {
  const { add, turn, gui, state, events } = simulation(RECORD);
  for (const entity of [10, 11]) add(entity, 2, ["Structure", "CivCentre"]);
  const hand = (entity, from, to) => gui.OnGlobalOwnershipChanged({ entity, from, to });
  turn(() => [hand(10, -1, 2), hand(11, -1, 2), hand(10, 2, -1), hand(11, 2, 1), hand(11, 1, 2)]);
  state.fates[2] = "defeated";
  turn(() => hand(11, 2, 0));
  expect(events("city").map(({ change, city, player }) => `${change} ${city} ${player}`)).toEqual([
    "founded 10 p2",
    "captured 10 p1",
    "captured 10 p2",
  ]);
});

test("an observer who joins late is told every army and building, Gaia's too, and then what changes", () => {
  const { add, turn, kill, gui, entities } = simulation(undefined);
  add(10, 1, ["Unit", "Soldier"], [50, 50]);
  add(11, 1, ["Unit", "Warship"], [60, 50]);
  add(12, 1, ["Unit", "Trader"]);
  add(13, 1, ["Unit", "Soldier"]);
  entities.get(13).Position.IsInWorld = () => false;
  add(14, 0, ["Structure", "Wall"], [90, 90]);
  entities.get(1).RangeManager.GetEntitiesByPlayer = (player) => [[14], [10, 11, 12, 13], []][player];
  turn();
  gui.ScriptCall(-1, "warscoreStart", { whole: false });
  for (let count = 0; count < 7; count++) turn();
  turn(() => [kill(10, 99), kill(11, 99)]);
  for (let count = 0; count < 10; count++) turn();
  const { events } = gui.ScriptCall(-1, "warscoreReport");
  expect(events.filter(({ type }) => type === "forces" || type === "site")).toEqual([
    { t: 200, type: "site", change: "built", site: "14", at: [90, 90], player: "p0", siteType: "Wall" },
    { t: 200, type: "forces", player: "p1", groups: [{ at: [55, 50], value: 200, units: 2 }] },
    { t: 2400, type: "forces", player: "p1", groups: [] },
  ]);
});

test("a player's forces go to Gaia before the player is out, though the match goes on", () => {
  const { add, turn, gui, defeat, reports } = simulation(RECORD);
  add(10, 2, ["Unit", "Soldier"]);
  turn(() => gui.OnGlobalOwnershipChanged({ entity: 10, from: -1, to: 2 }));
  turn();
  turn(() => [
    defeat(2, "%(player)s has resigned."),
    gui.OnGlobalOwnershipChanged({ entity: 10, from: 2, to: 0 }),
  ]);
  expect(reports().at(-1).events).toMatchObject([
    { t: 600, type: "forces", player: "p0", groups: [{ units: 1 }] },
    { t: 600, type: "forces", player: "p2", groups: [] },
    { t: 600, type: "player", player: "p2" },
  ]);
});

test("a civic centre that Gaia had from the start is captured, not founded", () => {
  const { add, turn, gui, events } = simulation(RECORD);
  add(10, 1, ["Structure", "CivCentre"]);
  turn(() => gui.OnGlobalOwnershipChanged({ entity: 10, from: 0, to: 1 }));
  expect(events("city")).toMatchObject([{ change: "captured", city: "10", player: "p1" }]);
});

test("a match that ends after the turn's last message has its result, and nothing follows", () => {
  const { add, turn, kill, gui, state, reports } = simulation(RECORD);
  add(10, 0, ["Unit"]);
  turn();
  gui.PushNotification({ type: "defeat", message: "%(player)s has been defeated (lost hero)." });
  state.fates = ["active", "won", "defeated"];
  gui.OnGlobalPlayerWon();
  turn(() => kill(10, 99));
  expect(reports().at(-1).events.at(-1)).toEqual({
    t: 200,
    type: "end",
    winners: ["p1"],
    losers: ["p2"],
    victory: "regicide",
  });
});

// The reasons are those of the game's Commands.js, Conquest.js, Regicide.js and WonderVictory.js.
test.each([
  ["has resigned.", ["kill"], { change: "resigned" }],
  ["has been defeated (lost all critical units and structures).", ["kill"], { by: "p1" }],
  ["has been defeated (lost hero).", ["kill"], { by: "p1" }],
  ["has been defeated (lost hero).", ["remove"], {}],
  ["has been defeated (lost hero).", ["remove", "kill"], {}],
  ["has been defeated (lost hero).", [], {}],
  ["has been defeated (wonder victory).", ["kill"], {}],
])("a player who %s after %j in that turn goes out with %j", (reason, losses, manner) => {
  const game = simulation(RECORD);
  game.add(10, 2, ["Unit"]);
  game.turn(() => game.kill(10, 99));
  game.turn(() => {
    for (const loss of losses) game[loss](10, 99);
    game.defeat(2, `%(player)s ${reason}`);
  });
  expect(game.events("player")).toEqual([
    { t: 400, type: "player", change: "eliminated", player: "p2", ...manner },
  ]);
});

test.each([
  ["kill", "razed"],
  ["remove", "abandoned"],
])("after a %s, a civic centre is %s", (loss, change) => {
  const game = simulation(RECORD);
  game.add(10, 2, ["Structure", "CivCentre"]);
  const hand = (from, to) => game.gui.OnGlobalOwnershipChanged({ entity: 10, from, to });
  game.turn(() => [hand(-1, 2), game[loss](10, 99), hand(2, -1)]);
  expect(game.events("city").at(-1)).toMatchObject({ change, player: "p2" });
});

test("a fault in it is reported once, and the game's own code still runs", () => {
  const { add, turn, kill, entities, state, reports } = simulation(RECORD);
  add(10, 2, ["Unit"]);
  entities.get(10).Cost = {};
  for (let count = 0; count < 3; count++) turn(() => kill(10, 99));
  expect(state.kills).toBe(3);
  expect(reports()).toMatchObject([{ fault: expect.stringMatching(/^TypeError/) }]);
});

test("a slot that was removed is in no part of the record", () => {
  const { turn, state, reports } = simulation(RECORD, "Ada", { PlayerData: [null, { Removed: true }, {}] });
  state.fates[1] = "defeated";
  turn(() => (state.fates[2] = "won"));
  expect(reports()[0].header.players.map(({ id }) => id)).toEqual(["p0", "p2"]);
  expect(reports()[0].events.at(-1)).toMatchObject({ type: "end", winners: ["p2"], losers: [] });
  expect(JSON.stringify(reports())).not.toContain('"p1"');
});
