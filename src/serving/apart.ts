// Keeps plugins away from standard output. A plugin may write to descriptor 1 without `console`, as loggers do, and Node
// cannot redirect its own. So the command runs again as a child whose descriptor 1 is standard error, and replies on 3.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Socket } from "node:net";
import type { Readable } from "node:stream";
import { print } from "../node/files.js";
import { untilRead } from "./serve.js";

const [STANDARD_ERROR, REPLIES] = [2, 3];

/** Runs `work` in such a child, with the way to send a reply, and ends as that does. */
export async function runApart(work: (send: (line: string) => unknown) => Promise<void>) {
  const { WARSCORE_SERVES_PARENT: isChild } = process.env;
  delete process.env.WARSCORE_SERVES_PARENT;
  if (isChild) {
    // It closes when the work ends or the parent is gone. A plugin's timer must not outlive either.
    const replies = new Socket({ fd: REPLIES }).on("error", () => undefined).resume();
    replies.on("close", () => process.exit());
    await work((line) => new Promise((sent) => replies.write(line, sent))).finally(() => replies.destroy());
    return;
  }
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    // On Windows, a plain pipe holds the child's writes up for as long as it also reads.
    stdio: ["inherit", STANDARD_ERROR, "inherit", "overlapped"],
    env: { ...process.env, WARSCORE_SERVES_PARENT: "1" },
    windowsHide: true,
  });
  // A child that is stuck in a plugin would not notice that its parent has gone.
  for (const signal of ["SIGINT", "SIGTERM"] as const)
    process.once(signal, () => {
      child.kill(signal);
      process.kill(process.pid, signal);
    });
  const exited = once(child, "exit");
  for await (const chunk of child.stdio[REPLIES] as Readable) {
    print(chunk as Uint8Array);
    await untilRead();
  }
  const [code] = (await exited) as [number | null];
  process.exitCode = code ?? 1;
}
