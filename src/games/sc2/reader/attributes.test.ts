import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../model/diagnostics.js";
import { attributeBytes } from "../../../testing/sc2-script.js";
import { parseTeams } from "./attributes.js";

const lobby = attributeBytes({ 500: ["Humn", "Comp"], 2001: "FFA", 2006: ["T2", "T11"] }, 23260);

test("a record is a namespace, an id, a slot and four letters backwards", () => {
  const bytes = Buffer.from(
    [
      "0000000003000000",
      "e7030000f4010000016e6d7548",
      "e7030000d10700001032763200",
      "e7030000d30700000132540000",
    ].join(""),
    "hex",
  );
  expect(parseTeams(bytes, 16561)).toEqual([1]);
  expect(parseTeams(lobby, 23260)).toEqual([1, 10]);
});

test("a damaged lobby gives teams, nothing or an InputError", () => {
  const edit = fc.tuple(fc.nat(lobby.length - 1), fc.nat(255));
  fc.assert(
    fc.property(edit, fc.nat(2 * lobby.length), ([at, byte], length) => {
      try {
        for (const team of parseTeams(lobby.with(at, byte).subarray(0, length), 23260) ?? [])
          expect(team).toBeGreaterThanOrEqual(0);
      } catch (thrown) {
        if (!(thrown instanceof InputError)) throw thrown;
      }
    }),
  );
});
