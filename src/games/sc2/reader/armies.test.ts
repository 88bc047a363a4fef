import fc from "fast-check";
import { expect, test } from "vitest";
import { eventSchema } from "../../../model/event-schema.js";
import { readMatch } from "../../../reading/read-match.js";
import { syntheticScript } from "../../../testing/sc2-replay.js";
import { ReplayScript } from "../../../testing/sc2-script.js";

const HOME = [30, 30] as const;
const isForces = ({ type }) => type === "forces";
const eventsOf = (bytes, options?) => [...readMatch(bytes, options).events];

/** Player 1's groups at a loop, as `[x, y, value]`. Reports fall on every 112th, in which a Marine walks 21 cells. */
function played(play) {
  const script = new ReplayScript();
  play(script);
  const reports = eventsOf(script.at(900).replay()).filter(
    (event) => isForces(event) && event.player === "1",
  );
  return (loop) => reports.findLast(({ t }) => t <= loop)?.groups.map(({ at, value }) => [...at, value]);
}

test("a unit walks straight to its target at its own speed, and rests there", () => {
  const groupsAt = played((script) => {
    script.send([script.born("Marine", 1, HOME)], [60, 30]);
    script.send([script.born("Reaper", 1, HOME)], [30, 130]);
  });
  expect(groupsAt(0)).toEqual([[30, 30, 150]]);
  expect(groupsAt(112)).toEqual([
    [51, 30, 50],
    [30, 61.5, 100],
  ]);
  expect(groupsAt(896)).toEqual([
    [60, 30, 50],
    [30, 130, 100],
  ]);
});

test("a queued order follows the first, and an attack stops 3 cells short", () => {
  const groupsAt = played((script) => {
    const marine = script.born("Marine", 1, HOME);
    script.send([marine], [40, 30]).send([marine], [40, 60], { queued: true, attack: true });
  });
  expect([groupsAt(112), groupsAt(224)]).toEqual([[[40, 41, 50]], [[40, 57, 50]]]);
});

test("workers, buildings, larvae and hallucinations are no army", () => {
  const groupsAt = played((script) => {
    const all = ["SCV", "Barracks", "Larva", "Overlord"].map((type) => script.born(type, 1, HOME));
    script.send([...all, script.born("Colossus", 1, HOME, { ability: "HallucinationColossus" })], HOME);
  });
  expect(groupsAt(112)).toEqual([[30, 30, 100]]);
});

test("a sighting or a click corrects a place, and the orders stand", () => {
  const groupsAt = played((script) => {
    const marine = script.born("Marine", 1, HOME);
    script
      .send([marine], [130, 30])
      .at(112)
      .positions([marine, [35, 30]]);
    script.at(336).send([script.born("Zergling", 2, [90, 90])], [60, 30], { on: marine });
  });
  expect([112, 224, 336].map((loop) => groupsAt(loop)[0][0])).toEqual([35, 56, 60]);
});

test("a death moves those who were thought to be beside the victim, and a kill brings the killer within 4 cells", () => {
  const groupsAt = played((script) => {
    const [victim, mate, killer] = [HOME, HOME, [100, 30]].map((at) => script.born("Marine", 1, at));
    const roach = script.born("Roach", 2, [100, 90]);
    script.send([victim, mate], HOME).at(100).die(victim, roach, [50, 40]).die(roach, killer, [100, 90]);
  });
  expect(groupsAt(112)).toEqual([
    [50, 40, 50],
    [100, 86, 50],
  ]);
});

test("a tank that sieges forgets its orders", () => {
  const groupsAt = played((script) => {
    const tank = script.born("SiegeTank", 1, HOME);
    script.send([tank], [130, 30]).at(32).morph(tank, "SiegeTankSieged").at(64).morph(tank, "SiegeTank");
  });
  expect(groupsAt(224)).toEqual([[36, 30, 275]]);
});

test("a new unit goes to its building's rally point, unless that was set on minerals", () => {
  const groupsAt = played((script) => {
    const barracks = script.born("Barracks", 1, HOME);
    script
      .send([barracks], [32, 90])
      .send([barracks], [20, 30], { on: script.born("MineralField", 0, [20, 30]) });
    script.at(112).born("Marine", 1, [32, 30]);
  });
  expect(groupsAt(224)).toEqual([[32, 51, 50]]);
});

test("a unit rides its transport until it has an order of its own", () => {
  const groupsAt = played((script) => {
    const [marine, medivac] = ["Marine", "Medivac"].map((type) => script.born(type, 1, HOME));
    script
      .send([marine], HOME, { on: medivac })
      .at(112)
      .send([medivac], [30, 130])
      .at(224)
      .send([marine], [40, 51]);
  });
  expect(groupsAt(224)).toEqual([[30, 51, 250]]);
  expect(groupsAt(336)).toEqual([
    [40, 51, 50],
    [30, 72, 200],
  ]);
});

