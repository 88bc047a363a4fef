import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyze, createMatch } from "warscore";
import { readMatch } from "warscore/formats";
import { cameraAt } from "../camera/playback.js";
import { EAST, fight, film, founding, HEADER, WEST } from "../../../testing/director.js";

/** Each caption that is not empty, for as long as it stays, even over a cut. */
function spansOf(shots) {
  const spans = [];
  for (const { start, end, earlierCaptions, caption } of shots)
    for (const [until, text] of [...earlierCaptions, [end, caption]]) {
      const last = spans.at(-1);
      if (last?.text === text) last.end = until;
      else spans.push({ start: last?.end ?? start, end: until, text });
    }
  return spans.filter(({ text }) => text);
}

test("a long caption stays over a cut until it can have been read, at four words a second", () => {
  const name = "the Very Old and Most Loyal City of Ur on the Two Great Rivers of the Plain";
  const events = [founding(10, name, EAST), ...fight(11, 30, WEST, { value: 1000 })];
  const shots = film(events, 40, { weights: { combatInterrupts: true } });
  const [first] = spansOf(shots);
  expect(first.text).toBe(`Red founds ${name}`);
  // 19 words.
  expect(first.end - first.start).toBeGreaterThanOrEqual(4.75);
  expect(shots.find(({ mode }) => mode === "hard").start).toBeLessThan(first.end);
});

test("in a long fight, nothing comes back within 15 s", () => {
  const spans = spansOf(film(fight(10, 120, WEST, { unitType: "Spear", count: 3 }), 130));
  const gaps = spans.flatMap(({ text, end }, index) =>
    spans.slice(index + 1).flatMap((later) => (later.text === text ? later.start - end : [])),
  );
  expect(gaps.length).toBeGreaterThan(0);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(15);
});

test("news that comes over five turns late says when it happened", () => {
  const { shots } = analyze(readMatch(readFileSync("test/fixtures/cases/late-news.jsonl")));
  const late = spansOf(shots).filter(({ start }) => start > 10);
  expect(late.length).toBeGreaterThan(0);
  for (const { text } of late) expect(text).toMatch(/ founded \w+ on turn 5$/);
});

test.each([
  // A caption is up for 4 s: one turn at this pace, and eight at that.
  [0.25, "Red founds Ur"],
  [2, "Red founded Ur on turn 10"],
])("at %d turns a second, news says when it happened if it will be late before it goes", (pace, text) => {
  const shots = film([founding(10, "Ur", WEST)], 60, {}, { clock: "turns", ticksPerSecond: pace });
  expect(spansOf(shots).map((span) => span.text)).toEqual([text]);
});

test("a caption goes on the very turn that makes it false", () => {
  const treaty = (t, relation) => ({ t, type: "relation", players: ["red", "blue"], relation });
  const shots = film([treaty(10, "war"), treaty(13, "peace")], 60, {}, { clock: "turns" });
  const tellsOfWar = (t) => /war/.test(cameraAt(shots, t).caption);
  expect([12, 12.9, 13, 13.9].map(tellsOfWar)).toEqual([true, true, false, false]);
});

test("rules that reword a caption which is no longer said still open", () => {
  const catalogue = {
    camera: { visit: { label: "Un regard" } },
    words: { word_so_far: { label: "jusqu'ici" } },
  };
  expect(createMatch(HEADER, { director: { catalogue } }).diagnostics()).toEqual([]);
});
