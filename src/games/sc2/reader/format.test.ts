import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze } from "../../../analysis/analyze.js";
import { InputError } from "../../../model/diagnostics.js";
import { eventSchema } from "../../../model/event-schema.js";
import { checkHeader } from "../../../model/header.js";
import { syntheticReplay } from "../../../testing/sc2-replay.js";
import { ReplayScript } from "../../../testing/sc2-script.js";
import { readMatch } from "../../../reading/read-match.js";

const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

function withMinerals(...places) {
  const script = new ReplayScript();
  for (const at of places) script.born("MineralField", 0, at);
  return script;
}

test("a replay gives its header, its losses and its result", () => {
  const file = readMatch(syntheticReplay());
  expect(file.header).toEqual({
    warscore: 1,
    game: "sc2",
    title: "Twin Fords",
    playedAt: "2024-02-29T18:30:05Z",
    ticksPerSecond: 22.4,
    ticksPerTurn: 336,
    map: { width: 144, height: 160, yAxis: "up", frame: [23 - 8, 27 - 8, 121 + 8, 133 + 8] },
    players: [
      { id: "1", name: "Blue", team: "1", faction: "Terran", color: "#0042ff", account: "2-S2-1-101" },
      { id: "2", name: "Red", team: "2", faction: "Zerg", color: "#b4141e", account: "2-S2-1-202" },
    ],
  });
  const lostBy = (player) =>
    [...file.events].reduce((sum, event) => sum + (event.owner === player ? event.value : 0), 0);
  expect([lostBy("1"), lostBy("2")]).toEqual([14 * 50, 6 * 25 + 12 * 100 + 350]);
  expect(file.diagnostics).toEqual([]);
  expect(analyze(file).match).toMatchObject({ end: 8000, players: [{ result: "win" }, { result: "loss" }] });
});

test("the game's speed sets the ticks in a second", () => {
  expect(readMatch(new ReplayScript().replay({ speed: 2 })).header.ticksPerSecond).toBe(16);
});

test.each([24764, 27950, 34784, 38215, 54518, 59587])(
  "the map's size is read in the layout of build %i",
  (baseBuild) => {
    const { map } = readMatch(withMinerals([9, 9]).replay({ baseBuild, mapSize: [256, 168] })).header;
    expect([map.width, map.height]).toEqual([256, 168]);
  },
);

test("a size that does not hold the map's own units is replaced by an estimate", () => {
  const file = readMatch(withMinerals([20, 30], [100, 110]).replay({ mapSize: [40, 200] }));
  expect(file.header.map).toMatchObject({ width: 120, height: 140 });
  expect(codesOf(file)).toEqual(["estimated-map-size"]);
});

test.each([
  [26490, [40, 80]],
  [27950, [10, 20]],
])("build %i puts (10, 20) at %j, in births, positions and deaths alike", (baseBuild, at) => {
  const script = new ReplayScript().at(5);
  const marine = script.born("Marine", 1, [10, 20]);
  const { events } = readMatch(
    script
      .positions([marine, [10, 20]])
      .die(marine, 2)
      .replay({ baseBuild }),
  );
  expect([...events].map((event) => event.at)).toEqual([at, at, at, undefined]);
});

test.each([
  [{ baseBuild: 19679 }, "before patch 2.0.8"],
  [{ anonymised: true }, "anonymised"],
])("a replay without tracker events gives its result and says why there is no more", (options, why) => {
  const { header, events, diagnostics } = readMatch(new ReplayScript().at(900).replay(options));
  expect(header.players.map(({ name }) => name)).toEqual(["Blue", "Red"]);
  expect(events).toEqual([{ t: 900, type: "end", winners: ["1"], losers: ["2"] }]);
  expect(diagnostics[0]).toMatchObject({ code: "no-tracker-events", message: expect.stringContaining(why) });
});

test("a resumed game says what it lacks", () => {
  const { diagnostics } = readMatch(new ReplayScript().at(3200).stats(1).stats(2).replay());
  expect(diagnostics).toMatchObject([{ code: "resumed-game", message: expect.stringContaining("2:22") }]);
});

test("a unit of unknown type is counted at a default value, and named", () => {
  const script = new ReplayScript();
  const { events, diagnostics } = readMatch(script.die(script.born("WarHound", 1, [9, 9]), 2).replay());
  expect([...events][0]).toMatchObject({ unitType: "War Hound", value: 100 });
  expect(diagnostics).toMatchObject([
    { code: "unknown-unit-types", message: expect.stringContaining('"War Hound"') },
  ]);
});

test("another game's replay in the same container is refused by name", () => {
  expect(() => readMatch(new ReplayScript().replay({ signature: "Heroes of the Storm replay" }))).toThrow(
    "a Heroes of the Storm replay",
  );
});

test("a damaged replay gives a valid match or an InputError", () => {
  // Stored, since a checksum would stop nearly all damage before the decoders saw it.
  const replay = syntheticReplay({ compress: false });
  const place = fc.oneof(
    fc.nat(400),
    fc.nat(replay.length - 1),
    fc.nat(140).map((back) => replay.length - 1 - back),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 3 }), (changes) => {
      const damaged = replay.slice();
      for (const [at, byte] of changes) damaged[at] = byte;
      let file;
      try {
        file = readMatch(damaged);
      } catch (thrown) {
        if (thrown instanceof InputError) return;
        throw thrown;
      }
      checkHeader(file.header);
      for (const event of file.events) eventSchema.parse(event);
    }),
    { numRuns: Math.ceil(2.5 * fc.readConfigureGlobal().numRuns) },
  );
});

test("a replay whose tracker was written garbled gives its players and result, with a warning", () => {
  const script = new ReplayScript().stats(1).stats(2).at(160).stats(1).at(900);
  const { header, events, diagnostics } = readMatch(
    script.replay({ tracker: Uint8Array.of(...script.trackerBytes(), 80, 80), memberChecksums: true }),
  );
  expect(header.players.map(({ name }) => name)).toEqual(["Blue", "Red"]);
  expect(events).toEqual([{ t: 900, type: "end", winners: ["1"], losers: ["2"] }]);
  expect(diagnostics).toMatchObject([
    {
      severity: "warning",
      code: "damaged-replay",
      message: expect.stringMatching(/^replay.tracker.events: .*Only the players/),
    },
  ]);
});

test("a long replay, which is stored in sectors, is the same match", () => {
  expect(readMatch(syntheticReplay({ flags: 0x84000200 }))).toEqual(readMatch(syntheticReplay()));
});

test("a replay whose result has been changed fails its checksum", () => {
  const replay = Buffer.from(new ReplayScript().replay({ memberChecksums: true }));
  // Tag 8, an integer, and 2 for a loss: it becomes 1, a win.
  replay[replay.indexOf(Uint8Array.of(16, 9, 4)) + 2] = 2;
  expect(() => readMatch(replay, { name: "a.SC2Replay" })).toThrow(
    /^a.SC2Replay: byte \d+: replay.details: The data is damaged: it does not match its checksum/,
  );
});

test("a replay whose tracker fails a bzip2 checksum is refused, though its result could be read", () => {
  const replay = Buffer.from(syntheticReplay({ commands: null }));
  // A block's checksum follows its marker.
  replay[replay.lastIndexOf("1AY&SY") + 6] ^= 1;
  expect(() => readMatch(replay)).toThrow(/replay.tracker.events: .* damaged: a block's checksum is wrong/);
});
