import { expect, test } from "vitest";
import { analyze } from "../index.js";
import { withKnownFields } from "../report/known-fields.js";
import { HEADER } from "../testing/director.js";

const forces = (group) => ({ t: 0, type: "forces", player: "red", groups: [group] });
const diagnosticsOf = (...events) =>
  analyze({ header: HEADER, events }).diagnostics.map(({ message }) => message);

test("a stored log's own events named forces or site are still passed over, and reach no page", () => {
  const own = [
    { t: 0, type: "forces", groups: 3 },
    { t: 1, type: "site", change: "captured", name: "ruins" },
  ];
  expect(diagnosticsOf(...own)).toContain(
    '2 events of unknown types were passed over: "forces" without a list of groups, "site" without both change and site.',
  );
  expect(withKnownFields(own[1], new Set())).toEqual({ t: 1, type: "unknown" });
});

test("a faulty group or site is refused by its field", () => {
  expect(() => diagnosticsOf(forces({ at: [1, 1], value: -1 }))).toThrow(
    "groups.0.value is -1; it must be at least 0",
  );
  expect(() =>
    diagnosticsOf({ t: 0, type: "site", change: "razed", site: "s", at: [1, 1], player: "red" }),
  ).toThrow('it must be "built" or "removed"');
  expect(() => diagnosticsOf(forces({ at: [1, 1], value: 1, units: null }))).not.toThrow();
});

test("a page gets only the known fields of a group", () => {
  const group = { at: [1, 1], value: 5, units: 2 };
  expect(withKnownFields(forces({ ...group, address: "private" }), new Set())).toEqual(forces(group));
});
