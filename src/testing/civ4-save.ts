// Writes Beyond the Sword saves for tests: the game's layout, with zeros wherever the reader only skips.
import { zlibSync } from "fflate";

class Writer {
  bytes = [];
  raw(values) {
    for (const value of values) this.bytes.push(value);
    return this;
  }
  zeros(count) {
    return this.raw(new Uint8Array(count));
  }
  shorts(...values) {
    return this.raw(values.flatMap((value) => [value & 255, (value >> 8) & 255]));
  }
  ints(...values) {
    return this.shorts(...values.flatMap((value) => [value, value >> 16]));
  }
  narrow(text = "") {
    return this.ints(text.length).raw(text.split("").map((unit) => unit.charCodeAt(0)));
  }
  /** Numbers of 1, 2 or 4 bytes. With `packed`, after the byte that AdvCiv puts before an array. */
  array(values, size, packed) {
    if (!packed) return this.ints(...values);
    return this.raw([1]).raw(
      values.flatMap((value) =>
        [value, value >> 8, value >> 16, value >> 24].slice(0, size).map((byte) => byte & 255),
      ),
    );
  }
  wide(text = "") {
    return this.ints(text.length).shorts(...text.split("").map((unit) => unit.charCodeAt(0)));
  }
  /** The opening of a pool with two slots. Its `count` items follow. */
  pool(count) {
    return this.ints(2)
      .zeros(16 + 8)
      .ints(count);
  }
}

export const SECRETS = {
  gamePassword: "swordfish-game",
  adminPassword: "swordfish-admin",
  playerPassword: "swordfish-player",
  email: "swordfish@example.org",
  mailHost: "swordfish.example.org",
};

export const COLOR = { plain: 2, unit: 33, building: 34, highlight: 36, founded: 37, warning: 38 };

export const owns = (turn, player, ...places) => places.map((at) => ({ turn, type: 2, at, player }));
export const founds = (turn, player, at, text) => [
  ...owns(turn, player, at),
  { turn, type: 1, at, player, text, color: COLOR.founded },
];
export const says = (turn, player, color, text, at?) => [{ turn, type: 0, at, player, text, color }];

/** Plot type, terrain and feature. */
const TILES = {
  "~": [3, 6, -1],
  "-": [3, 5, -1],
  g: [2, 0, -1],
  p: [2, 1, -1],
  f: [2, 0, 4],
  h: [1, 1, -1],
  m: [0, 0, -1],
};

const rising = (turns, last) =>
  Array.from({ length: turns }, (_, turn) => Math.round((last * (turn + 1)) / turns));

/**
 * Turn 100 of an Emperor game. Gandhi has destroyed the Zulus and made Mansa Musa his vassal. By hand:
 * Gandhi, with 20 + 4 citizens and 12 + 2 tiles: 2400 + 700 + 359 + 48 = 3507.
 * Mansa Musa, with 4 citizens and 2 tiles: 400 + 100 + 239 + 16 = 755.
 */
