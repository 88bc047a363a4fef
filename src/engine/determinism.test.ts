import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze, createAnalyzer, createMatch, restoreMatch } from "warscore";
import { createLogReader, formatLog } from "warscore/formats";
import { anyMatch } from "../testing/any-match.js";

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const ask = (match) => [
  match.standings(),
  match.teams(),
  match.placings(),
  match.openBattles(),
  match.cells(),
  match.camera(),
  match.explainOdds(),
  match.ownerAt([3, 3]),
  match.cultureAt([3, 3], "a"),
];

test("a log streamed in chunks gives the analysis of the whole", () => {
  fc.assert(
    fc.property(anyMatch, fc.integer({ min: 1, max: 500 }), ({ header, events, rules }, size) => {
      const text = formatLog({ header, events });
      const reader = createLogReader();
      const analyzer = createAnalyzer(header, rules);
      for (let from = 0; from < text.length; from += size) {
        for (const event of reader.push(text.slice(from, from + size))) analyzer.push(event);
        if (from % 7 === 0 && size > 100) analyzer.analysis();
      }
      expect(JSON.stringify(analyzer.finish())).toBe(JSON.stringify(analyze({ header, events }, rules)));
    }),
  );
});

test("a live match gives the battles, shots and standings of the analysis", () => {
  fc.assert(
    fc.property(anyMatch, ({ header, events, rules }) => {
      const match = createMatch(header, rules);
      const outcomes = events.flatMap((event) => match.push(event));
      const { battles, shots, standings } = analyze({ header, events }, rules);
      expect(
        outcomes.flatMap(({ battle }) => battle ?? []).sort((a, b) => a.start - b.start || a.id - b.id),
      ).toEqual(battles);
      expect(outcomes.flatMap(({ shot }) => shot ?? [])).toEqual(shots);
      expect(match.standings()).toEqual(standings.final);
    }),
  );
});

test("restoring a snapshot anywhere equals not stopping", () => {
  fc.assert(
    fc.property(anyMatch, fc.nat(), ({ header, events, rules }, anywhere) => {
      const cut = anywhere % (events.length + 1);
      const whole = createMatch(header, rules);
      for (const event of events.slice(0, cut)) whole.push(event);
      const snapshot = whole.snapshot();
      const stored = JSON.stringify(snapshot);
      const resumed = restoreMatch(JSON.parse(stored));
      const rest = (match) =>
        JSON.stringify([
          ask(match),
          events.slice(cut).map((event) => [match.push(event), ask(match)]),
          match.diagnostics(),
        ]);
      expect(rest(resumed)).toBe(rest(whole));
      expect(JSON.stringify(snapshot), "playing on changed a snapshot already taken").toBe(stored);
    }),
  );
});

test("extra calls of advanceTo, and queries, change nothing", () => {
  fc.assert(
    fc.property(anyMatch, fc.array(fc.nat(4), { minLength: 1 }), ({ header, events, rules }, habits) => {
      const [plain, fussy] = [createMatch(header, rules), createMatch(header, rules)];
      let now = header.start ?? 0;
      const outcomes = events.flatMap((event, index) => {
        const steps = habits[index % habits.length];
        const early = Array.from({ length: steps }, (_, step) => {
          ask(fussy);
          return fussy.advanceTo(now + ((event.t - now) * (step + 1)) / 4);
        });
        now = event.t;
        return [...early.flat(), ...fussy.push(event)];
      });
      expect(JSON.stringify(outcomes)).toBe(JSON.stringify(events.flatMap((event) => plain.push(event))));
      expect(JSON.stringify([ask(fussy), fussy.diagnostics()])).toBe(
        JSON.stringify([ask(plain), plain.diagnostics()]),
      );
    }),
  );
});

test("a host may reuse an event's objects once it has pushed them", () => {
  function spoil(value) {
    for (const key of Object.keys(value)) {
      if (typeof value[key] === "object" && value[key] !== null) spoil(value[key]);
      else value[key] = -1;
    }
  }
  fc.assert(
    fc.property(anyMatch, ({ header, events, rules }) => {
      const analyzer = createAnalyzer(header, rules);
      for (const event of viaJson(events)) {
        analyzer.push(event);
        spoil(event);
      }
      expect(JSON.stringify(analyzer.finish())).toBe(JSON.stringify(analyze({ header, events }, rules)));
    }),
  );
});

test("every number in an analysis is finite, and its shots tile the match", () => {
  fc.assert(
    fc.property(anyMatch, ({ header, events, rules }) => {
      const analysis = analyze({ header, events }, rules);
      const broken = [];
      JSON.stringify(analysis, (key, value) =>
        typeof value === "number" && !Number.isFinite(value) ? broken.push(key) : value,
      );
      expect(broken).toEqual([]);
      const { shots, match } = analysis;
      expect([...shots.map(({ start }) => start), match.end]).toEqual([
        match.start,
        ...shots.map(({ end }) => end),
      ]);
    }),
  );
});
