import { createHash, type Hash } from "node:crypto";
import { isSettings } from "../model/shape.js";
import { chunksOfFile, type StoredFile } from "./stored-file.js";

export function fingerprintOf(value: unknown): string {
  return shortDigestOf(createHash("sha256").update(JSON.stringify(value)));
}

export function shortDigestOf(hash: Hash): string {
  return hash.digest("hex").slice(0, 16);
}

export async function digestOf(file: StoredFile): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of chunksOfFile(file)) hash.update(chunk);
  return shortDigestOf(hash);
}

export function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isSettings(value)) return value;
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((key) => [key, withSortedKeys(value[key])]),
  );
}
