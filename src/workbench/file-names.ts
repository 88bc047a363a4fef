export function baseNameOf(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

/** `final` for `replays/final.jsonl.gz`. */
export function stemOf(path: string): string {
  return baseNameOf(path).replace(/(?<=.)\.[^.]+(\.gz)?$/i, "");
}

/** As Windows and the games see it. */
export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
