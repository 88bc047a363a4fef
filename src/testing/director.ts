// Small matches for the director's tests. A tick is a second, and the viewport is 28 by 20.
import { compileCatalogue } from "../narration/catalogue.js";
import { createDirector } from "../entries/director.js";
import { DirectorRules } from "../systems/director/settings.js";

export const HEADER = {
  warscore: 1,
  map: { width: 200, height: 200 },
  rules: { director: { camera: { viewport: [28, 20] } } },
  players: [
    { id: "red", name: "Red" },
    { id: "blue", name: "Blue" },
  ],
};

export const [WEST, EAST, NORTH] = [
  [40, 100],
  [160, 100],
  [100, 30],
];

export const IDLE = DirectorRules.parse({});
export const ENTRIES = compileCatalogue(IDLE.catalogue, {});

/** Blue kills one of Red's. */
export const kill = (t, at, more = {}) => ({
  t,
  type: "death",
  at,
  owner: "red",
  killer: { player: "blue" },
  ...more,
});

/** A kill every second from `from` to `to`. */
export const fight = (from, to, at, more = {}) =>
  Array.from({ length: to - from + 1 }, (_, i) => kill(from + i, at, more));

export const hero = (t, name, player, at, more = {}) => ({
  t,
  type: "unit",
  unit: name,
  name,
  player,
  at,
  notability: 1,
  ...more,
});

export const founding = (t, name, at, player = "red") => ({
  t,
  type: "city",
  change: "founded",
  city: name,
  name,
  player,
  at,
});

export const shotsOf = (outcomes) => outcomes.filter(({ type }) => type === "shot").map(({ shot }) => shot);

/** A match that has been given `events`, in order of time, and the shots that it has finished so far. */
export function staged(events, director = {}, header = {}, create = createDirector) {
  const match = create({ ...HEADER, ...header }, director.extends ? director : { director });
  const shots = [];
  const push = (...more) => shots.push(...shotsOf(more.flatMap((event) => match.push(event))));
  const until = (t) => {
    shots.push(...shotsOf(match.advanceTo(t)));
    return match.camera();
  };
  const end = (t) => {
    push({ t, type: "end" });
    return shots;
  };
  push(...[...events].sort((a, b) => a.t - b.t));
  return { match, shots, push, until, end };
}

export const film = (events, end, director, header) => staged(events, director, header).end(end);

let lastId = 0;

/** A scored tip, of which only the total and the named merits matter. */
export function candidate(id, total, merits = {}, entry = {}) {
  return {
    tip: { id: ++lastId, first: 0 },
    entry: { ...ENTRIES.get(id), ...entry },
    merits: { sagaTier: 0, committed: false, ...merits },
    score: { total },
  };
}
