import fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { expect, test } from "vitest";
import { markdownTable, markdownText } from "./markdown.js";

const render = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const asHtml = (text) => text.trim().replace(/[&<>"]/g, (mark) => ENTITIES[mark]);

const PIECES = [
  ..."!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ 1aé",
  "www.",
  "https://",
  "a.com",
  "<b>",
  "&amp;",
  "    ",
];
const names = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join(""))
  .filter((name) => name.trim() !== "");

test("any name shows as it is, in a paragraph, a list and a cell", () => {
  fc.assert(
    fc.property(names, (name) => {
      const text = markdownText(name);
      const shown = (markdown) => render(markdown).replaceAll("\u2060", "");
      expect(shown(text)).toBe(`<p>${asHtml(name)}</p>`);
      expect(shown(`- ${text}`)).toContain(`<li>${asHtml(name)}</li>`);
      expect(shown(markdownTable(["Player", "Won"], [[text, "1"]]))).toContain(
        `<td>${asHtml(name)}</td>\n<td>1</td>`,
      );
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("a name cannot break the line or call everyone", () => {
  expect(markdownText("@everyone\n# Hi")).toBe("@\u2060everyone \\# Hi");
});

test("an ordinary sentence is left as it is", () => {
  const sentence = "At 4:58, Dawn (the blue one) fell to Tide: a 2-1 lead of 16.5%.";
  expect(markdownText(sentence)).toBe(sentence);
});
