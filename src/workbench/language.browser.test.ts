import { expect, test } from "vitest";
import { openFord, reload, shown } from "../testing/workbench.js";

test.each(["C", "en_US.UTF-8"])(
  "the page starts and draws its chart in a browser whose language is %j",
  async (language) => {
    expect(() => new Intl.NumberFormat(language)).toThrow(RangeError);
    const page = await openFord();
    await page.addInitScript((tag) => {
      Object.defineProperty(Navigator.prototype, "language", { get: () => tag });
      Object.defineProperty(Navigator.prototype, "languages", { get: () => [tag] });
    }, language);
    await reload(page);
    await shown(page, "h1").toBe("The ford");
    await page.waitForSelector(".chart canvas");
  },
);
