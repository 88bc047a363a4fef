import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, toLog, warscore, writeScratch } from "../../../testing/cli.js";

const kill = (t, value) => ({
  t,
  type: "death",
  owner: "b",
  value,
  unitType: "Knight",
  killer: { player: "a" },
});
const file = writeScratch(
  "match.jsonl",
  toLog([
    {
      warscore: 1,
      ticksPerSecond: 10,
      players: [
        { id: "a", name: "Ada" },
        { id: "b", name: "Bob" },
      ],
    },
    kill(330, 7),
    kill(1230, 9),
    { t: 1777, type: "end", winners: ["a"] },
  ]),
);
const highlights = (...args) => warscore(["highlights", file, ...args]);
// The game starts 10 s in, and is paused for a minute at 2:02.
const sync = ["--sync", "2:02=3:12", "--sync", "0=10"];

test("--seconds sets the reel's length", () => {
  expect(highlights("--seconds", 10).stdout).toBe(`2 clips, 10 s in all
  Reel  Game  Seconds  Destroyed  Caption
  0:00  2:00        5          9  Bob loses one Knight to Ada
  0:05  2:52        5          0  Ada wins the match
`);
});

test("the concat list cuts the recording round its pause", () => {
  expect(highlights(...sync, "--video", "cast.mp4", "-o", "reel.ffconcat").status).toBe(0);
  const list = readFileSync(join(scratch, "reel.ffconcat"), "utf8");
  // The last clip is the five seconds up to the end at 177.7 s, which is 70 s later in the recording.
  expect(list.match(/(?<=point ).*/g).map(Number)).toEqual([40, 45, 130, 132, 192, 195, 242.7, 247.7]);
  expect(list).toContain(`file '${join(realpathSync(scratch), "cast.mp4")}'`);
});

test("chapters and subtitles are for the recording unless --times says the reel", () => {
  expect(highlights(...sync, "--format", "chapters", "--no-spoilers").stdout).toBe(
    "0:00 Start\n0:40 Ada and Bob clash\n2:10 Ada and Bob clash / The last moments\n",
  );
  expect(highlights(...sync, "--format", "vtt", "--times", "reel").stdout.match(/.* --> .*/g)).toEqual([
    "00:00:00.000 --> 00:00:05.000",
    "00:00:05.000 --> 00:00:10.000",
    "00:00:10.000 --> 00:00:15.000",
  ]);
  expect(highlights("--format", "chapters", "--times", "reel").stderr).toContain("YouTube needs 3 chapters");
});

test("without spoilers, JSON holds no result, value or game time", () => {
  expect(JSON.parse(highlights("--json", "--no-spoilers").stdout).highlights).toEqual([
    { caption: "Ada and Bob clash", reel: { startSeconds: 0, endSeconds: 5 } },
    { caption: "Ada and Bob clash", reel: { startSeconds: 5, endSeconds: 10 } },
    { caption: "The last moments", reel: { startSeconds: 10, endSeconds: 15 } },
  ]);
});

test.each([
  [["--format", "concat"], "needs --video"],
  [["--sync", "1:00"], "Give two times"],
  [["--sync", "0=60", "--sync", "30=20"], "backwards"],
  [["--seconds", "soon"], "Give a length"],
])("%j is bad usage", (args, message) => {
  expect(highlights(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
