import { expect, test } from "vitest";
import { chaptersOf, formatChapters } from "./chapters.js";

const chapters = (videoSeconds, ...cues) =>
  formatChapters(
    chaptersOf(
      cues.map(([startSeconds, text]) => ({ startSeconds, text })),
      videoSeconds,
    ),
  );

test("the first chapter is at 0:00", () => {
  expect(chapters(4000, [65.9, "A"], [3700, "B"])).toBe("0:00 Start\n1:05 A\n1:01:40 B\n");
  expect(chapters(100, [9, "A"])).toBe("0:00 A\n");
});

test("no chapter is shorter than ten seconds, the last included", () => {
  expect(chapters(39, [0, "A"], [5, "B"], [10, "C"], [19.9, "C"], [20, "D"], [30, "E"])).toBe(
    "0:00 A / B\n0:10 C\n0:20 D / E\n",
  );
});

test("a name cannot add a chapter or an angle bracket", () => {
  expect(chapters(60, [0, "<Clan>Ada\n0:30 x"])).toBe("0:00 ‹Clan›Ada 0:30 x\n");
});
