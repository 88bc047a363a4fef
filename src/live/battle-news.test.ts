import { expect, test } from "vitest";
import { clockOf } from "../model/clock.js";
import { BattleNews } from "./battle-news.js";

/** Each battle is `[t, value]`, and its id is its value. */
function newsOf(battles, header = {}) {
  const news = new BattleNews(clockOf(header));
  for (const [t, value] of battles) news.add({ id: value }, value, t);
  return news;
}
const idsOf = (news) => news.latest().map(({ id }) => id);
const at = (news, t) => (news.advanceTo(t), idsOf(news));

test("a result keeps the top for five seconds, and then the biggest that waits has it", () => {
  const news = newsOf(
    [
      [100, 1],
      [110, 2],
      [120, 9],
      [130, 3],
    ],
    { ticksPerSecond: 10 },
  );
  expect([149, 150, 199, 200].map((t) => at(news, t))).toEqual([[1], [9, 1], [9, 1], [3, 9, 1]]);
  // By its turn at 25 seconds, the second would be 14 seconds old.
  expect(at(news, 9000)).toEqual([3, 9, 1]);
});

test("of two battles that end together, both are shown, the bigger first", () => {
  const news = newsOf([
    [10, 1],
    [10, 2],
  ]);
  expect([at(news, 10), at(news, 15)]).toEqual([[2], [1, 2]]);
});

test("a turn's results come at once, the biggest on top", () => {
  expect(
    at(
      newsOf(
        [
          [3, 5],
          [4, 7],
          [4, 2],
        ],
        { clock: "turns" },
      ),
      4,
    ),
  ).toEqual([7, 2, 5]);
});

test("at the end nothing is left waiting", () => {
  const news = newsOf([
    [10, 1],
    [12, 3],
    [12, 2],
  ]);
  news.finish(12);
  expect(idsOf(news)).toEqual([3, 2, 1]);
});
