import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { toLog, warscore, writeScratch } from "../testing/cli.js";
import { eventually, gold, goldHeader, historyAt, startWatch } from "../testing/watching.js";

const logOf = (samples) =>
  toLog([
    goldHeader(),
    ...Array.from({ length: samples }, (_, t) => gold(t, "a", 5)),
    { t: samples, type: "end", winners: ["a"] },
  ]);

/** Not compressed, so that the first `from` can be changed in place. */
function damaged(text, from, to) {
  const bytes = gzipSync(text, { level: 0 });
  bytes.write(to, bytes.indexOf(from));
  return bytes;
}

const SMALL = damaged(logOf(3), '["a"]', '["b"]');
const CAUSE = /: byte \d+: error: The gzip data is damaged: it does not match its checksum/.source;

test.each([
  [["analyze"]],
  [["convert"]],
  [["highlights"]],
  [["report", "-o", "out.html"]],
  [["watch", "--pace", "--port", 0]],
  [["rules", "show"]],
])("%j refuses a file that fails its checksum, and prints no result", (args) => {
  writeScratch("bad.gz", SMALL);
  const { status, stdout, stderr } = warscore([...args, "bad.gz"], { timeout: 60_000 });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(new RegExp(`bad.gz${CAUSE}`));
});

// Large enough that the damage and the checksum come in different chunks.
test.each([
  ["its winner", '["a"]', '["b"]'],
  ["an early line", '"stats"', '"stats,'],
])("a streamed log is refused as damaged when the damage is to %s", (_, from, to) => {
  const input = damaged(logOf(80_000), from, to);
  expect(input.length).toBeGreaterThan(4 * 1024 * 1024);
  for (const run of [
    warscore(["analyze", writeScratch("large.gz", input)]),
    warscore(["analyze", "-"], { input }),
  ]) {
    expect([run.status, run.stdout]).toEqual([1, ""]);
    expect(run.stderr).toMatch(new RegExp(`^.*${CAUSE}.*\n$`));
  }
});

test("a bad line in sound gzip is still blamed on its line", () => {
  const input = gzipSync(logOf(20_000).replace('"stats"', '"stats,'), { level: 0 });
  expect(warscore(["analyze", writeScratch("line.gz", input)]).stderr).toMatch(/line\.gz:2\b.*error/);
});

test("a batch counts no win from it", () => {
  writeScratch("cup/bad.jsonl.gz", SMALL);
  writeScratch("cup/good.jsonl", logOf(3));
  const { players } = JSON.parse(warscore(["batch", "cup", "--out", "cup.jsonl", "--json"]).stdout);
  expect(Object.fromEntries(players.map(({ name, wins }) => [name, wins]))).toEqual({ Ada: 1, Bo: 0 });
});

test("watch takes a match off the air when its checksum fails, and prints no standings", async () => {
  const watch = await startWatch(writeScratch("followed.gz", damaged(logOf(10_000), '["a"]', '["b"]')));
  await eventually(() => watch.stderr).toMatch(new RegExp(`followed.gz${CAUSE}`));
  const history = await historyAt(watch.origin);
  await eventually(() => history).toEqual([{ type: "waiting", name: "followed.gz" }]);
  await watch.stop();
  expect(watch.stdout).not.toContain("Standings");
});
