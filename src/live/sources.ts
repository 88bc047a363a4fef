// The three ways that a match reaches the session: a growing file, a pipe, and a finished file played again.
import { connect, Socket } from "node:net";
import { constants, openSync } from "node:fs";
import { once } from "node:events";
import { addAbortSignal, type Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { isDamagedGzip } from "../formats/gzip.js";
import type { ReadMatchOptions } from "../reading/read-match.js";
import { info, locate, refuse } from "../model/diagnostics.js";
import { printDiagnostics, statOf } from "../node/files.js";
import { isWindowsPipe } from "../node/inputs.js";
import { problemsIn } from "../formats/problems.js";
import { LiveReader } from "./live-reader.js";
import type { LiveSession } from "./live-session.js";
import { Tail } from "./tail.js";
import type { Transport } from "./transport.js";

const POLL_MILLISECONDS = 50;
const RETRY_MILLISECONDS = 200;

const readerInto = (session: LiveSession, options: ReadMatchOptions) =>
  new LiveReader(session, options, (found) => session.report(found));

/** Feeds the session until it is told to stop, or a pipe ends. */
export type Source = (stop: AbortSignal) => Promise<void>;

/** A file, a pipe, or standard input for `-`, as it is written. */
export async function liveSource(
  path: string,
  options: ReadMatchOptions,
  session: LiveSession,
): Promise<Source> {
  const stats = await statOf(path);
  if (path === "-") return (stop) => followPipe(process.stdin, options, session, stop);
  if (stats?.isFIFO()) return (stop) => followPipe(openFifo(path), options, session, stop);
  // On Windows the writer serves a named pipe and the reader connects to it, as with a Unix socket.
  if (isWindowsPipe(path) || stats?.isSocket())
    return async (stop) => {
      const pipe = await connectWhenServed(path, stop);
      if (pipe) await followPipe(pipe, options, session, stop);
    };
  if (stats?.isDirectory()) refuse("cannot-read", "Cannot follow it: it is a folder.");
  if (stats && !stats.isFile()) refuse("cannot-read", "Cannot follow it: it is neither a file nor a pipe.");
  return (stop) => followFile(path, options, session, stop);
}

/** It runs on after the end, since the caster may go back. */
export async function replay(transport: Transport, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    transport.update();
    await sleep(POLL_MILLISECONDS);
  }
}

/** Follows a file until it is told to stop. One that cannot be used is reported, and may yet be replaced. */
async function followFile(
  path: string,
  options: ReadMatchOptions,
  session: LiveSession,
  stop: AbortSignal,
): Promise<void> {
  const tail = new Tail(path);
  const note = (code: string, message: string) => printDiagnostics([info(code, message, { file: path })]);
  let reader: LiveReader | undefined = readerInto(session, options);
  function attempt(step: (reader: LiveReader) => void): void {
    try {
      if (reader) step(reader);
    } catch (thrown) {
      if (isDamagedGzip(thrown)) session.drop();
      session.report(locate(problemsIn(thrown), { file: path }));
      note("waiting", "Waiting for the file to be replaced.");
      session.close();
      reader = undefined;
    }
  }
  const endMatch = () => attempt((open) => open.hasMatch && open.end());

  let before = "";
  session.catchingUp = true;
  while (!stop.aborted) {
    const change = await tail.next();
    session.tell({ missing: change.type === "missing" });
    if (change.type === "replaced") session.catchingUp = true;
    if (change.type === "bytes") session.catchingUp &&= change.more;
    if (change.type === "bytes") attempt((open) => open.push(change.bytes));
    else if (change.type === "replaced") {
      endMatch();
      session.clear();
      note("replaced", "The file was replaced. This starts a new match.");
      reader = readerInto(session, options);
    } else {
      if (change.type === "missing" && before !== "missing")
        note("waiting", "Waiting for the file to appear.");
      if (change.type === "quiet" && before === "")
        note("waiting", "The file is empty. Waiting for a match.");
      if (before === "quiet") attempt((open) => open.pause());
      await sleep(POLL_MILLISECONDS);
    }
    before = change.type;
  }
  // Stopped partway through the file, the open line is cut by us and is no fault of the log's.
  if (before !== "bytes") endMatch();
}

/** Follows a pipe to its end. Throws an `InputError` if it holds no match. */
async function followPipe(
  pipe: Readable,
  options: ReadMatchOptions,
  session: LiveSession,
  stop: AbortSignal,
): Promise<void> {
  const reader = readerInto(session, options);
  try {
    for await (const chunk of addAbortSignal(stop, pipe)) reader.push(chunk as Uint8Array);
  } catch (thrown) {
    if (!stop.aborted) throw thrown;
  }
  if (!stop.aborted || reader.hasMatch) reader.end();
}

/** A file stream would wait for the pipe's writer on a thread that Ctrl-C cannot wake. */
function openFifo(path: string): Socket {
  return new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
}

/** Waits for the game to serve the pipe, and gives nothing if it is told to stop first. */
async function connectWhenServed(path: string, stop: AbortSignal): Promise<Socket | undefined> {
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