test("a player who gives no orders has only the units that were seen in the last 240 loops", () => {
  const groupsAt = played((script) => {
    const marine = script.born("Marine", 1, HOME);
    script.at(600).positions([marine, [80, 80]]);
  });
  expect([224, 336, 672].map(groupsAt)).toEqual([[[30, 30, 50]], [], [[80, 80, 50]]]);
});

test("a game with a computer says why its army is seldom seen", () => {
  const players = [
    { name: "Blue", result: "win" },
    { name: "A.I.", result: "loss", computer: true },
  ];
  expect(readMatch(syntheticScript().replay({ players })).diagnostics).toMatchObject([
    { code: "computer-armies" },
  ]);
});

test("armies and buildings use only the past: both streams cut short give the same up to the cut", () => {
  const script = syntheticScript();
  const upTo = (events, cut) =>
    events.filter((event) => (isForces(event) || event.type === "site") && event.t <= cut);
  const whole = eventsOf(script.replay());
  expect(whole.filter(isForces).length).toBeGreaterThan(80);
  fc.assert(
    fc.property(fc.integer({ min: 2000, max: 7900 }), (cut) => {
      const short = eventsOf(script.replay({ loops: cut, tracker: script.trackerBytes(cut) }));
      const end = short.at(-1).t;
      expect(end).toBeGreaterThan(cut - 160);
      expect(upTo(short, end)).toEqual(upTo(whole, end));
    }),
    { numRuns: 20 },
  );
});

test.each([
  ["is missing", { commands: null }, "lacks replay.game.events"],
  [
    "is cut",
    { commands: syntheticScript().commands.bytes(5000) },
    "ends at loop 5000, and the recording at 8000",
  ],
  ["has another layout", { baseBuild: 65895 }, "of build 65895"],
])(
  "where the stream %s there are no armies, the reason is given, and the rest is as before",
  (_, options, reason) => {
    const { events, diagnostics } = readMatch(syntheticScript().replay(options));
    expect(diagnostics).toMatchObject([
      { severity: "warning", code: "no-armies", message: expect.stringContaining(reason) },
    ]);
    expect(events).toEqual(eventsOf(syntheticScript().replay()).filter((event) => !isForces(event)));
  },
);

test("a stream that fails its checksum refuses nothing, and is not opened without armies", () => {
  const script = syntheticScript();
  const bytes = Buffer.from(script.replay({ memberChecksums: true }));
  bytes[bytes.indexOf(script.commands.bytes(8000)) + 20] ^= 1;
  expect(readMatch(bytes).diagnostics).toMatchObject([
    { code: "no-armies", message: expect.stringContaining("checksum") },
  ]);
  expect(readMatch(bytes, { armies: false }).diagnostics).toEqual([]);
});

test("chat and names are stepped over, and reach no output even of a damaged stream", () => {
  const script = syntheticScript();
  script.commands.raw(10, 0, 32, (bits) => bits.text(10, "a secret"));
  script.commands.raw(10, 2, 102, (bits) =>
    bits.put(2).text(8, "a secret").put(1, 1).text(7, "secret").put(4),
  );
  expect(eventsOf(script.replay())).toEqual(eventsOf(syntheticScript().replay()));
  const commands = script.commands.bytes(8000);
  fc.assert(
    fc.property(fc.nat(commands.length - 1), fc.nat(255), (at, byte) => {
      const file = readMatch(script.replay({ commands: commands.with(at, byte) }));
      expect(JSON.stringify(file)).not.toContain("secret");
      for (const event of file.events) if (isForces(event)) eventSchema.parse(event);
    }),
    { numRuns: 40 },
  );
});

test("a recording of months gives no armies", () => {
  const script = new ReplayScript().at(200_000_000).stats(1).stats(2);
  expect(
    readMatch(script.replay())
      .diagnostics.map(({ message }) => message)
      .join(),
  ).toContain("too long");
});

test("a building is a site from its start to its end, and is away from take-off until it is seen", () => {
  const script = new ReplayScript();
  const [barracks, gateway] = [script.start("Barracks", 1, HOME), script.start("Gateway", 2, [90, 90])];
  script
    .at(10)
    .finish(barracks)
    .finish(gateway)
    .at(20)
    .morph(gateway, "WarpGate")
    .morph(barracks, "BarracksFlying");
  script.at(30).morph(barracks, "Barracks").at(40).born("Marine", 1, [50, 31], { maker: barracks });
  const sites = eventsOf(script.at(50).die(gateway, 1).replay()).filter(({ type }) => type === "site");
  expect(sites.map(({ t, change, at, siteType }) => [t, change, ...at, siteType].join(" "))).toEqual([
    "0 built 30 30 Barracks",
    "0 built 90 90 Gateway",
    "20 built 90 90 Warp Gate",
    "20 removed 30 30 Barracks",
    "40 built 50 31 Barracks",
    "50 removed 90 90 Warp Gate",
  ]);
});
