import { runInContext } from "node:vm";
import { expect, test } from "vitest";
import { engineProgram } from "../testing/engine-program.js";
import { oldEngine } from "../../../src/testing/old-engine.js";

const program = await engineProgram();

test("the engine holds no property escape, which the game's SpiderMonkey cannot parse", () => {
  expect(program.match(/\\[pP]\{.*/g)).toBeNull();
});

test("without the built-ins that SpiderMonkey 78 lacks, the engine gives the same bytes", () => {
  const [old, current] = [[], []];
  runInContext(program, oldEngine({ print: (text) => old.push(text) }));
  new Function("print", program)((text) => current.push(text));
  expect(current.join("")).toContain('"shots":[{');
  expect(old).toEqual(current);
});
