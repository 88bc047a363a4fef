import { expect, test } from "vitest";
import { EAST, fight, film, founding, hero, kill, NORTH, staged, WEST } from "../../../testing/director.js";
import { cameraAt } from "../camera/playback.js";

const onTips = (shots) => shots.filter(({ score }) => score);
const telling = ({ start, mode, caption, beganBy }) => `${start} ${mode} ${beganBy}: ${caption}`;

test("a fight holds the camera until it is cold, then has its aftermath, and a founding waits", () => {
  // The first death is read at 10.5. The last is at 21, so at 27.5 the fight has been cold for over 6 s.
  const shots = film([...fight(10, 21, WEST), founding(20, "Ur", EAST)], 38);
  expect(shots.slice(0, 4).map(telling)).toEqual([
    "0 park match-start: ",
    "10.5 hard outscored: Red battles Blue",
    "27.5 aftermath cold: Blue comes out ahead",
    "30.5 normal dwell: Red founds Ur",
  ]);
  // A caption has its turn for 4 s.
  expect(shots[1].earlierCaptions).toEqual([
    [15, "Red and Blue trade blows"],
    [19.5, "Red skirmishes with Blue"],
  ]);
  expect(shots[1].earlierEntries).toEqual([
    ["duel", ["red", "blue"]],
    ["skirmish", ["red", "blue"]],
  ]);
});

test("with look-ahead the camera comes first, and its caption tells nothing of what is to come", () => {
  const shots = film([hero(0, "Ada", "red", WEST), kill(20, WEST, { unit: "Ada", count: 30 })], 60, {
    camera: { lookaheadSeconds: 5 },
  });
  expect(cameraAt(shots, 17)).toMatchObject({ at: WEST, caption: "Red and Blue face off" });
  expect(shots.find(({ caption }) => caption === "Ada has fallen").start).toBeGreaterThanOrEqual(20);
});

test("a shot names the runner-up and its shortfall", () => {
  const [shot] = onTips(
    film([founding(10, "Ur", WEST), { t: 10, type: "pillage", at: EAST, player: "blue" }], 20, {
      story: { rosterSize: 0 },
    }),
  );
  // 62 + 6 visual + 10 novelty, against 20 + 3 novelty.
  expect(shot.score.total).toBe(78);
  expect(shot.runnerUp).toMatchObject({
    tip: { entry: "pillage", class: "fill" },
    caption: "Blue pillages the land",
    shortfall: 55,
  });
});

test("one arc back to back costs more each time, until another is shown", () => {
  const events = [10, 30, 50, 90].map((t) => founding(t, `c${t}`, WEST));
  const shots = onTips(film([...events, kill(70, EAST)], 100));
  expect(shots.map(({ score }) => score.repeat)).toEqual([0, -8, -16, 0, 0]);
});

test("a fight that grew is remembered as what it became", () => {
  const shots = onTips(film([...fight(10, 25, WEST), kill(60, EAST, { count: 50 })], 80));
  expect(shots.map(({ tip, score }) => [tip.arc, score.repeat])).toEqual([
    ["battle", 0],
    ["battle", -8],
  ]);
});

test("a duel holds hard only between two notables", () => {
  const modeWith = (notability) => {
    const cast = [hero(0, "Ada", "red", WEST), hero(0, "Bo", "blue", WEST, { notability })];
    const duel = {
      t: 10,
      type: "attack",
      at: WEST,
      player: "blue",
      against: "red",
      unit: "Bo",
      target: "Ada",
    };
    const { mode, caption } = staged([...cast, duel]).until(11);
    return [mode, caption];
  };
  expect([modeWith(0.5), modeWith(0.4)]).toEqual([
    ["hard", "Ada duels Bo"],
    ["soft", "Ada duels Bo"],
  ]);
});

test("after its longest watch a fight rests, unless nothing else is left", () => {
  const shots = onTips(film([...fight(10, 120, WEST, { value: 50 }), ...fight(60, 110, EAST)], 130));
  expect(shots.slice(0, 2).map(({ start, beganBy }) => [start, beganBy])).toEqual([
    [10.5, "outscored"],
    [70.5, "max-watch"],
  ]);
  expect(cameraAt(shots, 80).at).toEqual(EAST);
});

test("fights that run together keep the older id, and that is no cut", () => {
  const closing = [62, 59, 56, 53, 50, 47, 44].map((x, i) => kill(12 + i, [x, 100]));
  const shots = onTips(film([...fight(10, 25, WEST), ...closing], 40));
  expect(shots.map(({ tip }) => tip.id)).toEqual([1]);
});

test("like events share a tip, a tip expires, and a moment with no entry is told by its name", () => {
  const catalogue = { mine: { omen: { strength: 30, ttl: 5, label: "An omen" } } };
  const omen = (t) => ({ t, type: "moment", moment: "omen", at: NORTH });
  const { match, end } = staged(
    [omen(10), omen(11), ...fight(30, 45, WEST), omen(35), { t: 70, type: "moment", moment: "red_moon" }],
    { catalogue },
  );
  const shots = end(90);
  expect(shots.filter(({ caption }) => caption === "An omen").map(({ start }) => start)).toEqual([10.5]);
  expect(shots.map(({ caption }) => caption)).toContain("Red moon");
  expect(match.diagnostics()).toEqual([]);
});

test("a moment with no place borrows its subject's, and a caption-only one leaves the camera be", () => {
  const catalogue = {
    mine: { oath: { strength: 50, action: "swear" }, news: { strength: 50, captionOnly: true } },
  };
  const { push, until } = staged(
    [hero(0, "Ada", "red", EAST), { t: 50, type: "moment", moment: "oath", subjects: ["Ada"] }],
    { catalogue },
  );
  expect(until(55)).toMatchObject({ at: EAST, caption: "Ada decides to swear" });
  push({ t: 55, type: "moment", moment: "news", at: WEST });
  expect(until(58)).toMatchObject({ at: EAST, caption: "News" });
});

test("a domain's multiplier scales strength, and species and notables add character", () => {
  const catalogue = { mine: { hunt: { strength: 30, character: 0.1, species: { bear: 0.2 } } } };
  const events = [
    hero(0, "Bruin", "red", EAST, { unitType: "bear", notability: 0.5 }),
    { t: 9, type: "moment", moment: "hunt", subjects: ["Bruin"] },
  ];
  const [{ score }] = onTips(film(events, 20, { catalogue, weights: { multiplier: { mine: 2 } } }));
  expect(score).toMatchObject({ strength: 60, character: expect.closeTo(8) });
});

test("with activityHeat, of two equal fights the one among armies wins", () => {
  const events = [kill(10, WEST), kill(10, EAST), { t: 10, type: "activity", at: EAST, weight: 20 }];
  expect([0, 1].map((activityHeat) => staged(events, { weights: { activityHeat } }).until(11).at)).toEqual([
    WEST,
    EAST,
  ]);
});
