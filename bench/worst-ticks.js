// The dearest single ticks that a host can meet. Each job plays its match up to that tick, and returns the tick.

const SIDE = 1000;
const MAP = { width: SIDE, height: SIDE, grid: "square" };
const playersOf = (count) => Array.from({ length: count }, (_, seat) => ({ id: `p${seat}` }));

/** One player takes all 300,000 tiles of another in a single event, during a fight. */
export function annexation(createMatch) {
  const match = createMatch({ warscore: 1, ticksPerSecond: 10, map: MAP, players: playersOf(3) });
  const rows = (from, count) => Array.from({ length: count * SIDE }, (_, i) => from * SIDE + i);
  const indices = rows(0, 300);
  match.push({ t: 0, type: "territory", player: "p0", indices });
  match.push({ t: 0, type: "territory", player: "p1", indices: rows(300, 100) });
  for (let t = 100; t < 110; t++)
    match.push({ t, type: "death", at: [500, 299], owner: "p0", value: 50, killer: { player: "p1" } });
  match.advanceTo(110);
  return () => {
    match.push({ t: 110, type: "territory", player: "p1", indices });
    match.advanceTo(111);
    match.camera();
  };
}

/** 20 players found 2,000 cities, and the host next calls an hour later. */
export function quietHour(createMatch) {
  const match = createMatch({ warscore: 1, map: MAP, players: playersOf(20) });
  let seed = 1;
  const place = () => (seed = (seed * 48271) % 2147483647) % SIDE;
  for (let city = 0; city < 2000; city++) {
    const at = [place(), place()];
    match.push({ t: 0, type: "city", change: "founded", city: `c${city}`, at, player: `p${city % 20}` });
  }
  match.advanceTo(1);
  return () => {
    match.advanceTo(3600);
    match.camera();
  };
}
