import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createMatch } from "../../engine/match.js";
import { anyMatch } from "../../testing/any-match.js";
import { EAST, fight, film, founding, kill, shotsOf, staged, WEST } from "../../testing/director.js";
import { cameraAt, createDirector, restoreDirector } from "../../entries/director.js";

const LOOKAHEAD = 4;
const anyFilm = fc
  .tuple(anyMatch, fc.constantFrom(0, LOOKAHEAD), fc.constantFrom(null, "a"), fc.boolean(), fc.boolean())
  .map(([{ header, events, rules }, lookaheadSeconds, viewer, reducedMotion, planCuts]) => ({
    header,
    events,
    rules: {
      ...rules,
      director: {
        viewer,
        camera: { lookaheadSeconds, reducedMotion, viewport: [6, 4] },
        weights: { minShotSeconds: 3, planCuts },
      },
    },
  }));
const play = (match, events) => shotsOf(events.flatMap((event) => match.push(event)));
const always = (holds) =>
  fc.assert(fc.property(anyFilm, fc.nat(), holds), { numRuns: 20, endOnFailure: true });

describe("in any match", () => {
  test("shots tile it, and only the viewer, a lost target, an interruption or the end cuts one short", () => {
    always(({ header, events, rules }) => {
      const shots = play(createMatch(header, rules), events);
      let t = header.start ?? 0;
      for (const { start, end, path, endedBy, score } of shots) {
        expect([start, path[0][0], end > start, path.at(-1)[0] <= end]).toEqual([t, t, true, true]);
        expect(path.flat().every(Number.isFinite)).toBe(true);
        if (end - start < 3 * (header.ticksPerSecond ?? 1) - 1e-9)
          expect(["interrupt", "recover", "match-end"]).toContain(endedBy);
        const { total = 0, ...terms } = score ?? {};
        expect(Object.values(terms).reduce((a, b) => a + b, 0)).toBeCloseTo(total);
        t = end;
      }
      expect(t).toBe(events.at(-1).t);
    });
  });

  test("a stream gives the shots of a batch, and its live camera is the one that they play back", () => {
    always(({ header, events, rules }) => {
      const batch = play(createDirector(header, rules), events);
      const match = createDirector(header, rules);
      const streamed = [];
      let now = header.start ?? 0;
      for (const event of events) {
        for (const t of [(now + event.t) / 2, event.t]) {
          streamed.push(...shotsOf(match.advanceTo(t)));
          const live = match.camera();
          if (live.t <= (header.start ?? 0) || live.t >= events.at(-1).t) continue;
          const later = cameraAt(batch, live.t + 1e-9, header.map);
          expect(live).toMatchObject({ caption: later.caption, zoom: expect.closeTo(later.zoom) });
        }
        streamed.push(...shotsOf(match.push(event)));
        now = event.t;
      }
      expect(streamed).toEqual(batch);
    });
  });

  test("events from the look-ahead's end on change nothing before it", () => {
    always(({ header, events, rules }, n) => {
      const horizon = events[n % events.length].t;
      const t = horizon - rules.director.camera.lookaheadSeconds * (header.ticksPerSecond ?? 1);
      const upTo = (kept) => {
        const shots = play(createDirector(header, rules), [...kept, { t: events.at(-1).t + 1, type: "end" }]);
        const { at, caption } = cameraAt(shots, t, header.map);
        return [shots.filter(({ end }) => end <= t), at.map((x) => Math.round(x * 10)), caption];
      };
      if (t < (header.start ?? 0)) return;
      expect(upTo(events.filter((event) => event.t < horizon))).toEqual(upTo(events.slice(0, -1)));
    });
  });

  test("saving and restoring changes nothing, whatever the viewer does", () => {
    const orders = [
      ["pin", "u1"],
      ["takeControl", { at: [3, 3] }],
      ["release"],
      ["clear"],
      ["unpin", "u1"],
      ["reset"],
    ];
    always(({ header, events, rules }, n) => {
      const whole = createDirector(header, rules);
      let resumed = createDirector(header, rules);
      events.forEach((event, index) => {
        const [order, argument] = orders[(index + n) % 40] ?? ["roster"];
        const step = (match) =>
          JSON.stringify([
            match.director[order](argument),
            match.push(event),
            match.camera(),
            match.director.ledger(),
          ]);
        expect(step(resumed)).toBe(step(whole));
        if ((index + n) % 7 === 0) resumed = restoreDirector(JSON.parse(JSON.stringify(resumed.snapshot())));
      });
      expect(JSON.stringify(resumed.snapshot())).toBe(JSON.stringify(whole.snapshot()));
    });
  });
});

test("a gap of 1e12 ticks is a few shots", () => {
  for (const preset of ["idle", "broadcast"]) {
    const shots = film([founding(1, "Ur", WEST), kill(5, EAST), kill(1e12, WEST)], 2e12, {
      extends: [preset],
    });
    expect(shots.length).toBeLessThan(25);
    expect(cameraAt(shots, 1e12 + 1).at).toEqual(WEST);
    expect(shots.at(-1)).toMatchObject({ end: 2e12, caption: "" });
  }
});

test("a match shorter than the look-ahead or a decision is one shot, and one of no length has none", () => {
  expect(film([kill(0, WEST)], 0.1, { extends: ["broadcast"] })).toMatchObject([
    { start: 0, end: 0.1, beganBy: "match-start", endedBy: "match-end" },
  ]);
  expect(film([kill(0, WEST)], 0)).toEqual([]);
});

test("the state stops growing in a long war", () => {
  const { match, push } = staged([]);
  const sizeAfter = (from) => {
    for (let t = from; t < from + 3000; t += 20) push(...fight(t, t + 9, t % 40 ? WEST : EAST));
    return JSON.stringify(match.snapshot()).length;
  };
  expect(sizeAfter(1000) * 1.05).toBeGreaterThan(sizeAfter(4000));
});

test("without a map, or switched off, there are no shots and the controls do nothing", () => {
  for (const { match, end } of [
    staged([kill(1, WEST)], {}, { map: undefined }),
    staged([kill(1, WEST)], { enabled: false }),
  ]) {
    match.director.takeControl();
    expect([match.camera().caption, match.director.roster(), match.director.ledger(), end(50)]).toEqual([
      "",
      [],
      [],
      [],
    ]);
  }
});

test("a fight that gains a side after a restore leaves the same snapshot", () => {
  const { match, until } = staged([kill(10, WEST, { killer: undefined })]);
  until(11);
  const both = [match, restoreDirector(match.snapshot())];
  for (const one of both) one.push(kill(12, WEST));
  expect(both[1].snapshot()).toEqual(both[0].snapshot());
});
