import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readDrop } from "./read-file.js";

test.each([
  ["match.jsonl.gz", '{"warscore":1,"players":[{"id":"a"}]}\n'],
  ["rules.json.gz", '{"battles":{"minDeaths":4}}'],
])("a dropped %s that fails its checksum is refused by name", (name, text) => {
  const bytes = gzipSync(text);
  bytes[bytes.length - 8] ^= 1;
  expect(() => readDrop([{ name, bytes }], [])).toThrow(
    new RegExp(`^${name}: .* does not match its checksum`),
  );
});
