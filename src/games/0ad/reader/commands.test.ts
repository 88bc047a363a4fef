import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../model/diagnostics.js";
import { commands, PUBLIC } from "../../../testing/0ad-replay.js";
import { formatCommands, parseCommands } from "./commands.js";

const hashed = commands({ turns: 3, after: () => `hash ${"a".repeat(32)}\n` });

test("a replay is written back as it was read, with Windows' line endings too", () => {
  expect(parseCommands(hashed)).toMatchObject({ lastTick: 600, mods: [PUBLIC], timestamp: 86400 });
  expect(formatCommands(parseCommands(hashed.replaceAll("\n", "\r\n")))).toBe(hashed);
});

test("what a crash left of a turn or a hash is dropped", () => {
  expect(formatCommands(parseCommands(`${hashed}turn 3 200\ncmd 1 {"ty`))).toBe(hashed);
  expect(parseCommands(hashed.slice(0, -9)).turns.at(-1)).toBe("end");
});

test.each([
  ["hello", /not a 0 A.D. replay/],
  ['start {"settings":', /line 1: .*cut short/],
  [commands({ turns: 0 }), /no turns/],
  [`${commands({ turns: 0 })}turn 812 200\nend\n`, /line 2: .*begins at turn 812.*host's replay/],
  [`\n${commands({ turns: 3 })}turn 1 200\nend\n`, /line 9: Turn 1 follows turn 2, as after a quick-load/],
  [`${commands({ turns: 3 })}turn 4 200\nend\n`, /line 8: .*part of this replay is missing/],
  ['start {"engine_version":"0.0.23","mods":[["public","0.0.23"]]}', /from 0 A.D. 0.0.23/],
])("%s is refused", (text, message) => {
  expect(() => parseCommands(text)).toThrow(message);
});

test("with any stretch replaced, it is read or refused", () => {
  fc.assert(
    fc.property(fc.nat(hashed.length), fc.nat(30), fc.string(), (from, length, text) => {
      let parsed;
      try {
        parsed = parseCommands(hashed.slice(0, from) + text + hashed.slice(from + length));
      } catch (thrown) {
        expect(thrown).toBeInstanceOf(InputError);
        return;
      }
      expect(parsed.lastTick).toBeGreaterThan(0);
    }),
    { numRuns: 500 },
  );
});
