import { refuse } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import type { Dropped } from "./worker/protocol.js";

/** The page does this and not its worker, which WebKit lets read no `File` when the page is opened from disk. */
export async function readBytes(file: File): Promise<Dropped> {
  const at = { file: file.name };
  if (file.size > LIMITS.fileBytes)
    refuse("too-large", `The file has ${file.size} bytes; the limit is ${LIMITS.fileBytes}.`, at);
  const buffer = await file
    .arrayBuffer()
    .catch(() => refuse("cannot-read", "Cannot read it: it is a folder, or it has moved.", at));
  return { name: file.name, bytes: new Uint8Array(buffer) };
}
