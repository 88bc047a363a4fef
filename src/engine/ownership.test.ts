// What goes into a match and what comes out of it stay the host's own, to change or use again.
import fc from "fast-check";
import { expect, test } from "vitest";
import { compileRules, createAnalyzer, createMatch, restoreMatch } from "warscore";
import { anyMatch } from "../testing/any-match.js";

const viaJson = (value) => JSON.parse(JSON.stringify(value));

function spoil(value) {
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    spoil(inner);
    Reflect.set(value, key, "spoilt");
  }
  if (Array.isArray(value)) value.push("spoilt");
}

/** Every query that takes no argument, whichever system brings it. */
function answersOf(match) {
  const queries = Object.entries(match).filter(([name, query]) => query.length === 0 && name !== "finish");
  return [...queries.map(([, query]) => query()), match.director.roster(), match.director.ledger()];
}

/** All that a host is told, when it hands each answer to `after`. */
function transcriptOf(match, events, after, afterEvent = () => undefined) {
  return events.map((given, index) => {
    const event = viaJson(given);
    const told = [index % 2 ? match.advanceTo(event.t) : [], match.push(event)];
    if (index % 9 === 0 || index === events.length - 1) told.push(answersOf(match));
    const text = JSON.stringify(told);
    after(told);
    afterEvent(event);
    return text;
  });
}

/** Each run takes hundreds of snapshots. */
const FEWER_RUNS = { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 10), endOnFailure: true };
const keep = () => undefined;
const expectSame = (one, other) => {
  const index = one.findIndex((text, i) => text !== other[i]);
  expect(JSON.parse(one[index] ?? "0")).toEqual(JSON.parse(other[index] ?? "0"));
};

test.each([createMatch, createAnalyzer])(
  "changing what %o returns leaves it, and other matches, as they were",
  (create) => {
    fc.assert(
      fc.property(anyMatch, ({ header, events, rules }) => {
        const compiled = compileRules(rules);
        const wanted = transcriptOf(create(header, compiled), events, keep);
        expectSame(transcriptOf(create(header, compiled), events, spoil), wanted);
        expectSame(transcriptOf(create(header, compiled), events, keep), wanted);
      }),
      FEWER_RUNS,
    );
  },
);

test("a host may use its header, rules, events and snapshot again", () => {
  fc.assert(
    fc.property(anyMatch, ({ header, events, rules }) => {
      const wanted = transcriptOf(createAnalyzer(header, rules), events, keep);
      const given = viaJson([header, rules]);
      const match = createAnalyzer(...given);
      spoil(given);
      expectSame(transcriptOf(match, events, keep, spoil), wanted);

      const snapshot = match.snapshot();
      const restored = restoreMatch(snapshot);
      spoil(snapshot);
      expect(restored.snapshot()).toEqual(viaJson(match.snapshot()));
    }),
    FEWER_RUNS,
  );
});
