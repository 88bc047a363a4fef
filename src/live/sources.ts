// The three ways that a match reaches the session: a growing file, a pipe, and a finished file played again.
import { addAbortSignal, type Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { isDamagedGzip } from "../formats/gzip.js";
import type { ReadMatchOptions } from "../reading/read-match.js";
import { InputError, info, locate } from "../model/diagnostics.js";
import { printDiagnostics } from "../node/print.js";
import { LiveReader } from "./live-reader.js";
import type { LiveSession } from "./live-session.js";
import { Tail } from "./tail.js";
import type { Transport } from "./transport.js";

const POLL_MILLISECONDS = 50;

const readerInto = (session: LiveSession, options: ReadMatchOptions) =>
  new LiveReader(session, options, (found) => session.report(found));

/** Follows a file until it is told to stop. One that cannot be used is reported, and may yet be replaced. */
export async function followFile(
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
      if (!(thrown instanceof InputError)) throw thrown;
      if (isDamagedGzip(thrown)) session.drop();
      session.report(locate(thrown.diagnostics, { file: path }));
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
export async function followPipe(
  pipe: Readable,
  options: ReadMatchOptions,
  session: LiveSession,
  stop: AbortSignal,
): Promise<void> {
  const reader = readerInto(session, options);
  const timer = setInterval(() => {
    try {
      reader.wait();
    } catch (thrown) {
      pipe.destroy(thrown as Error);
    }
  }, POLL_MILLISECONDS);
  try {
    for await (const chunk of addAbortSignal(stop, pipe)) reader.push(chunk as Uint8Array);
  } catch (thrown) {
    if (!stop.aborted) throw thrown;
  } finally {
    clearInterval(timer);
  }
  if (!stop.aborted || reader.hasMatch) reader.end();
}

/** Keeps the session at the transport's time until it is told to stop, since even an ended match may be rewound. */
export async function replay(transport: Transport, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    transport.update();
    await sleep(POLL_MILLISECONDS);
  }
}
