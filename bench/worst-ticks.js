// The dearest single calls that a host can make. Each plays its match up to that call, and returns the call.

const playersOf = (count) => Array.from({ length: count }, (_, seat) => ({ id: `p${seat}` }));
const mapOf = (side) => ({ width: side, height: side, grid: "square" });

/** One player takes all 300,000 tiles of another in a single event, during a fight. */
export function annexation(createMatch) {
  const side = 1000;
  const match = createMatch({ warscore: 1, ticksPerSecond: 10, map: mapOf(side), players: playersOf(3) });
  const rows = (from, count) => Array.from({ length: count * side }, (_, i) => from * side + i);
  // In no order, as a game's set of tiles has them.
  const indices = rows(0, 300).map((index) => (index * 104_729) % 300_000);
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

/** Eight players found 2,000 cities. Then an hour passes at once, with a death every four minutes so that culture never pauses. */
export function quietHour(createMatch) {
  const side = 512;
  const match = createMatch({ warscore: 1, map: mapOf(side), players: playersOf(8) });
  let seed = 1;
  const place = () => [0, 1].map(() => (seed = (seed * 48271) % 2147483647) % side);
  for (let city = 0; city < 2000; city++)
    match.push({
      t: 0,
      type: "city",
      change: "founded",
      city: `c${city}`,
      at: place(),
      player: `p${city % 8}`,
    });
  match.advanceTo(1);
  return () => {
    for (let t = 240; t < 3600; t += 240)
      match.push({ t, type: "death", at: place(), owner: "p0", killer: { player: "p1" } });
    match.advanceTo(3600);
    match.camera();
  };
}
