import { expect, test } from "vitest";
import { ReplayScript } from "../../../testing/sc2-script.js";
import { sc2Format } from "./format.js";

function read(script, players, options = {}) {
  const { header, events, diagnostics } = sc2Format.read(script.replay({ players, ...options }));
  const list = [...events];
  return {
    players: header.players,
    events: list,
    end: list.at(-1),
    codes: diagnostics.map(({ code }) => code),
  };
}

test.each(["&lt;TAG&gt;<sp/>Blue", "[TAG]<sp/>Blue", "[TAG]Blue", "<TAG> Blue", "Blue"])(
  "%s is called Blue",
  (name) => {
    expect(read(new ReplayScript(), [{ name }]).players[0].name).toBe("Blue");
  },
);

test("the race is the first worker's, and failing that is translated", () => {
  const script = new ReplayScript();
  script.born("Probe", 1, [9, 9]);
  script.born("SCV", 1, [9, 9]);
  const { players } = read(script, [
    { name: "A", race: "?" },
    { name: "B", race: "저그" },
  ]);
  expect(players.map(({ faction }) => faction)).toEqual(["Protoss", "Zerg"]);
});

test("empty lobby slots leave gaps in the player numbers", () => {
  const { players, end } = read(new ReplayScript().stats(8).stats(1), [
    { name: "A", result: "loss" },
    { name: "B", result: "win" },
  ]);
  expect(players.map(({ id }) => id)).toEqual(["1", "8"]);
  expect(end).toMatchObject({ winners: ["8"], losers: ["1"] });
});

test("in Archon mode two people are one player", () => {
  const script = new ReplayScript().seat(1, 0).seat(1, 2).seat(2, 1).seat(2, 3);
  const people = [0, 2, 1, 3].map((slot) => ({ name: `S${slot}`, slot, team: slot % 2, account: 5 + slot }));
  expect(read(script, people).players.map(({ id, name, account }) => [id, name, account])).toEqual([
    ["1", "S0 & S2", undefined],
    ["2", "S1 & S3", undefined],
  ]);
});

test("casters seated as players only observe, and rivals put on one team still fight", () => {
  const script = new ReplayScript().stats(1).stats(2).stats(3).at(547);
  const [nexus] = [2, 3].map((owner) => script.born("Nexus", owner, [owner, 9]));
  script.die(nexus, 3).stats(2).stats(3);
  const people = [undefined, "loss", "win"].map((result) => ({ name: "X", team: 0, result }));
  const { players, events } = read(script, people);
  expect(players.map(({ role, team }) => [role, team])).toEqual([
    ["observer", undefined],
    [undefined, undefined],
    [undefined, undefined],
  ]);
  expect(events.find(({ type }) => type === "death").killer).toEqual({ player: "3" });
});

test("a beaten player who stayed to watch is still a player", () => {
  expect(read(new ReplayScript(), [{ name: "A", result: "loss", observer: true }]).end.losers).toEqual(["1"]);
});

test("in co-op the people are allies, and the mission's factions do not rank", () => {
  const script = new ReplayScript().seat(1, 0).seat(2, 1).seat(4, 2, 2).stats(1).stats(2);
  const { players, codes } = read(script, [
    { name: "A", result: "win" },
    { name: "B", result: "win" },
    { name: "Mission", team: 0 },
  ]);
  expect(players.map(({ id, team, role }) => [id, team, role])).toEqual([
    ["1", "1", undefined],
    ["2", "1", undefined],
    ["4", "2", "barbarian"],
  ]);
  expect(codes).toContain("co-op-sides");
});

test("a duel ends when the first player leaves, however long the other stays", () => {
  const script = new ReplayScript();
  const drone = script.born("Drone", 2, [9, 9]);
  script.at(1).stats(1).at(5000).stats(2).at(6000).die(drone, 1).at(9000).stats(1);
  const { events, end, codes } = read(script, undefined);
  expect(end).toEqual({ t: 5000, type: "end", winners: ["1"], losers: ["2"] });
  expect(events.map(({ type }) => type)).toEqual(["stats", "stats", "end"]);
  expect(codes).toEqual(["after-the-end"]);
});

