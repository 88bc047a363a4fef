import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyze } from "warscore";
import { readMatch } from "warscore/formats";
import { openSession } from "../testing/interface.js";

/** The match of testing/arena.ts, as recorder.game.test.ts records it. Sparta destroys 2,000 around [360, 250]. */
const ARENA = readMatch(readFileSync("mods/0ad/spectator/arena.jsonl.gz"));
const FIRST_DEATH = ARENA.events.find(({ type }) => type === "death");
const END = ARENA.events.at(-1).t;
const LONG = { header: ARENA.header, events: ARENA.events.slice(0, -1) };

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function watching(log = ARENA, globals = {}) {
  const session = openSession(log, globals);
  session.press("Toggle");
  return session;
}

test("until the key is pressed it only says which key, and leaves the simulation alone", () => {
  const { playTo, game } = openSession(ARENA);
  const frames = playTo(10_000);
  expect(frames[0].caption).toBe("Press Alt+O for the automatic observer");
  expect(frames.at(-1)).toMatchObject({ at: [100, 100], caption: "", panel: "" });
  expect(game.calls).toEqual([]);
});

test("a playing player gets nothing, whatever the keys, the settings and the host say", () => {
  const warscore = { type: "record", endsAt: END, folder: "saves" };
  const globals = { g_IsObserver: false, g_InitAttributes: { settings: {}, warscore } };
  const { playTo, press, game } = openSession(ARENA, globals, { "warscore.on": "true" });
  const frames = [5000, 10_000, 15_000].flatMap((t) => [press("Toggle"), press("Pin"), playTo(t)].at(-1));
  expect(frames.filter(({ at, caption, panel }) => caption || panel || at[0] !== 100)).toEqual([]);
  expect([game.calls, game.warnings]).toEqual([[], []]);
});

test("an observer who becomes a player again loses it in that frame", () => {
  const { playTo, frame, realm, game } = watching();
  expect(playTo(5000).at(-1).panel).not.toBe("");
  realm.g_IsObserver = false;
  expect(frame()).toMatchObject({ caption: "", panel: "" });
  expect(game.calls.at(-1)).toBe("warscoreStop");
});

test("the camera is at the fight before the first death", () => {
  const { at, caption } = watching().playTo(FIRST_DEATH.t).at(-1);
  expect(distance(at, FIRST_DEATH.at)).toBeLessThan(30);
  expect(caption).toMatch(/Gaul/);
});

test("a pan moves a little in every frame, and not once a turn", () => {
  const path = [
    [0, 200, 200, 1],
    [4000, 280, 200, 1],
  ];
  const shots = [
    { start: 0, end: END, path, viewport: [128, 88], caption: "", earlierCaptions: [], players: [] },
  ];
  const g_InitAttributes = { settings: {}, warscore: { type: "watch", shots } };
  const frames = openSession(ARENA, { g_IsReplay: true, g_InitAttributes }).playTo(4000).slice(100);
  // 20 m a second, at 50 frames a second.
  for (const [index, { at }] of frames.slice(1).entries())
    expect(at[0] - frames[index].at[0]).toBeCloseTo(0.4, 1);
});

test.each([
  ["scrolling", ({ game }) => (game.pivot = { x: game.pivot.x - 1, z: game.pivot.z })],
  [
    "zooming",
    ({ realm }) => realm.handleInputBeforeGui({ type: "hotkeypress", hotkey: "camera.zoom.wheel.in" }),
  ],
])("%s takes the camera over, and it comes back after five seconds", (_, touch) => {
  const session = watching();
  session.playTo(4000);
  touch(session);
  const { x, z } = session.game.pivot;
  expect(session.playTo(8800).filter(({ at, caption }) => caption || distance(at, [x, z]) > 0)).toEqual([]);
  expect(session.playTo(9400).at(-1).caption).not.toBe("");
});

test("the panel has the game's score, and the battle as it goes and once it is over", () => {
  const { playTo } = watching();
  expect(playTo(END - 1000).at(-1).panel).toMatch(
    /Now +Sparta is fighting Gaul in the \w+, losing [\d,]+ in value against 1,\d00$/,
  );
  const { caption, panel } = playTo(END + 1000).at(-1);
  const { economy, military, exploration } = ARENA.events
    .filter(({ type, player }) => type === "stats" && player === "p1")
    .at(-1).values;
  expect(panel).toMatch(
    new RegExp(
      `^Sparta ${economy + military + exploration} Gaul \\d+ 0:0\\d +Sparta beat Gaul .* against 2,000$`,
    ),
  );
  expect(caption).toBe("Gaul is eliminated by Sparta. Sparta wins");
});

