export function baseNameOf(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

/** `final` for `replays/final.jsonl.gz`. */
export function stemOf(path: string): string {
  return baseNameOf(path).replace(/(?<=.)\.[^.]+(\.gz)?$/i, "");
}
