/**
 * The header and then the events of a seeded war that never ends. Each player holds a strip of a 128 by 128 field.
 * Fights flare up in waves of 30 s, with 15 s of quiet between. A tick holds one line of statistics, and the rest of its events are deaths.
 */
export function* longWar(events, { mapSize = 256, players = 8, fights = 3, eventsPerTick = 10 } = {}) {
  const FIELD = 128;
  let state = 20_261;
  function below(limit) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  }
  const ids = Array.from({ length: players }, (_, seat) => `p${seat}`);
  const holderOf = (x) => Math.floor((x * players) / FIELD);

  yield {
    warscore: 1,
    ticksPerSecond: 20,
    map: { width: mapSize, height: mapSize, grid: "square" },
    players: ids.map((id) => ({ id })),
  };
  for (let plot = 0; plot < FIELD * FIELD; plot++) {
    const at = [plot % FIELD, Math.floor(plot / FIELD)];
    yield { t: 0, type: "culture", at, player: ids[holderOf(at[0])], amount: 5000 };
  }

  let fronts = [];
  for (let index = 0, t = 0; index < events; index++) {
    if (index % (600 * eventsPerTick) === 0) {
      t += 300;
      fronts = Array.from({ length: fights }, () => {
        const [x, y] = [4 + below(FIELD - 16), 4 + below(FIELD - 16)];
        return {
          x,
          y,
          defender: ids[holderOf(x)],
          attacker: ids[(holderOf(x) + 1 + below(players - 1)) % players],
        };
      });
    }
    if (index % eventsPerTick === 0) {
      yield {
        t: ++t,
        type: "stats",
        player: ids[below(players)],
        values: { population: below(200), income: below(900) },
      };
      continue;
    }
    const { x, y, defender, attacker } = fronts[below(fights)];
    const [owner, player] = below(3) > 0 ? [defender, attacker] : [attacker, defender];
    const at = [x + below(8), y + below(8)];
    yield { t, type: "death", at, owner, value: 1 + below(4), killer: { player, at: [at[0] + 1, at[1]] } };
  }
}
