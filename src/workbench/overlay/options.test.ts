import { expect, test } from "vitest";
import { parseOptions } from "./options.js";

test("the address chooses the panels and their places", () => {
  expect(
    parseOptions("?panels=caption,standings&corner=bottom-right&caption=top&rows=6&holdSeconds=0"),
  ).toEqual({
    panels: ["caption", "standings"],
    corner: "bottom-right",
    captionEdge: "top",
    rows: 6,
    battles: 2,
    holdSeconds: 0,
    scale: 1,
    problems: [],
  });
});

test("a mistake is named, and the usual value stands", () => {
  expect(parseOptions("?corner=middle&rows=many")).toMatchObject({
    corner: "top-left",
    rows: 10,
    problems: [expect.stringContaining('"middle" is not one of top-left'), "rows must be from 1 to 100."],
  });
});
