import { error, InputError } from "../model/diagnostics.js";

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  ENAMETOOLONG: "its name is too long",
  ELOOP: "its links go round in a circle",
  EBUSY: "another program has it open",
  EACCES: "permission is denied",
  // Windows answers so for a file that is open in a spreadsheet.
  EPERM: "permission is denied, or another program has it open",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it would be larger than the system allows",
  EROFS: "the disk is read-only",
};

/** What to throw for a failed call to the system. Anything else is left alone. */
export function fileError(thrown: unknown, verb: "read" | "write", file: string): unknown {
  const { code, syscall, message } = thrown as NodeJS.ErrnoException;
  if (code === undefined || syscall === undefined) return thrown;
  // Node puts this character in place of bytes that are not UTF-8, and then finds nothing by that name.
  const isMisnamed = code === "ENOENT" && file.includes("\ufffd");
  const cause = isMisnamed ? "its name is not UTF-8, so rename it" : (CAUSES[code] ?? message);
  return new InputError([error(`cannot-${verb}`, `Cannot ${verb} it: ${cause}.`, { file })]);
}

/** What `work` gives. If it fails in a call to the system, the error names the file and the cause. */
export function onFile<T>(verb: "read" | "write", file: string, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw fileError(thrown, verb, file);
  }
}
