/** A row of a two-player match, which the first player wins unless `match` says otherwise. */
export function rowOf(file, match = {}, names = ["Ada", "Bob"]) {
  const players = names.map((name, index) => ({
    ...{ id: String(index), name, account: null, team: null, faction: null },
    ...{ result: index === 0 ? "win" : "loss", place: index + 1, score: 0, battlesWon: 0 },
  }));
  return {
    ...{ file, warscoreBatch: 1, rulesId: "12e4", ok: true },
    match: {
      ...{ id: file, game: null, title: null, playedAt: null, clock: "ticks", ticksPerSecond: 1 },
      ...{ start: 0, end: 100, victory: null, players, battleCount: 0, bestBattles: [], leaders: [] },
      ...match,
    },
    warnings: [],
    digest: "d1",
  };
}
