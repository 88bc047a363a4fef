import { expect, test } from "vitest";
import { formatTable } from "./text-table.js";

test("a terminal gives two columns to an East Asian character or an emoji, and none to an accent", () => {
  const rows = ["得分", "𠮷", "🐉", "e\u0301"].map((name) => [name, 1]);
  expect(formatTable(rows)).toBe("  得分  1\n  𠮷    1\n  🐉    1\n  e\u0301     1\n");
});