export const MID_GAME = {
  version: 302,
  modPath: "",
  slots: 19,
  optionBytes: 30,
  tableBytes: 1786,
  buildingTypes: 159,
  chunkBytes: 1024,
  // What mods add: numbers before the difficulty and after the game's state, and bytes in the later records.
  beforeDifficulty: [],
  afterState: [],
  script: "",
  adminFlags: false,
  teamBytes: 0,
  playerBytes: 0,
  /** AdvCiv's layout. */
  packed: false,
  era: 0,
  speed: 2,
  startTurn: 0,
  turn: 100,
  endTurn: 500,
  difficulty: 6,
  max: [50, 40, 334, 310],
  initial: [1, 21, 6, 0],
  victories: [1, 1, 1, 1, 1, 1, 1],
  winner: -1,
  victory: -1,
  state: 0,
  // From the south.
  rows: [
    "~~--------~~",
    "~-ggggpppp-~",
    "~-gf-gpphp-~",
    "~-ggggpmpp-~",
    "~-ggggpppp-~",
    "~-ggggpppp-~",
    "~~-g------~~",
    "~~~~~~~~~~~~",
  ],
  cities: [
    [3, 3],
    [8, 4],
    [8, 1],
  ],
  // `own` is population, land, technology and wonders.
  players: [
    {
      leader: 15,
      civilization: 16,
      color: 16,
      human: true,
      own: [20, 12, 60, 15],
      score: 3507,
      history: rising(101, 3507),
    },
    {
      leader: 29,
      civilization: 20,
      color: 2,
      master: 0,
      since: 90,
      own: [9, 5, 40, 5],
      score: 755,
      history: rising(101, 755),
    },
    {
      leader: 42,
      civilization: 33,
      color: 19,
      alive: false,
      own: [0, 0, 20, 0],
      score: 0,
      history: [...rising(70, 700), ...Array(31).fill(0)],
    },
  ],
  messages: [
    says(0, 0, COLOR.plain, "Session 2 starts"),
    founds(0, 0, [3, 3], "Delhi is founded."),
    owns(0, 0, [2, 3], [4, 3], [3, 4], [3, 2]),
    founds(0, 1, [8, 4], "Timbuktu is founded."),
    owns(0, 1, [9, 4], [8, 5]),
    founds(1, 2, [8, 1], "Ulundi is founded."),
    owns(1, 2, [9, 1]),
    says(12, 0, COLOR.highlight, "Buddhism has been founded in Delhi!", [3, 3]),
    says(14, 1, COLOR.plain, "Mansa Musa adopts <color=102,229,255,255>Slavery</color>!"),
    founds(20, 2, [5, 1], "Nobamba is founded."),
    says(40, 0, COLOR.building, "Gandhi completes Stonehenge", [3, 3]),
    says(50, 2, COLOR.warning, "Shaka declares war on Gandhi!"),
    says(55, 0, COLOR.unit, "Moses (Great Prophet) has been born in Delhi (Gandhi)!", [3, 3]),
    says(60, 0, COLOR.warning, "Nobamba (Shaka) was captured by the Indian Empire!!!", [5, 1]),
    owns(60, -1, [5, 1]),
    owns(60, 0, [5, 1]),
    says(60, 0, COLOR.warning, "Nobamba is razed by the Indian Empire!!!", [5, 1]),
    owns(60, -1, [5, 1]),
    says(70, 0, COLOR.warning, "Ulundi (Shaka) was captured by the Indian Empire!!!", [8, 1]),
    owns(70, -1, [8, 1], [9, 1]),
    owns(70, 0, [8, 1]),
    says(70, 2, COLOR.warning, "The Zulu Civilization has been destroyed!!!"),
    says(80, 0, COLOR.warning, "Gandhi declares war on Mansa Musa!"),
    says(90, 0, COLOR.highlight, "Gandhi has made peace with Mansa Musa!"),
    says(95, 0, COLOR.highlight, "Gandhi's Golden Age begins"),
  ].flat(),
};

/** The changes that make a save like a mod's. */
export const MODS = {
  kMod: { modPath: "Mods\\K-Mod\\", beforeDifficulty: [0, 0], script: "(dp0\n.", playerBytes: 12 },
  pitBoss: { modPath: "Mods\\PB Mod_v9\\", slots: 53, adminFlags: true, teamBytes: 2516 },
  advCiv: {
    version: 14223,
    modPath: "Mods\\AdvCiv\\",
    packed: true,
    slots: 27,
    optionBytes: 230,
    beforeDifficulty: [0, -1, 3, 3],
    afterState: [0, 2],
    playerBytes: 28,
  },
};

