import { expect, test } from "vitest";
import { warscore, writeScratch } from "../../../testing/cli.js";
import { definesXml, factionBlock } from "../../../testing/rule-files.js";

const json = (...args) => JSON.parse(warscore(["try", ...args, "--json"]).stdout);
const killsOf = ({ factions }, name) => factions.find(({ faction }) => faction === name).killsToWin;
const ini = (name, threshold, faction = "Gondor") => writeScratch(name, factionBlock(faction, threshold));

test("a mod's file is tried over its game's own rules, unless a preset sets the same system", () => {
  const xml = writeScratch("mod.xml", definesXml(["IDW_BASE_COMBAT_INFLUENCE", 4]));
  const moved = (...args) => json("influence", ...args).moves.field.moved;
  expect([moved(xml), moved("--rules", xml), moved(xml, "--rules", "broadcast")]).toEqual([123, 123, 123]);
  expect([moved(xml, "--rules", "idw"), moved()]).toEqual([126, 126]);

  // The game's kill factor of 1.1 fills in, where a new faction would have 0.
  writeScratch("part.ini", "FactionVictoryData Gondor\nVictoryThreshold = 200\nEnd\n");
  const answer = json("victory", "part.ini");
  expect([answer.rules, killsOf(answer, "Gondor")]).toEqual([["bfme-shipped", "part.ini"], 182]);
});

test("files stand side by side, and a setting changes the file before it", () => {
  const { others, ...first } = json(
    "victory",
    ini("a.ini", 200),
    ini("b.ini", 150),
    "gondor.EnemyKillScaleFactor=2",
  );
  expect([first, ...others].map((answer) => killsOf(answer, "Gondor"))).toEqual([182, 137, 76]);
});

test("a faction has one row however the files spell it, and Default's figures where a file lacks it", () => {
  const elves = writeScratch("b.ini", factionBlock("GONDOR", 150) + factionBlock("Elves", 10));
  const { stdout } = warscore(["try", "victory", ini("a.ini", 200), elves]);
  expect(stdout.match(/^ {2}(gondor|elves) +\S+ +\S+/gim).map((row) => row.trim().split(/ +/))).toEqual([
    ["Gondor", "182", "137"],
    ["Elves", "501", "10"],
  ]);
});

test("each column has the defines of the files under it, and not another column's", () => {
  const block = factionBlock("Gondor", "#MULTIPLY( BASE OWN )");
  const files = [2, 1.5].map((own) => writeScratch(`${own}.ini`, `#define OWN ${own}\n${block}`));
  const answer = json("victory", "--rules", writeScratch("GameData.ini", "#define BASE 100\n"), ...files);
  expect([answer, ...answer.others].map((each) => killsOf(each, "Gondor"))).toEqual([182, 137]);
});

test("a file that says nothing of the system is not passed off as the source of the figures", () => {
  const { stderr } = warscore([
    "try",
    "influence",
    writeScratch("score.xml", definesXml(["SCORE_LAND_FACTOR", 1])),
  ]);
  expect(stderr).toMatch(/score\.xml: warning: It sets nothing of influence/);
});

test("what the mod's code would do with a define is said beside the figures", () => {
  const xml = writeScratch("mod.xml", definesXml(["IDW_ENABLED", 1]));
  const { stdout } = warscore(["try", "influence", xml, "IDW_WARLORD_MULTIPLIER=0", "--experience", 1]);
  expect(stdout).toMatch(/^B: IDW_WARLORD_MULTIPLIER is 0.*would use 1\.5\.$/m);
  expect(stdout).toMatch(/^The mod's code ignores IDW_EXPERIENCE_FACTOR/m);
});

test.each([
  [["victory", "--deaths", "1.5"], 2, /--deaths.*'1\.5'.*a whole number from 0 to 1000000/],
  [["victory", "--seconds", "601"], 2, /--seconds.*'601'.*from 0 to 600/],
  [["victory", "--seconds", "1", "--per-second", "1"], 2, /cannot be used with/],
  [["influence", "--culture", ""], 2, /--culture.*from 1 to/],
  [
    ["victory", "bfme", "--faction", "Elves"],
    1,
    /^bfme: error: .*"Elves".*gondor, rohan, mordor, isengard, Default/,
  ],
  [["victory", "missing.ini"], 1, /missing\.ini/],
])("%j is refused with what is allowed", (args, code, message) => {
  const { status, stderr, stdout } = warscore(["try", ...args]);
  expect([status, stdout]).toEqual([code, ""]);
  expect(stderr).toMatch(message);
});
