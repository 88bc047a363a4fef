import { expect, test } from "vitest";
import { CUT_COMMAND, formatConcatList } from "./concat-list.js";

const cues = [{ startSeconds: 1.5, endSeconds: 7, text: "Ada\nfile x" }];

test("neither a file name nor a caption can add a directive", () => {
  expect(formatConcatList(cues, "/v/Ada's #1.mp4")).toBe(
    `ffconcat version 1.0\n# To cut it: ${CUT_COMMAND}\n\n# Ada file x\nfile '/v/Ada'\\''s #1.mp4'\ninpoint 1.5\noutpoint 7\n`,
  );
  expect(() => formatConcatList(cues, "a\nfile b")).toThrow(/line break/);
});