/** A small mid-game save, with any of `MID_GAME`'s fields changed. It has passwords and e-mail addresses in it. */
export function civ4Save(changes = {}): Uint8Array {
  const game = { ...MID_GAME, ...changes };
  const seats = Array.from({ length: game.slots }, (_, id) => {
    const player = id === game.slots - 1 ? { leader: 0, civilization: 35, color: 0 } : game.players[id];
    return {
      id,
      team: id,
      own: [0, 0, 0, 0],
      handicap: player?.human ? game.difficulty : 3,
      score: 0,
      history: [],
      taken: Boolean(player),
      alive: Boolean(player),
      ...player,
    };
  });
  const body = new Writer();
  writeGame(body, game, seats);
  writeMap(body, game);
  for (const { id } of game.packed ? [] : seats) writeTeam(body, game, seats, id);
  for (const seat of seats) writePlayer(body, game, seat);
  const setup = setupBlock(game, seats);
  const file = new Writer()
    .ints(game.version)
    .narrow(game.modPath)
    .narrow()
    .ints(0)
    .zeros(5 * 4);
  file.ints(setup.length).raw(setup).ints(0);
  // The game writes no checksum after the stream.
  const packed = zlibSync(Uint8Array.from((game.editBody ?? ((bytes) => bytes))(body.bytes))).subarray(0, -4);
  for (let from = 0; from < packed.length; from += game.chunkBytes) {
    const chunk = packed.subarray(from, from + game.chunkBytes);
    file.ints(chunk.length).raw(chunk);
  }
  return Uint8Array.from(file.ints(0).narrow("footer").bytes);
}

function setupBlock(game, seats) {
  const out = new Writer().ints(1, 0).wide("A game").wide(SECRETS.gamePassword).wide(SECRETS.adminPassword);
  out
    .wide("Pangaea")
    .zeros(game.packed ? 2 : 1)
    .ints(0, 0, 0, game.era, game.speed, 0, 0);
  out
    .ints(2, 0, 1, 1)
    .ints(game.victories.length)
    .raw(game.victories)
    .zeros(game.optionBytes)
    .ints(game.turn, game.endTurn, 0, 0, 0, game.adminFlags ? 1 << 30 : 0)
    .raw(game.adminFlags ? [1, 0] : []);
  for (const { name } of seats) out.wide(name);
  out.zeros(3 * 4 * game.slots);
  for (const { human } of seats) out.wide(human ? SECRETS.playerPassword : "");
  for (const secret of [SECRETS.email, SECRETS.mailHost])
    for (const { human } of seats) out.narrow(human ? secret : "");
  out.zeros((game.packed ? 1 : game.slots) + 4 * game.slots);
  for (const [field, size] of Object.entries({
    civilization: 2,
    leader: 2,
    team: 1,
    handicap: 1,
    color: 2,
    artStyle: 1,
  }))
    out.array(
      seats.map((seat) => seat[field] ?? -1),
      size,
      game.packed,
    );
  out.ints(...seats.map(({ status, human, taken }) => status ?? (human ? 3 : taken ? 1 : 2)));
  return out.zeros(4 * game.slots).zeros(game.packed ? 6 : 2 * game.slots).bytes;
}

function writeGame(out, game, seats) {
  out
    .ints(1, game.turn - game.startTurn, game.startTurn, -4000, game.endTurn)
    .zeros(36)
    .ints(...game.max, ...game.initial)
    .ints(0, ...game.beforeDifficulty)
    .raw([0, 0, 1, 0, 0]);
  out.ints(game.difficulty, ...(game.packed ? [3] : []), -1, 50, game.winner, game.victory, game.state);
  out.ints(...game.afterState).narrow(game.script);
  const teams = seats.map(({ id }) =>
    seats.reduce((sum, { team, score }) => sum + (team === id ? score : 0), 0),
  );
  for (const scores of [seats.map(({ score }) => score), teams]) {
    const slots = [...scores.keys()].slice(0, -1);
    const order = slots.toSorted((a, b) => scores[b] - scores[a] || b - a);
    for (const ranks of [order, slots.map((slot) => order.indexOf(slot))])
      out.array([...ranks, game.packed ? -1 : 0], 1, game.packed);
    out.array(scores, 4, game.packed);
  }
  out.zeros(game.tableBytes);
  out.ints(1).wide("Nobamba").ints(1).wide("Moses");
  const vassals = seats.filter(({ since }) => since !== undefined);
  out.pool(vassals.length);
  for (const { id, since, master } of vassals)
    out
      .ints(0, 8192 + id, since, id, master)
      .ints(1, 4, 0, 0)
      .ints(0);
  out
    .pool(1)
    .zeros(8)
    .ints(1)
    .zeros(16)
    .wide("A vote")
    .pool(1)
    .zeros(24)
    .wide("A vote")
    .zeros(8)
    .ints(game.messages.length);
  for (const { turn, type, at = [-1, -1], player, text, color = -1 } of game.messages)
    out
      .ints(turn, type, ...at, player)
      .wide(text)
      .ints(color);
  out.zeros(4 + 4 * 4).ints(7, ...Array(2 * game.buildingTypes).fill(-1), 3, 6);
}

