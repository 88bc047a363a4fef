import { expect, test } from "vitest";
import { ReplayScript } from "../../../testing/sc2-script.js";
import { readMatch } from "../../../reading/read-match.js";

function read(script, players, options = {}) {
  const { header, events, diagnostics } = readMatch(script.replay({ players, ...options }));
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
    { name: "Mission", team: 0, computer: true },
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

test("players without a name are called by their numbers", () => {
  const { players } = read(
    new ReplayScript(),
    ["Swarm", "Swarm", "", ""].map((name) => ({ name })),
  );
  expect(players.map(({ name }) => name)).toEqual(["Swarm", "Swarm", "Player 3", "Player 4"]);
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

const RESULTS = { W: "win", L: "loss", T: "tie" };
/** From a digit for each one's team, and a letter for its line of the score screen. */
const lobby = (teams, recorded) =>
  [...teams].map((team, i) => ({ name: `P${i}`, team: Number(team), result: RESULTS[recorded[i]] }));
const resultsOf = ({ players, end: { winners = [], losers = [], tied = [] } }) =>
  players
    .map(({ id }) => (winners.includes(id) ? "W" : losers.includes(id) ? "L" : tied.includes(id) ? "T" : "?"))
    .join("");

test.each([
  ["a winner's team-mate has won, and the other team has lost", "0011", "W???", "WWLL"],
  ["one who left wins with its team", "0011", "LW?L", "WWLL"],
  ["everyone else in a free-for-all has lost", "012", "?W?", "LWL"],
  ["a team that has no rival wins as one", "000", "W??", "WWW"],
  ["a team ties as one", "0011", "TLT?", "TTTT"],
  ["the last side left has won", "0011", "L?LL", "WWLL"],
  ["one who leaves decides nothing for its team", "000111", "???L?L", "???L?L"],
  ["one who leaves a free-for-all decides nothing for the rest", "012", "L??", "L??"],
  ["one who leaves does not make its partner a winner", "00", "L?", "L?"],
])("%s", (_, teams, recorded, results) => {
  const match = read(new ReplayScript(), lobby(teams, recorded));
  expect(resultsOf(match)).toBe(results);
  expect(match.codes.includes("no-result")).toBe(results.includes("?"));
});

test("one who left a team that went on to win is out from then, and wins", () => {
  const script = new ReplayScript().at(1000).stats(1).at(4000).stats(2).stats(3).stats(4);
  expect(read(script, lobby("0011", "LW??")).events.filter(({ type }) => type !== "stats")).toEqual([
    { t: 1000, type: "player", change: "eliminated", player: "1" },
    { t: 4000, type: "end", winners: ["1", "2"], losers: ["3", "4"] },
  ]);
});

/** Each of the numbers has statistics. */
function scored(...numbers) {
  return numbers.reduce((script, number) => script.stats(number), new ReplayScript());
}
function withKills(script, ...pairs) {
  for (const [killer, owner] of pairs) script.die(script.born("Marine", owner, [9, 9]), killer);
  return script;
}
const sidesOf = ({ players }) => players.map(({ team = "-", role }) => role ?? team);

test("on an arcade map whose town halls are the map's, all play, and its script may name the winners", () => {
  const script = scored(1, 2, 3, 4).upgrade(1, "PlayerStateVictory");
  for (const owner of [13, 14]) script.born("Nexus", owner, [owner, 9]);
  const match = read(script, lobby("0011", "??L?"));
  expect([sidesOf(match), resultsOf(match)]).toEqual([["1", "1", "2", "2"], "WWLL"]);
});

test("one who fights is a player, though it has no town hall or result, or is marked as an observer", () => {
  const script = withKills(scored(1, 2, 3, 4, 5), [3, 4]);
  for (const owner of [1, 2]) script.born("Nexus", owner, [owner, 9]);
  const people = lobby("01010", "").map((person, i) => ({ ...person, observer: i === 3 }));
  expect(sidesOf(read(script, people))).toEqual(["1", "2", "1", "2", "observer"]);
});

test("people on the lobby's only team are rivals if they mostly kill each other, and otherwise partners", () => {
  const sidesAfter = (...kills) => sidesOf(read(withKills(scored(1, 2), ...kills), lobby("00", "W?")));
  expect(sidesAfter([1, 2], [2, 1], [1, 15])).toEqual(["-", "-"]);
  expect(sidesAfter([1, 2], [2, 15], [1, 15])).toEqual(["1", "1"]);
});

const COMMANDERS = { 3013: ["Rayn", "Kerr", "", ""] };
const mission = (recorded) => lobby("0101", recorded).map((person, i) => ({ ...person, computer: i >= 2 }));

test.each([
  ["?W", "WW??"],
  ["LW", "WW??"],
  ["LLW", "LL??"],
  ["??", "????"],
])("co-op partners who are recorded as %s are one team, with or without a tracker", (recorded, results) => {
  for (const anonymised of [false, true]) {
    const script = scored(1, 2).seat(1, 0).seat(2, 1).seat(3, 2, 2).seat(4, 3, 2);
    const match = read(script, mission(recorded), { attributes: COMMANDERS, anonymised });
    expect([sidesOf(match), resultsOf(match)]).toEqual([["1", "1", "barbarian", "barbarian"], results]);
  }
});

test("computers that are scored are players, whatever the lobby says of commanders", () => {
  const people = lobby("0011", "").map((person, i) => ({ ...person, computer: i >= 2 }));
  expect(sidesOf(read(scored(1, 2, 3, 4), people, { attributes: COMMANDERS }))).toEqual(["1", "1", "2", "2"]);
});

test.each(["W?", "??"])("arcade rivals recorded as %s stay rivals beside the map's factions", (recorded) => {
  const match = read(withKills(scored(1, 2), [1, 2]), mission(recorded), { attributes: { 3013: ["", ""] } });
  expect(sidesOf(match)).toEqual(["1", "2", "barbarian", "barbarian"]);
});
