import { expect, test } from "vitest";
import { ReplayScript } from "../../../testing/sc2-script.js";
import { readMatch } from "../../../reading/read-match.js";

const HOME = [30, 30] as const;
const NATURAL = [30, 60] as const;

/** The events of one type, after an opening with a Command Center at home and minerals at both bases. */
function eventsIn(type, play) {
  const script = new ReplayScript();
  script.born("MineralField", 0, [23, 30]);
  script.born("LabMineralField", 0, [23, 60]);
  play(script, script.born("CommandCenter", 1, HOME));
  return [...readMatch(script.replay()).events].filter((event) => event.type === type);
}

const outline = ({ t, change, at, name }) => [t, change, at, name];

test("statistics are named, summed over minerals and gas, and supply is out of fixed point", () => {
  const byTag = {
    ...Object.fromEntries(Array.from({ length: 39 }, (_, tag) => [tag, tag])),
    18: -18,
    29: 51_200,
    30: 61_440,
  };
  expect(eventsIn("stats", (script) => script.stats(1, byTag))[0].values).toEqual({
    supply: 12.5,
    supplyProvided: 15,
    workers: 4,
    minerals: 0,
    gas: 1,
    mineralsPerMinute: 2,
    gasPerMinute: 3,
    armyValue: 11 + 14,
    economyValue: 12 + 15,
    technologyValue: 13 + 16,
    productionValue: 5 + 6 + 7 + 8 + 9 + 10,
    lostValue: 17 - 18 + 19 + 20 + 21 + 22,
    killedValue: 23 + 24 + 25 + 26 + 27 + 28,
  });
});

test("a town hall is a city from its completion to its fall, and a cancelled one never is", () => {
  const cities = eventsIn("city", (script) => {
    script.die(script.at(100).start("Hatchery", 2, NATURAL), 2);
    const hatchery = script.at(200).start("Hatchery", 2, NATURAL);
    script.at(300).finish(hatchery).at(400).morph(hatchery, "Lair").at(500).die(hatchery, 1);
  });
  expect(cities.map(outline)).toEqual([
    [0, "founded", HOME, "Command Center"],
    [300, "founded", NATURAL, "Hatchery"],
    [400, "grown", NATURAL, "Lair"],
    [500, "razed", NATURAL, "Lair"],
  ]);
});

test("a hall that flies moves when its first worker shows where it landed", () => {
  const cities = eventsIn("city", (script) => {
    const second = script.born("CommandCenter", 1, [44, 30]);
    script
      .at(100)
      .morph(second, "CommandCenterFlying")
      .at(200)
      .positions([second, [40, 45]]);
    script.at(300).morph(second, "CommandCenter");
    script.at(400).born("SCV", 1, [28, 28]);
    script.at(500).born("SCV", 1, [28, 59]);
    script.at(600).born("SCV", 1, [28, 62]);
  });
  expect(cities.slice(2).map(outline)).toEqual([[500, "grown", [28, 59], "Command Center"]]);
});

test("a hall that lands where it took off has not moved", () => {
  const cities = eventsIn("city", (script, hall) => {
    script.at(100).morph(hall, "CommandCenterFlying").at(200).morph(hall, "CommandCenter");
    script.at(300).born("SCV", 1, [28, 28]);
  });
  expect(cities).toHaveLength(1);
});

test("a hall that changes hands is captured", () => {
  expect(eventsIn("city", (script, hall) => script.at(9).handOver(hall, 2, 2))[1]).toMatchObject({
    change: "captured",
    player: "2",
  });
});

test("only a hall started at minerals of its own is an expansion", () => {
  const moments = eventsIn("moment", (script) => {
    for (const [i, at] of [[28, 36], [50, 30], NATURAL].entries())
      script.at(100 + i).start("CommandCenter", 1, at);
  });
  expect(moments).toEqual([
    { t: 102, type: "moment", moment: "expansion", at: NATURAL, player: "1", detail: "Command Center" },
  ]);
});

test("a key upgrade is a moment, placed when only one building can have made it", () => {
  const moments = eventsIn("moment", (script) => {
    script.born("BarracksTechLab", 1, [40, 40]);
    script.at(100).upgrade(1, "SprayTerran").upgrade(1, "Stimpack").upgrade(1, "Stimpack");
    script.born("FactoryTechLab", 1, [44, 40]);
    script.at(200).upgrade(1, "ShieldWall");
  });
  expect(moments.map(({ moment, detail, at }) => [moment, detail, at])).toEqual([
    ["upgrade", "Stimpack", [40, 40]],
    ["upgrade", "Combat Shield", undefined],
  ]);
});

test("each player's first real, finished unit of a notable type is a moment", () => {
  const moments = eventsIn("moment", (script) => {
    script.at(10).born("Colossus", 1, HOME, { ability: "HallucinationColossus" });
    for (const owner of [1, 1, 2]) script.at(20).born("Colossus", owner, HOME);
    const corruptor = script.born("Corruptor", 2, HOME);
    script.at(30).morph(corruptor, "BroodLordCocoon").at(900).morph(corruptor, "BroodLord");
  });
  expect(moments.map(({ t, moment, player, detail, at }) => [t, moment, player, detail, at])).toEqual([
    [20, "first_unit", "1", "Colossus", HOME],
    [20, "first_unit", "2", "Colossus", HOME],
    [900, "first_unit", "2", "Brood Lord", undefined],
  ]);
});

test("activity is weighed by kind, and bookkeeping is none", () => {
  const activity = eventsIn("activity", (script) => {
    const marine = script.at(10).born("Marine", 1, [1, 1]);
    for (const type of ["Larva", "InvisibleTargetDummy", "BeaconArmy"]) script.born(type, 2, HOME);
    const pylon = script.start("Pylon", 2, [2, 2]);
    script.born("ForceField", 0, [3, 3]);
    script.positions([marine, [4, 4]], [pylon, [2, 2]]);
  });
  expect(activity.map(({ kind, weight, at, player }) => [kind, weight, at, player])).toEqual([
    ["birth", 0.1, HOME, "1"],
    ["birth", 0.1, [1, 1], "1"],
    ["building", 0.1, [2, 2], "2"],
    ["spell", 3, [3, 3], undefined],
    ["position", 1, [4, 4], "1"],
    ["position", 1, [2, 2], "2"],
  ]);
});

test("a hall flown out to new minerals is an expansion once it is seen there", () => {
  const moments = eventsIn("moment", (script) => {
    const second = script.at(10).start("CommandCenter", 1, [44, 30]);
    script.at(100).finish(second).morph(second, "CommandCenterFlying").at(300).morph(second, "CommandCenter");
    script.at(480).positions([second, NATURAL]);
  });
  expect(moments).toMatchObject([{ t: 480, moment: "expansion", at: NATURAL }]);
});
