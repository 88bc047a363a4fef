// zod is the slow, obvious reference for the shapes and the event guard that are generated from it.
import fc from "fast-check";
import { expect, test } from "vitest";
import { resolveRules } from "warscore";
import * as z from "zod/mini";
import { BUILT_IN } from "../rules/rules.js";
import { SCORE_MODEL_SCHEMAS, SYSTEM_SCHEMAS } from "../rules/schemas.generated.js";
import { standingsRulesShape } from "../systems/standings/settings.generated.js";
import { anyMatch } from "../testing/any-match.js";
import { InputError } from "./diagnostics.js";
import { eventShapes, isEvent } from "./event-schema.generated.js";
import { eventSchema } from "./event-schema.js";
import { headerShape } from "./header-schema.generated.js";
import { headerSchema } from "./header-schema.js";
import { conform } from "./shape.js";

const ODD = [
  undefined,
  null,
  true,
  "",
  "a",
  0,
  -1,
  0.5,
  2,
  1e40,
  Number.NaN,
  [],
  [1],
  [1, 2],
  [1, 2, 3],
  ["a"],
  {},
  { typo: 1 },
];

function placesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

/** A copy with one value, at any depth, replaced. */
function spoilt(value, where, odd) {
  const copy = JSON.parse(JSON.stringify(value));
  const places = placesIn(copy);
  const [holder, key] = places[where % places.length];
  holder[key] = odd;
  return copy;
}

function verdict(shape, input) {
  try {
    return conform(shape, input, "It");
  } catch (thrown) {
    if (thrown instanceof InputError) return undefined;
    throw thrown;
  }
}

test("an event or a header is accepted exactly when zod accepts it", () => {
  fc.assert(
    fc.property(anyMatch, fc.nat(), fc.constantFrom(...ODD), ({ header, events }, where, odd) => {
      for (const event of events.flatMap((whole) => [whole, spoilt(whole, where, odd)])) {
        const { success, data } = z.safeParse(eventSchema, event);
        expect(isEvent(event), JSON.stringify(event)).toBe(success);
        if (typeof event.type === "string" && eventShapes[event.type])
          expect(verdict(eventShapes[event.type], event)).toEqual(data);
      }
      const odder = spoilt(header, where, odd);
      expect(verdict(headerShape, odder)).toEqual(z.safeParse(headerSchema, odder).data);
    }),
  );
});

const { rules } = resolveRules({ extends: ["sc2", "bfme"] });
const shapes = Object.fromEntries(BUILT_IN.systems.map(({ section, shape }) => [section, shape]));
const standings = Object.fromEntries(
  Object.entries(rules.standings).filter(([key]) => !(key in SCORE_MODEL_SCHEMAS)),
);

test.each([
  ...Object.entries(SYSTEM_SCHEMAS).map(([key, schema]) =>
    key === "standings"
      ? [key, schema, standingsRulesShape, standings]
      : [key, schema, shapes[key], rules[key]],
  ),
  ...Object.entries(SCORE_MODEL_SCHEMAS).map(([key, schema]) => [
    key,
    schema,
    shapes.standings.properties[key],
    rules.standings[key],
  ]),
])("%s settings are accepted, and completed, as zod would", (_, schema, shape, whole) => {
  expect(conform(shape, undefined, "It")).toEqual(z.parse(schema, undefined));
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...ODD), (where, odd) => {
      const settings = spoilt(whole, where, odd);
      expect(verdict(shape, settings)).toEqual(z.safeParse(schema, settings).data);
    }),
    { numRuns: 300 },
  );
});
