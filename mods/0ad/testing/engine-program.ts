import { bundleScript } from "../../../scripts/build-mods.js";

/** Works every system on the example game, and prints the results in pieces that the game's `print` accepts. */
const PROGRAM = `
  import { analyze, restoreMatch } from "warscore";
  import { play } from "./war-game/play.js";

  const demo = play(1);
  const parts = { "größe": "optional(größe) + optional(得分) + population ^ 0.37", past: "decay(kills, 7)" };
  const results = [
    restoreMatch(demo.match.snapshot()).snapshot(),
    analyze(demo, { extends: ["broadcast"], standings: { model: "formula", parts } }),
  ];
  const text = JSON.stringify(results).replace(/[^ -~]/g, escape);
  for (let from = 0; from < text.length; from += 8000) print("result " + text.slice(from, from + 8000) + "\\n");
  print("done\\n");
`;

export const engineProgram = () => bundleScript({ stdin: { contents: PROGRAM, resolveDir: "examples" } });
