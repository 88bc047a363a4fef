import { readFileSync } from "node:fs";
import { runInContext } from "node:vm";
import { expect, test } from "vitest";
import { play } from "../../examples/war-game/play.js";
import { request, requestsOf } from "../testing/hosting.js";
import { oldEngine } from "../testing/old-engine.js";
import { createResponder } from "./json-rpc.js";

const script = readFileSync("dist/script.js", "utf8");

test("on a bare engine without the newer built-ins, the script gives the same bytes and adds one global", () => {
  const engine = oldEngine({});
  runInContext(script, engine);
  const lines = [request("tick"), "{", ...requestsOf(play(1))];
  const replies = lines.map((line) => engine.warscore.call(line));
  expect(replies.at(-2)).toContain('"shots":[{');
  expect(replies).toEqual(lines.map(createResponder()));
  expect(Object.keys(engine)).toEqual(["warscore"]);
});

test("the script is ASCII, and names nothing that ES2020 lacks and it does not bring", () => {
  expect(script.match(/[^\n -~]|\.replaceAll\(|WeakRef|TextDecoder|\\[pP]\{/g)).toBeNull();
});
