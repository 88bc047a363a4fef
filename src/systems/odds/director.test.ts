import { expect, test } from "vitest";
import { analyze } from "warscore";
import { FORD_EVENTS, FORD_HEADER } from "../../testing/ford.js";
import { FORD_ODDS } from "../../testing/odds.js";

const captionsUnder = (director) =>
  analyze({ header: FORD_HEADER, events: FORD_EVENTS }, [FORD_ODDS, { director }]).shots.map(
    ({ caption }) => caption,
  );

test("the director tells of a swing, but not under fog", () => {
  expect(captionsUnder({})).toContain("The odds swung towards Ada: 33% → 80%");
  expect(captionsUnder({ viewer: "ada" }).join()).not.toContain("odds");
});

test("the reel takes the fight that turned the match over a somewhat dearer one", () => {
  // The fight at 0:50 costs 400 and gains Ada 47 points. This one, at 3:30, costs 500 and changes nothing.
  const dearer = { t: 4200, type: "death", at: [9, 9], owner: "bo", value: 500, killer: { player: "ada" } };
  const log = { header: FORD_HEADER, events: [...FORD_EVENTS, dearer].sort((a, b) => a.t - b.t) };
  const reelUnder = (more) =>
    analyze(log, [FORD_ODDS, { director: { highlights: { seconds: 14, ...more } } }]).highlights.map(
      ({ value }) => value,
    );
  // The second clip is the result.
  expect([reelUnder({}), reelUnder({ swingFactor: 0 })]).toEqual([
    [400, 0],
    [500, 0],
  ]);
});
