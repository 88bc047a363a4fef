import { expect, test } from "vitest";
import { formGroups } from "./form-schema.js";
import { parseSetting } from "./setting-text.js";

const read = (text) => parseSetting({ input: "numbers" }, text, false);

test.each([
  ["0, 10, 2.5", [0, 10, 2.5]],
  [" 28  20, ", [28, 20]],
  ["", []],
])("the list %j is read", (text, value) => expect(read(text)).toEqual({ value }));

test.each(["10, 5,000", "2,5", "1, two", "Infinity"])("the list %j is not guessed at", (text) =>
  expect(read(text)).toEqual({ mistake: expect.stringContaining("is not a number") }),
);

test("no setting but the fitted model is typed as JSON", () => {
  const typedAsJson = formGroups().flatMap(({ settings }) =>
    settings.filter(({ input }) => input === "json"),
  );
  expect(typedAsJson.map(({ path }) => path)).toEqual([["odds", "model"]]);
});
