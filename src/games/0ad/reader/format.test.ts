import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze } from "../../../analysis/analyze.js";
import { readMatch } from "../../../reading/read-match.js";
import { InputError } from "../../../model/diagnostics.js";
import { commands, metadata } from "../../../testing/0ad-replay.js";

const readText = (text) => readMatch(new TextEncoder().encode(text));
const read = (value) => readText(JSON.stringify(value));

test("metadata.json gives the game's score in its three parts, each rounded, and the result", () => {
  const { match, standings } = analyze(read(metadata()));
  expect(match).toMatchObject({ game: "0ad", title: "Ford", end: 41400, victory: null });
  expect(match.players).toMatchObject([
    { name: "Ada", account: "Ada", faction: "Spartans", color: "#ff3300", result: "win" },
    { name: "Brennus", account: null, faction: "Gauls", result: "loss" },
  ]);
  expect(standings.final).toMatchObject([
    { player: "p1", score: 290, parts: { economy: 124, military: 46, exploration: 120 } },
    { player: "p2", score: 80 },
  ]);
});

test("each of its samples is in the standings over time", () => {
  const { standings } = analyze(read(metadata()));
  const at = standings.t.indexOf(35000);
  expect([standings.scores.p1[at], standings.scores.p2[at]]).toEqual([60, 80]);
});

test("a match that was left before its end has no winner, and says why", () => {
  const left = metadata();
  left.playerStates[1].state = left.playerStates[2].state = "active";
  const { match, diagnostics } = analyze(read(left));
  expect(match.players.map(({ result }) => result)).toEqual(["unknown", "unknown"]);
  expect(diagnostics.map(({ code }) => code)).toContain("no-result");
});

test("a defeated team-mate wins with its team, unless the two fell out or only one could win", () => {
  const resultWith = (diplomacy, settings = {}) => {
    const played = metadata();
    Object.assign(played.mapSettings, settings);
    Object.assign(played.playerStates[1], { team: 0, ...diplomacy });
    played.playerStates[2].team = 0;
    return analyze(read(played)).match.players[1].result;
  };
  const allied = { isMutualAlly: [false, true, true] };
  expect(resultWith(allied)).toBe("win");
  expect(resultWith({ isMutualAlly: [false, true, false], isEnemy: [true, false, true] })).toBe("loss");
  expect(resultWith(allied, { LastManStanding: true })).toBe("loss");
  expect(resultWith(allied, { LastManStanding: true, LockTeams: true })).toBe("win");
});

test("it is read when an editor has indented it", () => {
  expect(readText(`\ufeff${JSON.stringify(metadata(), null, 2).replaceAll("\n", "\r\n")}`)).toEqual(
    read(metadata()),
  );
});

test("damage is named", () => {
  expect(() => readText(JSON.stringify(metadata()).slice(0, 500))).toThrow(/cut short/);
  const short = metadata();
  short.playerStates[2].sequences.tradeIncome = [0];
  expect(() => read(short)).toThrow("playerStates.2.sequences.tradeIncome has 1 values for 3 times.");
});

test("commands.txt is refused with the command to run", () => {
  expect(() => readText(commands())).toThrow(/warscore 0ad record REPLAY/);
});

test("with any one value replaced, it is analysed or refused", () => {
  const pathsIn = (value, path) =>
    Object.entries(value && typeof value === "object" ? value : {}).flatMap(([key, inner]) => [
      [...path, key],
      ...pathsIn(inner, [...path, key]),
    ]);
  const replacement = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, -1, 1e12, 1e300));
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(metadata(), [])), replacement, (path, value) => {
      const damaged = JSON.parse(JSON.stringify(metadata()));
      path.slice(0, -1).reduce((whole, key) => whole[key], damaged)[path.at(-1)] = value;
      let file;
      try {
        file = read(damaged);
      } catch (thrown) {
        expect(thrown).toBeInstanceOf(InputError);
        return;
      }
      expect(analyze(file).standings.final).toHaveLength(2);
    }),
    { numRuns: 400 },
  );
});

/** Ada and a copy of her are a team, against Brennus. Each has explored 12% of the map. */
function twoAgainstOne(teamPercentMapExplored) {
  const { playerStates, ...rest } = metadata();
  const [gaia, ada, brennus] = playerStates;
  const mate = { ...ada, team: 0, sequences: { ...ada.sequences, teamPercentMapExplored } };
  return { ...rest, mapSettings: {}, playerStates: [gaia, mate, brennus, mate] };
}

test.each([
  [[9, 9, 20], 2 * (124 + 46) + 200],
  [undefined, 2 * (124 + 46) + 120],
])("a team's exploration, given as %j, counts once", (explored, score) => {
  const { standings } = analyze(read(twoAgainstOne(explored)));
  expect(standings.teams.map((team) => team.score)).toEqual([score, 80]);
  expect(standings.final.map((row) => row.score)).toEqual([290, 290, 80]);
});

test.each([[[null]], [[]]])(
  "a slot that was removed is no player, and the rest keep their numbers (%j)",
  (gaia) => {
    const saved = metadata();
    saved.playerStates.splice(1, 0, { ...saved.playerStates[2], sequences: null });
    saved.mapSettings.PlayerData = [...gaia, { Removed: true }, { Removed: false }, { AI: "petra" }];
    const { header, events } = read(saved);
    expect(header.players.map(({ id, name }) => `${id} ${name}`)).toEqual(["p2 Ada", "p3 Brennus"]);
    expect([...events].at(-1)).toMatchObject({ winners: ["p2"], losers: ["p3"] });
  },
);
