import type { Diagnostic } from "../../model/diagnostics.js";
import { createGunzip, type Gunzipper, isGzip, joinBytes } from "../gzip.js";
import { createLineSplitter } from "../lines.js";

export interface LogSplitter {
  push(chunk: Uint8Array | string): void;
  /** Returns what was wrong with the gzip stream, if it was one. */
  end(): Diagnostic[];
}

/** A line splitter that first unpacks its bytes if they prove to be gzip. */
export function createLogSplitter(...listeners: Parameters<typeof createLineSplitter>): LogSplitter {
  const lines = createLineSplitter(...listeners);
  /** The first byte, until the second has come. */
  let opening: Uint8Array | undefined = new Uint8Array();
  let gunzip: Gunzipper | undefined;
  return {
    push(chunk) {
      if (typeof chunk === "string") {
        lines.push(chunk);
        return;
      }
      let bytes = chunk;
      if (opening) {
        bytes = opening.length > 0 || chunk.length < 2 ? joinBytes([opening, chunk]) : chunk;
        opening = bytes.length < 2 ? bytes : undefined;
        if (opening) return;
        if (isGzip(bytes)) gunzip = createGunzip((unpacked) => lines.push(unpacked));
      }
      (gunzip ?? lines).push(bytes);
    },
    end() {
      if (opening?.length) lines.push(opening);
      lines.end();
      return gunzip?.end() ?? [];
    },
  };
}
