import { deflateRawSync, gzipSync } from "node:zlib";

/** Little-endian fields, each `[bytes, value]`. */
const fields = (...pairs) =>
  Buffer.from(
    pairs.flatMap(([bytes, value]) =>
      Array.from({ length: bytes }, (_, i) => Math.floor(value / 256 ** i) % 256),
    ),
  );

const checksumOf = (bytes) => gzipSync(bytes).subarray(-8).readUInt32LE();

/**
 * A zip as APPNOTE lays it out, of `[name, content, details]`. A name may be bytes. `details` may have a `method`,
 * `flags`, a `unicodeName`, or a false `size`. With `wide`, every size and offset is in its Zip64 field.
 */
export function zipOf(files, { wide = false, comment = "" } = {}) {
  const [bodies, entries] = [[], []];
  let offset = 0;
  for (const [given, content, { method = 8, flags = 0, unicodeName, size } = {}] of files) {
    const [name, bytes] = [Buffer.from(given), Buffer.from(content)];
    const packed = method === 8 ? deflateRawSync(bytes) : bytes;
    const [length, packedLength] = [size ?? bytes.length, packed.length];
    const narrow = (value) => [4, wide ? 0xffffffff : value];
    const extra = Buffer.concat([
      ...(wide ? [fields([2, 1], [2, 24], [8, length], [8, packedLength], [8, offset])] : []),
      ...(unicodeName
        ? [
            fields([2, 0x7075], [2, 5 + Buffer.byteLength(unicodeName)], [1, 1], [4, checksumOf(name)]),
            Buffer.from(unicodeName),
          ]
        : []),
    ]);
    const shared = fields(
      [2, 45],
      [2, flags],
      [2, method],
      [4, 0],
      [4, checksumOf(bytes)],
      narrow(packedLength),
      narrow(length),
      [2, name.length],
      [2, extra.length],
    );
    entries.push(fields([4, 0x02014b50], [2, 45]), shared, fields([10, 0], narrow(offset)), name, extra);
    bodies.push(Buffer.concat([fields([4, 0x04034b50]), shared, name, extra, packed]));
    offset += bodies.at(-1).length;
  }
  const directory = Buffer.concat(entries);
  const [count, size] = [files.length, directory.length];
  const end64 = [
    fields(
      [4, 0x06064b50],
      [8, 44],
      [2, 45],
      [2, 45],
      [8, 0],
      [8, count],
      [8, count],
      [8, size],
      [8, offset],
    ),
    fields([4, 0x07064b50], [4, 0], [8, offset + size], [4, 1]),
  ];
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    [2, count],
    [2, count],
    [4, size],
    [4, wide ? 0xffffffff : offset],
    [2, comment.length],
  );
  return Buffer.concat([...bodies, directory, ...(wide ? end64 : []), end, Buffer.from(comment)]);
}