test("a player's name stays text, and namesakes have the engine's numbers", () => {
  const players = ARENA.header.players.map((player) => ({ ...player, name: '[icon="x"]' }));
  const { caption, panel } = watching({ ...ARENA, header: { ...ARENA.header, players } })
    .playTo(END + 1000)
    .at(-1);
  expect(caption).toBe('\\[icon="x"] #3 is eliminated by \\[icon="x"] #2. \\[icon="x"] #2 wins');
  expect(panel.match(/\\\[icon="x"]/g)).toHaveLength(4);
});

test("a pinned unit is followed while nothing else is on", () => {
  const walk = Array.from({ length: 60 }, (_, step) => ({
    ...{ t: 1000 + 200 * step, type: "unit", unit: "7", name: "Scout", player: "p1" },
    at: [150 + step, 300],
  }));
  const busy = walk.map(({ t }) => ({ t, type: "activity", at: [400, 200], player: "p2", kind: "building" }));
  const { playTo, press, game } = watching({
    ...ARENA,
    events: [...walk, ...busy].sort((a, b) => a.t - b.t),
  });
  expect(distance(playTo(6000).at(-1).at, [400, 200])).toBeLessThan(20);
  game.selected = [7];
  press("Pin");
  const { at, caption } = playTo(13_000).at(-1);
  expect(distance(at, [209, 300])).toBeLessThan(20);
  expect(caption).toMatch(/^Following Scout/);
});

test("after a quick-load it starts afresh", () => {
  const { playTo, quickLoad, game } = watching(LONG);
  expect(playTo(END + 30_000).at(-1).panel).toMatch(/Sparta beat/);
  quickLoad(2000);
  expect(playTo(3000).at(-1).panel).not.toMatch(/beat/);
  expect(playTo(END + 30_000).at(-1).panel).toMatch(/Sparta beat/);
  expect(game.warnings).toEqual([]);
});

test("a fault turns it off with one warning, and the key turns it on again", () => {
  const events = [{ t: 2000, type: "death", owner: "nobody" }];
  const { playTo, press, game } = watching({ ...ARENA, events });
  expect(playTo(5000).at(-1)).toMatchObject({ caption: "", panel: "" });
  expect(game.warnings).toEqual([expect.stringMatching(/^warscore has turned itself off: .*nobody/)]);
  press("Toggle");
  expect(playTo(6000).at(-1).panel).not.toBe("");
});

test("a fault that lasts is told once, and never reaches the game", () => {
  const { playTo, realm, game } = watching();
  playTo(2000);
  realm.escapeText = undefined;
  expect(playTo(4000).at(-1)).toMatchObject({ caption: "", panel: "" });
  expect(game.warnings).toHaveLength(1);
});

test("a reel plays each clip from its start at normal speed, winds past the rest, and pauses", () => {
  const clips = [
    { start: 8000, end: 12_000 },
    { start: 100_000, end: 103_000 },
  ];
  const g_InitAttributes = { settings: {}, warscore: { type: "watch", shots: analyze(ARENA).shots, clips } };
  const { playTo, game } = openSession(LONG, { g_IsReplay: true, g_InitAttributes });
  const frames = playTo(200_000);
  const shown = frames.filter(({ caption }) => !caption.includes("highlight"));
  expect(new Set(shown.map(({ t }) => t)).size).toBe((4000 + 3000) / 200);
  expect(shown.filter(({ rate }) => rate !== 1)).toEqual([]);
  expect(frames.length).toBeLessThan(3 * shown.length);
  expect([game.paused, frames.at(-1).caption]).toEqual([true, "That was the last highlight"]);
});

test("a team's row counts its exploration once", () => {
  const players = ARENA.header.players.map((player) =>
    player.role ? player : { ...player, team: "Team 1" },
  );
  const events = [100, 30].map((economy, index) => ({
    ...{ t: 0, type: "stats", player: `p${index + 1}` },
    values: { economy, military: 5, exploration: 200, teamExploration: 250 },
  }));
  const { panel } = watching({ header: { ...ARENA.header, players }, events })
    .playTo(2000)
    .at(-1);
  expect(panel).toBe("Sparta and Gaul 390 Sparta 305");
});