test("a team game ends with a team's last player, and a loser who left before that was eliminated", () => {
  const script = new ReplayScript().at(1000).stats(1).at(2000).stats(3).at(4000).stats(4).at(4100).stats(2);
  const people = [0, 0, 1, 1].map((team) => ({ name: "X", team, result: team ? "loss" : "win" }));
  const { events, end } = read(script, people);
  expect(end).toMatchObject({ t: 4000, winners: ["1", "2"], losers: ["3", "4"] });
  expect(events.filter(({ type }) => type === "player")).toEqual([
    { t: 2000, type: "player", change: "eliminated", player: "3" },
  ]);
  expect(events.map(({ t }) => t)).toEqual([1000, 2000, 2000, 4000, 4000]);
});

test("a tie is a tie, and a result that was not recorded is not made up", () => {
  expect(
    read(new ReplayScript(), [
      { name: "A", result: "tie" },
      { name: "B", result: "tie" },
    ]).end.tied,
  ).toEqual(["1", "2"]);
  const { end, codes } = read(new ReplayScript(), [{ name: "A" }, { name: "B" }]);
  expect(end).toEqual({ t: 0, type: "end" });
  expect(codes).toContain("no-result");
});

test("players of one name, or of none, are told apart by their numbers", () => {
  const { players } = read(
    new ReplayScript(),
    ["Swarm", "Swarm", "", ""].map((name) => ({ name })),
  );
  expect(players.map(({ name }) => name)).toEqual(["Swarm (1)", "Swarm (2)", "Player 3", "Player 4"]);
});

/** As version 1 lists a 2v2 of A and B against C and D: the teams slip by one, and D is marked as an observer. */
const GARBLED = [
  { name: "A", team: 0 },
  { name: "B", team: 1 },
  { name: "C", team: 1 },
  { name: "D", team: 0, observer: true },
];
const LOBBY = {
  500: ["Humn", "Open", "Humn", "Comp", "Humn", "Humn"],
  3007: ["Part", "Part", "Part", "Part", "Watc", "Part"],
  2000: "t3",
  2001: "2v2",
  2002: ["T1", "T2", "T1", "T2", "T1", "T2"],
  2003: ["T1", "T1", "T1", "T2", "T1", "T2"],
  2012: ["T3", "T1", "T1", "T2", "T1", "T1"],
};

test.each([
  [16561, "yes", "1122"],
  [23260, "yes", "1122"],
  [23260, "no", "3121"],
])("build %i takes its teams from the lobby (premade: %s)", (baseBuild, premade, teams) => {
  const { players } = read(new ReplayScript(), GARBLED, {
    baseBuild,
    attributes: { ...LOBBY, 1001: premade },
  });
  expect(players.map(({ team, role = "" }) => team + role).join("")).toBe(teams);
});

test.each([[undefined], [{ ...LOBBY, 2001: "9v9" }], [{ ...LOBBY, 500: ["Humn"] }]])(
  "an old team game whose lobby does not tell has no teams, and says so (%#)",
  (attributes) => {
    const { players, codes } = read(new ReplayScript(), GARBLED, { baseBuild: 23260, attributes });
    expect(players.map(({ team }) => team).join("")).toBe("1234");
    expect(codes).toContain("unknown-teams");
  },
);

test("a winner's team-mates without a result have won", () => {
  const { end } = read(new ReplayScript(), [
    { name: "A", team: 0, result: "win" },
    { name: "B", team: 0 },
    { name: "C", team: 1, result: "loss" },
    { name: "D", team: 1 },
  ]);
  expect(end).toMatchObject({ winners: ["1", "2"], losers: ["3"] });
  const together = [
    { name: "A", team: 0, result: "win" },
    { name: "B", team: 0 },
    { name: "C", team: 0 },
  ];
  expect(read(new ReplayScript(), together).end.winners).toEqual(["1", "2", "3"]);
});
