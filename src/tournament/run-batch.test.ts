import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { rowOf } from "../testing/batch-rows.js";
import { scratch, writeScratch } from "../testing/cli.js";
import { runBatch } from "./run-batch.js";

const MOCK_WORKER = `export default async function ({ path }) {
  if (path.endsWith("exits")) process.exit(3);
  if (path.endsWith("throws")) throw new TypeError("a bug");
  if (path.endsWith("throws-later")) await new Promise(() => setTimeout(() => { throw new Error("a stray bug"); }));
  while (path.endsWith("hangs"));
  return { ok: true, match: ${JSON.stringify(rowOf("x").match)}, warnings: [] };
}`;

test.each([1, 2])("with %i workers, one that crashes or hangs costs only its row", async (workers) => {
  const expected = {
    "1": true,
    "2-exits": "crashed",
    "3": true,
    "4-hangs": "timed-out",
    "5": true,
    "6-throws": "crashed",
    "7-throws-later": "crashed",
    "8": true,
  };
  for (const name of Object.keys(expected)) writeScratch(`in/${name}`, "");
  const out = join(scratch, `${workers}.jsonl`);
  await runBatch(
    {
      ...{ folder: join(scratch, "in"), rules: [], workers, timeoutSeconds: 3 },
      script: pathToFileURL(writeScratch("mock.mjs", MOCK_WORKER)),
    },
    out,
    false,
  );
  const rows = readFileSync(out, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(rows.map((row) => [row.file, row.ok || row.error.code]).sort()).toEqual(
    Object.entries(expected).sort(),
  );
});
