import { expect, test } from "vitest";
import { EAST, fight, kill, staged, WEST } from "../../../testing/director.js";

const catalogue = { plots: { whisper: { strength: 30, ttl: 2 }, coup: { strength: 90, resolves: true } } };
const moment = (t, id, story) => ({ t, type: "moment", moment: id, at: EAST, story });

function ledgerAt(t, events, story = {}) {
  const { match, until } = staged(events, { catalogue, story });
  until(t);
  return match.director.ledger();
}

test("a story opens, is committed when shown, lapses, and is reopened by a later tip", () => {
  const [story] = ledgerAt(205, [moment(10, "whisper", "plot"), moment(200, "whisper", "plot")]);
  expect(story.phases).toEqual([
    [10.5, "open"],
    [10.5, "committed"],
    [100.5, "lapsed"],
    [200.5, "open"],
    [200.5, "committed"],
  ]);
});

test("a beat that the camera had no time for is kept with the reason, and an entry can resolve a story", () => {
  const stories = ledgerAt(60, [
    ...fight(10, 25, WEST),
    moment(15, "whisper", "plot"),
    moment(50, "coup", "plot"),
  ]);
  expect(stories).toMatchObject([
    { key: "red vs blue", players: ["red", "blue"], beatsShown: 1 },
    {
      key: "plot",
      phase: "resolved",
      outcome: "coup",
      beats: [
        { entry: "whisper", missed: "busy" },
        { entry: "coup", missed: null },
      ],
    },
  ]);
});

test("a side's fall ends its wars", () => {
  expect(
    ledgerAt(30, [kill(10, WEST), { t: 20, type: "player", change: "eliminated", player: "red" }]),
  ).toMatchObject([{ outcome: "eliminated" }]);
});

test("the bonus runs for 45 s from the commitment, and more shows do not extend it", () => {
  const shots = staged(
    [10, 30, 50, 70].map((t) => moment(t, "whisper", "plot")),
    { catalogue },
  ).end(90);
  expect(shots.flatMap(({ score }) => score?.commitment ?? [])).toEqual([0, 6, 6, 0]);
});

test("only the latest finished stories are kept", () => {
  const coups = Array.from({ length: 300 }, (_, i) => moment(10 * i, "coup", `plot ${i}`));
  expect(ledgerAt(3000, coups, { ledgerSize: 2 }).map(({ key }) => key)).toEqual(["plot 298", "plot 299"]);
});
