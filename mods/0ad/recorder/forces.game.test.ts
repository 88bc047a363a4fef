// The recorded forces and sites, against what the game itself held in each turn of the match.
import { beforeAll, expect, test } from "vitest";
import { readMatch } from "warscore/formats";
import { arena } from "../testing/arena.js";
import { faultsIn, lastReplay, runCommand, runGame, writeMod } from "../testing/game.js";

/** It runs in the game. It stages what the arena lacks, around Sparta's civic centre, and prints each turn's state. */
const WITNESS = `{
  const ask = (entity, id) => Engine.QueryInterface(entity, id);
  const spawn = (template, player, x, z) => {
    const entity = Engine.AddEntity(template);
    ask(entity, IID_Position).JumpTo(x, z);
    ask(entity, IID_Ownership).SetOwner(player);
    return entity;
  };
  let tower, field, house, guard, woman, woodcutter;
  const STEPS = {
    1000() {
      tower = spawn("structures/spart/sentry_tower", 1, 150, 200);
      field = spawn("structures/spart/field", 1, 200, 150);
      house = spawn("foundation|structures/spart/house", 1, 150, 100);
      ask(house, IID_Foundation).InitialiseConstruction("structures/spart/house");
      woman = spawn("units/spart/support_female_citizen", 1, 150, 85);
      guard = spawn("units/spart/infantry_spearman_b", 1, 160, 200);
      woodcutter = spawn("units/spart/infantry_spearman_b", 1, 200, 100);
      ask(woodcutter, IID_UnitAI).Gather(spawn("gaia/tree/oak", 0, 205, 100), false);
      spawn("units/spart/siege_ram", 1, 240, 60);
      spawn("units/gaul/champion_fanatic", 0, 300, 470);
    },
    3000: () => ask(guard, IID_Garrisonable).Garrison(tower),
    5000: () => ask(guard, IID_Promotion).IncreaseXp(ask(guard, IID_Promotion).GetRequiredXp()),
    7000: () => ChangeEntityTemplate(tower, "structures/spart/defense_tower"),
    9000: () => ask(house, IID_Foundation).Build(woman, 1000),
    11000: () => ask(field, IID_Health).Kill(),
  };
  const now = () => ask(SYSTEM_ENTITY, IID_Timer).GetTime();
  Trigger.prototype.OnUpdate = () => STEPS[now()] && STEPS[now()]();
  Trigger.prototype.OnUpdate_Final = () => {
    const [fighters, buildings] = [[], []];
    for (const entity of Engine.GetEntitiesWithInterface(IID_Cost)) {
      const holder = ask(entity, IID_Garrisonable) && ask(entity, IID_Garrisonable).HolderID();
      const position = ask(holder || entity, IID_Position);
      if (!position.IsInWorld() || ask(entity, IID_Health).GetHitpoints() === 0) continue;
      const { x, y } = position.GetPosition2D();
      const player = "p" + ask(entity, IID_Ownership).GetOwner();
      const identity = ask(entity, IID_Identity);
      const value = Object.values(ask(entity, IID_Cost).GetResourceCosts()).reduce((a, b) => a + b);
      if (MatchesClassList(identity.GetClassesList(), "Soldier Siege")) fighters.push({ player, x, y, value });
      if (MatchesClassList(identity.GetClassesList(), "Structure+!Foundation"))
        buildings.push([player, identity.GetGenericName(), Math.round(x), Math.round(y)].join());
    }
    print("turn " + JSON.stringify({ t: now(), fighters, buildings }) + "\\n");
  };
  Engine.ReRegisterComponentType(IID_Trigger, "Trigger", Trigger);
}`;

let turns, events;

beforeAll(async () => {
  writeMod("witness", { "simulation/components/zz_witness.js": WITNESS });
  const { stdout } = await runGame([...arena(), "-mod=witness", "-autostart-nonvisual"]);
  expect(faultsIn(stdout).filter((fault) => !fault.includes("ExportMap"))).toEqual([]);
  const recorded = await runCommand(["record", lastReplay()]);
  expect(recorded.status, recorded.stderr).toBe(0);
  events = readMatch(Buffer.from(recorded.stdout)).events;
  // Gaul is defeated once the witness has seen the last turn.
  turns = [...stdout.matchAll(/^turn (\{.*)$/gm)]
    .map(([, text]) => JSON.parse(text))
    .filter(({ t }) => t < events.at(-1).t);
  expect(turns.length).toBeGreaterThan(100);
});

const upTo = (tick, wanted) => events.filter(({ t, type }) => t <= tick && type === wanted);
const forcesAt = (t, owner) => upTo(t, "forces").findLast(({ player }) => player === owner)?.groups ?? [];
const sum = (things, amountOf) => things.reduce((total, thing) => total + amountOf(thing), 0);

// Player n is looked at in the nth turn of each second.
test.each([0, 1, 2])(
  "each second, player %i's groups hold its fighters, their cost and their middle",
  (number) => {
    for (const { t, fighters } of turns.filter(({ t }) => t % 1000 === 200 * number)) {
      const army = fighters.filter(({ player }) => player === `p${number}`);
      const groups = forcesAt(t, `p${number}`);
      expect([t, sum(groups, ({ units }) => units), sum(groups, ({ value }) => value)]).toEqual([
        t,
        army.length,
        sum(army, ({ value }) => value),
      ]);
      // Places are rounded to a tenth, and so are their middles.
      for (const [axis, name] of ["x", "y"].entries()) {
        const gap = sum(groups, ({ at, units }) => at[axis] * units) - sum(army, (unit) => unit[name]);
        expect(Math.abs(gap)).toBeLessThanOrEqual(0.1 * army.length);
      }
    }
  },
);

test("a garrison is where its tower is, and an army that stands still is told once", () => {
  expect(forcesAt(10_000, "p1")).toContainEqual({ at: [150, 200], value: 100, units: 1 });
  expect(upTo(20_000, "forces").filter(({ player }) => player === "p0")).toMatchObject([
    { t: 1000, groups: [{ at: [300, 470], units: 1 }] },
  ]);
});

test("the defeated have no army left", () => {
  expect(forcesAt(0, "p2")).toMatchObject([{ value: 2000, units: 20 }]);
  expect(forcesAt(Infinity, "p2")).toEqual([]);
});

test("in every turn, the sites are the game's finished buildings", () => {
  for (const { t, buildings } of turns) {
    const told = [...new Map(upTo(t, "site").map((event) => [event.site, event])).values()]
      .filter(({ change }) => change === "built")
      .map(({ player, siteType, at }) => [player, siteType, ...at.map(Math.round)].join());
    expect([t, told.sort()]).toEqual([t, buildings.sort()]);
  }
});

test("a building keeps its id through an upgrade, a capture and a defeat", () => {
  const sites = upTo(Infinity, "site");
  const told = [...new Set(sites.map(({ site }) => site))].map((id) =>
    sites
      .filter(({ site }) => site === id)
      .map(({ change, player, siteType }) => `${change} ${player} ${siteType}`)
      .join(", "),
  );
  expect(told.sort()).toEqual([
    "built p1 Civic Center",
    "built p1 Field, removed p1 Field",
    "built p1 House",
    "built p1 Sentry Tower, built p1 Stone Tower",
    "built p2 Civic Center, built p0 Civic Center",
    "built p2 Storehouse, built p1 Storehouse",
  ]);
});
