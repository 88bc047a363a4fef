import { micromark } from "micromark";
import { expect, test } from "vitest";
import { storyMarkdown } from "./story-markdown.js";

test("the title is bold, the result a paragraph and the rest a list, whatever the names", () => {
  const story = [{ text: "*Ada* beat <b>." }, { text: "# Bo fell." }, { text: "[a](b) led." }];
  expect(micromark(storyMarkdown(" The_ford_ ", story))).toBe(
    "<p><strong>The_ford_</strong></p>\n<p>*Ada* beat &lt;b&gt;.</p>\n<ul>\n<li># Bo fell.</li>\n<li>[a](b) led.</li>\n</ul>\n",
  );
});

test("a story of one line has no list", () => {
  expect(storyMarkdown("Duel", [{ text: "Ada won." }])).toBe("**Duel**\n\nAda won.\n");
});
