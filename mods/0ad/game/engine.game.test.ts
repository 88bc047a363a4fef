import { expect, test } from "vitest";
import { engineProgram } from "../testing/engine-program.js";
import { autostart, faultsIn, runGame, writeMod } from "../testing/game.js";

test("in the game's simulation, the engine gives the bytes that it gives in Node", async () => {
  const program = await engineProgram();
  writeMod("engine", { "simulation/helpers/engine.js": program });
  const args = ["-mod=public", "-mod=engine", "-autostart-nonvisual", ...autostart()];
  const { stdout } = await runGame(args, { until: /^done|^ERROR/ });
  const inNode = [];
  new Function("print", program)((text) => inNode.push(text));
  expect(faultsIn(stdout)).toEqual([]);
  expect(stdout.match(/^(result .*|done)\n/gm)).toEqual(inNode);
});
