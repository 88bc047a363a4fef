import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { startWarscore, warscore, writeScratch } from "../../../testing/cli.js";
import { HEADER, request, scored } from "../../../testing/hosting.js";

const START = request("start", { header: HEADER });
const STANDINGS = request("tick", { events: [scored(0, "red", 6)], ask: ["standings"] });

function serve(input, ...args) {
  const { stdout, stderr, status } = warscore(["serve", ...args], { input, timeout: 30_000 });
  const replies = stdout
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  return { replies, stderr, status };
}

const NOISY = writeScratch(
  "noisy.mjs",
  `import { execFileSync } from "node:child_process";
  import { writeSync } from "node:fs";
  console.log("by console");
  execFileSync(process.execPath, ["-p", "'by a child'"], { stdio: ["ignore", "inherit", "inherit"] });
  setInterval(() => {}, 1000);
  function score({ score }) {
    process.stdout.write("by stream\\n");
    writeSync(1, "by descriptor\\n");
    return { twice: 2 * score };
  }
  export default { models: { noisy: { statistics: ["score"], score } } };`,
);
const WAYS = [
  ["alone", []],
  ["with a plugin", ["--plugin", NOISY]],
];

test.each(WAYS)(
  "%s, it answers each line as it comes, however short, and ends with its input",
  async (_, args) => {
    const { child } = startWarscore(["serve", ...args]);
    const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
    const codes = [];
    for (const line of ["", "{", STANDINGS, START]) {
      child.stdin.write(`${line}\n`);
      codes.push(JSON.parse((await replies.next()).value).error?.code);
    }
    expect(codes).toEqual([-32700, -32700, -32002, undefined]);
    child.stdin.end();
    expect(await once(child, "exit")).toEqual([0, null]);
  },
);

test("a byte-order mark, Windows line endings and a last line without one change nothing", () => {
  const { replies } = serve(`${START}\n${STANDINGS}\n`);
  expect(replies[1].result.standings[0]).toMatchObject({ player: "red", score: 6 });
  expect(serve(`\ufeff${START}\r\n${STANDINGS}`).replies).toEqual(replies);
});

test("a line that is too long or not UTF-8 gets one error, and the match goes on", () => {
  const lines = [
    Buffer.from(`${START}\n`),
    Buffer.alloc(2 ** 26 + 9, " "),
    Buffer.from(`\n${START}\n`, "latin1"),
  ];
  const { replies } = serve(Buffer.concat([...lines, Buffer.from(START.replace("Ada", "\ufffd"))]));
  expect(replies.map(({ error }) => error?.message.split(".")[0])).toEqual([
    undefined,
    "The line is longer than the limit of 67108864 characters",
    "The text is not valid UTF-8",
    undefined,
  ]);
});

test("--rules and --set shape every match", () => {
  const rules = writeScratch("league.json", '{ "standings": { "parts": { "thrice": "3 * score" } } }');
  const { replies } = serve(`${START}\n${STANDINGS}`, "--rules", rules);
  expect(replies[1].result.standings[0].parts).toEqual({ thrice: 18 });
  expect(
    serve(`${START}\n${STANDINGS}`, "--set", "standings.parts.flat=2").replies[1].result.standings[0].score,
  ).toBe(2);
});

test("whatever a plugin prints goes to standard error", () => {
  const { replies, stderr, status } = serve(
    `${START}\n${STANDINGS}`,
    "--plugin",
    NOISY,
    "--set",
    "standings.model=noisy",
  );
  expect([status, replies.length, replies[1].result.standings[0].score]).toEqual([0, 2, 12]);
  for (const way of ["console", "a child", "stream", "descriptor"]) expect(stderr).toContain(`by ${way}\n`);
});

test.each([
  [["--plugin", "missing.js"], 1, "missing.js: error:"],
  [["--plugin", NOISY, "--rules", "missing.json"], 1, "missing.json: error:"],
  [["--rules", "-"], 2, "cannot both come from standard input"],
])("bad flags end it before any reply: %#", (args, code, cause) => {
  expect(serve(START, ...args)).toEqual({
    replies: [],
    status: code,
    stderr: expect.stringContaining(cause),
  });
});

test("the error of a request without an id goes to standard error", () => {
  const { replies, stderr } = serve('{"jsonrpc":"2.0","method":"tick"}\n');
  expect([replies, stderr]).toEqual([[], "error: No match has started. Call start or restore.\n"]);
});

test.each(WAYS)("%s, it takes no more requests while its replies are not read", async (_, args) => {
  const { child } = startWarscore(["serve", ...args]);
  // Far more than pipes hold, both ways.
  const [count, id] = [400, "x".repeat(20_000)];
  child.stdin.end(`${request("none", {}, id)}\n`.repeat(count));
  await once(child.stdout, "readable");
  await setTimeout(500);
  expect(child.stdin.writableFinished).toBe(false);
  let answered = 0;
  for await (const line of createInterface(child.stdout)) answered += JSON.parse(line).id === id;
  expect(answered).toBe(count);
});

test("it refuses to reply into the file of its requests", () => {
  const file = writeScratch("requests.jsonl", `${START}\n`);
  const stdio = [openSync(file, "r"), openSync(file, "a"), "pipe"];
  const { status, stderr } = warscore(["serve"], { stdio, timeout: 10_000 });
  stdio.slice(0, 2).forEach((descriptor) => closeSync(descriptor));
  expect([status, stderr]).toEqual([1, expect.stringContaining("an input of this command")]);
});

test.each([
  ["SIGKILL", "waits", NOISY],
  [
    "SIGTERM",
    "is stuck",
    writeScratch(
      "stuck.mjs",
      'console.log("stuck"); for (const end = Date.now() + 9e4; Date.now() < end; );',
    ),
  ],
])("after %s, a plugin that %s does not outlive the command", async (signal, _, plugin) => {
  const { child } = startWarscore(["serve", "--plugin", plugin]);
  await once(child.stderr, "data");
  child.kill(signal);
  // Both processes hold standard error open.
  await expect(once(child.stderr.resume(), "end")).resolves.toEqual([]);
});
