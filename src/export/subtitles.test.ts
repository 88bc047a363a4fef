import { expect, test } from "vitest";
import { formatWebVtt } from "./subtitles.js";

test("a cue has its times to the millisecond, and its text stays text", () => {
  expect(formatWebVtt([{ startSeconds: 59.9996, endSeconds: 3723.05, text: "<b>A & B\n\n--> C" }])).toBe(
    "WEBVTT\n\n00:01:00.000 --> 01:02:03.050\n&lt;b&gt;A &amp; B  --&gt; C\n",
  );
});