function writeMap(out, { rows, messages, cities, max, slots, packed }) {
  const owners = new Map(
    messages.filter(({ type }) => type === 2).map(({ at, player }) => [String(at), player]),
  );
  out.ints(0, 0, 0, rows[0].length, rows.length, ...(packed ? [rows[0].length * rows.length] : []));
  out.ints(max[1], owners.size, 90, -90, 0).raw([1, 0]).zeros(280);
  if (packed) return;
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      const owner = owners.get(`${x},${y}`) ?? -1;
      out
        .ints(0)
        .shorts(x, y)
        .zeros(32)
        .raw([owner & 255])
        .shorts(...TILES[symbol])
        .zeros(8);
      out.ints(cities.some((at) => String(at) === `${x},${y}`) ? owner : -1).zeros(26);
      // An owned tile has culture by player, and a unit.
      if (owner < 0) out.zeros(12 + 4 + 4 + 2 + 4);
      else
        out
          .raw([slots])
          .zeros(4 * slots + 11 + 4 + 4 + 2)
          .ints(1, owner, 0);
    }
  }
  out.pool(1).zeros(7953);
}

function writeTeam(out, { buildingTypes, teamBytes }, seats, id) {
  const members = seats.filter(({ team, taken }) => taken && team === id);
  const master = seats[members[0]?.master]?.team;
  out
    .ints(0, members.length)
    .zeros(94)
    .ints(id)
    .zeros(610)
    .raw(seats.map((seat) => Number(seat.id === master)));
  out
    .zeros(15)
    .ints(2)
    .zeros(4 * (10 + 11 + 2 + 317 + buildingTypes + 92 + 16 + 75) + 2 * 92)
    .ints(1, 0)
    .zeros(4 * 211 + teamBytes);
}

function writePlayer(
  out,
  { turn, packed, playerBytes },
  { id, own: [population, land, tech, wonders], alive, taken, history, parent = -1 },
) {
  const start = taken ? 3 : -2147483647;
  out
    .ints(packed ? 20 : 1, start, start)
    .zeros(packed ? 1 : 0)
    .ints(population, land + 1, land)
    .zeros(172)
    .ints(1)
    .zeros(152 + playerBytes)
    .ints(population, land, wonders, tech, 0, ...(packed ? [-1] : []));
  out
    .raw([Number(alive), Number(taken)])
    .zeros(packed ? 12 : 7)
    .ints(id, 0, 0, 0, parent)
    .zeros(17 + id);
  if (packed) {
    // The score and six more histories, without the present turn or any after the player fell.
    const past = history.slice(0, alive ? -1 : history.indexOf(0));
    for (let kind = 0; kind < 7; kind++) out.ints(past.length, ...past.map((score) => score >> kind));
    return;
  }
  // The game keeps the pairs in a hash table's order.
  const pairs = history
    .map((score, index) => [turn - history.length + 1 + index, score])
    .sort(([a], [b]) => (a % 7) - (b % 7) || a - b);
  out.ints(pairs.length, ...pairs.flat()).zeros(24);
}
