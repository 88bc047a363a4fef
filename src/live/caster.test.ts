import { expect, test } from "vitest";
import { refusalOf } from "./caster.js";

const headers = { host: "localhost:7531", origin: "http://localhost:7531", authorization: "Bearer k" };

test.each([
  ["127.0.0.1", "127.0.0.1", undefined],
  ["::1", "::1", undefined],
  ["::ffff:127.0.0.1", "::ffff:127.0.0.2", undefined],
  ["192.0.2.5", "192.0.2.5", undefined],
  ["192.0.2.6", "192.0.2.5", expect.stringContaining("only on the machine")],
  ["::ffff:192.0.2.6", "::ffff:192.0.2.5", expect.stringContaining("only on the machine")],
  [undefined, undefined, expect.stringContaining("only on the machine")],
])(
  "even with the key, a request from %s to %s must be this machine's",
  (remoteAddress, localAddress, refusal) => {
    expect(refusalOf({ headers, socket: { remoteAddress, localAddress } }, "k")).toEqual(refusal);
  },
);
