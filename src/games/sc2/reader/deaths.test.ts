import { expect, test } from "vitest";
import { ReplayScript } from "../../../testing/sc2-script.js";
import { readMatch } from "../../../reading/read-match.js";

const HERE = [50, 60] as const;
const TWO_AGAINST_ONE = [
  { name: "A", team: 0 },
  { name: "B", team: 1 },
  { name: "C", team: 0 },
];

/** Players 1 and 3 are allies against 2, who has `enemy`. */
function deathsIn(play) {
  const script = new ReplayScript();
  const enemy = script.born("Stalker", 2, [10, 10]);
  play(script.at(1000), enemy);
  return [...readMatch(script.replay({ players: TWO_AGAINST_ONE })).events].filter(
    ({ type }) => type === "death",
  );
}

test("a kill has the victim's latest type and owner, its place of death and its killer", () => {
  const deaths = deathsIn((script, enemy) => {
    const hydralisk = script.born("Hydralisk", 1, HERE);
    script.morph(hydralisk, "LurkerMPBurrowed").handOver(hydralisk, 3, 3).die(hydralisk, enemy, [70, 80]);
  });
  expect(deaths).toEqual([
    {
      t: 1000,
      type: "death",
      at: [70, 80],
      owner: "3",
      value: 300,
      count: 1,
      unit: "2.1",
      unitType: "Lurker",
      killer: { player: "2", unit: "1.1" },
    },
  ]);
});

test("a unit under mind control is still its owner's loss", () => {
  const deaths = deathsIn((script, enemy) => {
    const thor = script.born("Thor", 1, HERE);
    script.handOver(thor, 2, 1).die(thor, enemy);
  });
  expect(deaths).toMatchObject([{ owner: "1", major: true, killer: { player: "2" } }]);
});

test("an index that is used again is another unit, and one never born is passed over", () => {
  const deaths = deathsIn((script, enemy) => {
    const marine = script.born("Marine", 1, HERE);
    script.die(marine, enemy).die(marine, enemy);
    const ghost = script.born("Ghost", 3, HERE, { reuse: marine });
    script
      .die(marine, enemy)
      .die({ ...ghost, index: 99 }, enemy)
      .die(ghost, 2);
  });
  expect(deaths.map(({ unitType, killer }) => [unitType, killer])).toEqual([
    ["Marine", { player: "2", unit: "1.1" }],
    ["Ghost", { player: "2" }],
  ]);
});

test("a killer is placed only by a fresh sighting within reach, or by being a building", () => {
  const deaths = deathsIn((script, enemy) => {
    const cannon = script.born("PhotonCannon", 2, [52, 60]);
    const kill = (killer, at = HERE) => script.die(script.born("Marine", 1, at), killer);
    script.positions([enemy, [55, 60]]);
    kill(enemy);
    kill(enemy, [100, 60]);
    script.at(1200);
    kill(enemy);
    kill(cannon);
  });
  expect(deaths.map(({ killer }) => killer.at)).toEqual([[55, 60], undefined, undefined, [52, 60]]);
});

test.each(["Larva", "Drone", "HighTemplar", "DarkTemplar", "Zergling", "ReaperPlaceholder", "SomeNewCocoon"])(
  "a %s that goes without a killer became something else",
  (type) => {
    expect(deathsIn((script) => script.die(script.born(type, 1, HERE)))).toEqual([]);
  },
);

test.each([
  "InvisibleTargetDummy",
  "AdeptPhaseShift",
  "DisruptorPhased",
  "KD8Charge",
  "ForceField",
  "OracleStasisTrap",
  "ParasiticBombRelayDummy",
])("%s is no loss, whoever ends it", (type) => {
  expect(
    deathsIn((script, enemy) =>
      script.die(script.born(type, 1, HERE), enemy).die(script.born(type, 1, HERE), 1),
    ),
  ).toEqual([]);
});

test.each([
  "Broodling",
  "BroodlingEscort",
  "LocustMP",
  "MULE",
  "ChangelingZealot",
  "AutoTurret",
  "InfestorTerran",
  "CreepTumorQueen",
  "Egg",
])("%s is worth nothing when killed, and is not reported when it expires", (type) => {
  const deaths = deathsIn((script, enemy) =>
    script.die(script.born(type, 1, HERE), enemy).die(script.born(type, 1, HERE), 1),
  );
  expect(deaths).toMatchObject([{ value: 0, count: 0, killer: { player: "2" } }]);
});

test("an Interceptor has a small value and is not a head", () => {
  expect(deathsIn((script, enemy) => script.die(script.born("Interceptor", 1, HERE), enemy))).toMatchObject([
    { value: 15, count: 0 },
  ]);
});

test("a hallucination is worth nothing, and an unmarked one that fades is no loss", () => {
  const deaths = deathsIn((script, enemy) => {
    const prism = script.born("WarpPrism", 1, HERE, { ability: "HallucinationWarpPrism" });
    script.morph(prism, "WarpPrismPhasing").die(prism, enemy);
    script.die(script.born("Phoenix", 1, HERE), script.born("Sentry", 1, HERE));
  });
  expect(deaths).toMatchObject([{ unitType: "Hallucination", value: 0, count: 0 }]);
});

test("minerals and rocks are nobody's loss", () => {
  expect(deathsIn((script, enemy) => script.die(script.born("MineralField750", 0, HERE), enemy))).toEqual([]);
});

test("a cancelled building is no loss, and one destroyed unfinished is worth half", () => {
  const deaths = deathsIn((script, enemy) => {
    const cancelled = script.start("Nexus", 1, HERE);
    script.die(cancelled, cancelled).die(script.start("Nexus", 1, HERE), enemy);
    const whole = script.start("Nexus", 1, HERE);
    script.finish(whole).die(whole, enemy);
  });
  expect(deaths.map(({ value, major }) => [value, major])).toEqual([
    [200, undefined],
    [400, true],
  ]);
});

test("detonation, friendly fire and salvage are losses credited to nobody, and only salvage is not combat", () => {
  const deaths = deathsIn((script) => {
    const [baneling, marine, bunker] = ["Baneling", "Marine", "Bunker"].map((type) =>
      script.born(type, 1, HERE),
    );
    script
      .die(baneling, baneling)
      .die(marine, script.born("SiegeTank", 3, HERE))
      .die(bunker, bunker);
  });
  expect(deaths.map(({ value, killer, cause }) => [value, killer, cause])).toEqual([
    [75, undefined, undefined],
    [50, undefined, undefined],
    [100, undefined, "other"],
  ]);
});
