import { expect, test } from "vitest";
import { openPage } from "../testing/browser.js";
import { toLog, writeScratch } from "../testing/cli.js";
import { eventually, goldHeader, rout, startWatch } from "../testing/watching.js";

const [ALI, OMAR, ZAID] = ["علي", "عمر", "زيد"];

/** These words of an element, as they stand on the screen from left to right. */
function fromTheLeft(element, words) {
  const leftOf = (word) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && !texts.currentNode.data.includes(word));
    const [range, at] = [new Range(), texts.currentNode.data.indexOf(word)];
    range.setStart(texts.currentNode, at);
    range.setEnd(texts.currentNode, at + word.length);
    return range.getBoundingClientRect().left;
  };
  return words.toSorted((a, b) => leftOf(a) - leftOf(b));
}

test("among Arabic names the winner still comes first, on the overlay and in the workbench", async () => {
  const players = Object.entries({ a: ALI, b: OMAR, c: ZAID, d: "Di" }).map(([id, name]) => ({ id, name }));
  const end = { t: 41, type: "end", winners: ["a", "b", "d"] };
  const { origin } = await startWatch(
    writeScratch("m.jsonl", toLog([goldHeader({ players }), ...rout(1), end])),
  );
  const words = [ALI, OMAR, "beat", ZAID, "0:41"];
  for (const [path, selector] of [
    ["/overlay", ".caption"],
    ["/", ".headline .result"],
  ]) {
    const result = (await openPage(origin + path, { viewport: { width: 1920, height: 1080 } })).locator(
      selector,
    );
    await eventually(() => result.textContent()).toContain("beat");
    expect.soft(await result.evaluate(fromTheLeft, words), path).toEqual(words);
  }
});
