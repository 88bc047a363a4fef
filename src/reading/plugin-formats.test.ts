import { expect, test } from "vitest";
import { readMatch } from "warscore/formats";

const header = { warscore: 1, players: [{ id: "a" }] };
const gold = (t, player = "a") => ({ t, type: "stats", player, values: { gold: 1 } });

test.each([
  [{ events: [gold(1), gold(2, "z")] }, 'events[1] is wrong. Player "z" is not declared.'],
  [{ events: [gold(2), gold(1)] }, "events[1] is wrong. t is 1, but time has reached 2."],
  [{ events: [], diagnostics: ["odd"] }, "each of its diagnostics must be { severity, code, message }."],
])("a format that gives what no match would take is named: %#", (log, problem) => {
  const formats = [{ recognises: () => true, read: () => ({ header, ...log }) }];
  expect(() => readMatch(Uint8Array.of(1), { plugins: [{ name: "mine", formats }] })).toThrow(
    `The format of plugin "mine" failed: ${problem}`,
  );
});
