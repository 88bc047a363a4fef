// A match of four minutes, small enough to work by hand, for the workbench's tests.
//
// Scores are 2 * population + income. Bo has 40 throughout. Ada has 25, then 85 from 1:00, and 100 from 3:20.
// The fights cost 30 at 0:30, 400 at 0:50, 80 at 2:00 and 15 at 3:00. Bo wins only the first.
// Ada holds a block of land across the map's seam until Bo takes it at 2:30.

const at = (minutes, seconds = 0) => 20 * (60 * minutes + seconds);

const fallen = (t, place, owner, count, value, unitType) =>
  Array.from({ length: count }, (_, index) => ({
    t: t + 10 * index,
    type: "death",
    at: [place[0] + (index % 2), place[1]],
    owner,
    value,
    unitType,
    killer: { player: owner === "ada" ? "bo" : "ada" },
  }));

const block = [60, 61, 62, 63, 0, 1, 2, 3].flatMap((x) =>
  [12, 13, 14, 15, 16, 17, 18, 19].map((y) => [x, y]),
);

export const FORD_HEADER = {
  warscore: 1,
  title: "The ford",
  ticksPerSecond: 20,
  map: {
    width: 64,
    height: 32,
    grid: "square",
    wrapX: true,
    terrain: { legend: { g: "grass" }, rows: ["g"] },
  },
  players: [
    { id: "ada", name: "Ada", color: "#cc0000" },
    { id: "bo", name: "Bo", color: "#0000cc" },
  ],
  rules: { standings: { parts: { people: "2 * population", trade: "income" } }, battles: { minValue: 0 } },
};

export const FORD_EVENTS = [
  { t: 0, type: "stats", player: "ada", values: { population: 10, income: 5 } },
  { t: 0, type: "stats", player: "bo", values: { population: 20, income: 0 } },
  { t: 0, type: "territory", player: "ada", plots: block },
  ...fallen(at(0, 30), [12, 26], "ada", 3, 10, "Scout"),
  ...fallen(at(0, 50), [40, 16], "bo", 6, 50, "Archer"),
  ...fallen(at(0, 54), [40, 16], "ada", 1, 100, "Knight"),
  { t: at(1), type: "stats", player: "ada", values: { population: 40 } },
  ...fallen(at(2), [22, 8], "bo", 4, 20, "Spearman"),
  { t: at(2, 30), type: "territory", player: "bo", plots: block },
  ...fallen(at(3), [50, 26], "bo", 3, 5, "Militia"),
  { t: at(3, 20), type: "stats", player: "ada", values: { income: 20 } },
  { t: at(4), type: "end", winners: ["ada"], victory: "conquest" },
];
