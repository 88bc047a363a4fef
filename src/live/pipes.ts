// Named pipes. On Windows the writer serves one and the reader connects to it, as with a Unix socket.
import { once } from "node:events";
import { constants, openSync } from "node:fs";
import { connect, Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { info } from "../model/diagnostics.js";
import { printDiagnostics } from "../node/print.js";

const RETRY_MILLISECONDS = 200;

/** A file stream would wait for the pipe's writer on a thread that Ctrl-C cannot wake. */
export function openFifo(path: string): Socket {
  return new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
}

/** Waits for the game to serve the pipe, and gives nothing if it is told to stop first. */
export async function connectWhenServed(path: string, stop: AbortSignal): Promise<Socket | undefined> {
  for (let tries = 0; !stop.aborted; tries++) {
    const pipe = connect({ path });
    try {
      await once(pipe, "connect");
      return pipe;
    } catch (thrown) {
      const { code } = thrown as NodeJS.ErrnoException;
      if (code !== "ENOENT" && code !== "ECONNREFUSED") throw thrown;
    }
    if (tries === 0)
      printDiagnostics([info("waiting", "Waiting for the game to open the pipe.", { file: path })]);
    await sleep(RETRY_MILLISECONDS);
  }
  return undefined;
}
