import { stemOf } from "./file-names.js";
import { titleOf } from "./understand/headline.js";
import type { Result } from "./worker/protocol.js";

/** For a file that is made of a match. The browser shows it, and the match's own file name may tell who won. */
export function fileNameOf(result: Result, noSpoilers: boolean, ending: string): string {
  return `${noSpoilers ? titleOf(result, true) : stemOf(result.name)}.${ending}`;
}

/** Offers text or bytes as a file. */
export function download(name: string, content: string | Uint8Array | Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
