// Models that are small enough to work by hand.

/** For duels in ticks of no named game, unless `more` says otherwise. */
export const modelOf = (terms, more = {}) => ({
  game: null,
  clock: "ticks",
  lineups: ["1v1"],
  factions: null,
  beginsBy: 1e9,
  times: [0],
  terms,
  ...more,
});

/** Ten more people double the odds. At the ford Ada has 1 in 3 until 1:00, and then 4 in 5. */
export const FORD_ODDS = { odds: { model: modelOf({ people: { formula: "population", weights: [0.1] } }) } };
