import { expect, test } from "vitest";
import { narratorOf } from "./narrator.js";

const players = [
  ...["Ada", "Bo", "Cy"].map((name) => ({ name, team: "north" })),
  ...["Di", "Ed", "Flo"].map((name) => ({ name })),
].map((player) => ({ ...player, id: player.name.toLowerCase(), role: "player" }));
const narrator = (words = {}) => narratorOf({ players, words });

const battle = {
  type: "battle",
  t: 65,
  players: ["di"],
  against: ["ed"],
  place: { type: "region", region: "north" },
  isWon: true,
  lost: [300, 1250],
  destroyed: [["Knight", 7, 1250]],
  plots: 30,
};

test.each([
  [["di"], "Di"],
  [["bo", "ada"], "Ada and Bo"],
  [["cy", "ada", "bo"], "Ada's team"],
  [["flo", "di", "ed"], "Di, Ed and Flo"],
  [["flo", "di", "ed", "ada"], "Ada, Di and 2 others"],
])("the side %j has one name, in any order", (side, name) => {
  const { words } = narrator();
  expect([words.nameOf(side), words.nameOf([...side].reverse())]).toEqual([name, name]);
});

test.each([
  ["caption", "Di comes out ahead"],
  ["clip", "Di beats Ed in the north, taking out 7 × Knight"],
  ["teaser", "Di and Ed clash in the north"],
  ["title", "Di beat Ed in the north"],
  ["report", "Di beat Ed in the north, losing 300 in value against 1,250, gaining 30 plots"],
  ["subtitle", "losing 300 in value against 1,250, gaining 30 plots"],
])("one battle as a %s", (style, text) => {
  expect(narrator().say(battle, style)).toBe(text);
});

test("an empty label says nothing, and leaves no figures behind", () => {
  expect(narrator({ report_battle: { label: "" } }).say(battle, "report")).toBe("");
});

test("late news gives its time", () => {
  const place = { type: "city", name: "Kish" };
  const capture = { type: "city", entry: "city_captured", t: 65, players: ["di"], against: ["ed"], place };
  expect(narrator().say(capture, "dated")).toBe("Di took Kish from Ed at 1:05");
});
