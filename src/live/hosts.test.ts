import { expect, test } from "vitest";
import { answersTo, originOf } from "./hosts.js";

test.each(["127.0.0.1:7531", "localhost", "LocalHost:80", "[::1]:7531"])(
  "this machine answers to %s",
  (header) => {
    expect(answersTo(header, "127.0.0.1")).toBe(true);
  },
);

test.each([
  undefined,
  "",
  "other.test:7531",
  "127.0.0.1.other.test",
  "localhost.other.test",
  "other.test@localhost",
])("no server answers to %j", (header) => {
  expect([answersTo(header, "127.0.0.1", "den"), answersTo(header, "0.0.0.0", "den")]).toEqual([
    false,
    false,
  ]);
});

test.each(["192.0.2.7:7531", "[2001:db8::7]", "den", "Den.local:7531"])(
  "only an opened server answers to %s",
  (header) => {
    expect([answersTo(header, "127.0.0.1", "den"), answersTo(header, "0.0.0.0", "den")]).toEqual([
      false,
      true,
    ]);
  },
);

test("a server answers to the name that it was bound to", () => {
  expect(answersTo("studio.test:7531", "studio.test", "den")).toBe(true);
});

test("the printed address is one that a browser can open", () => {
  expect([originOf("::1", 80), originOf("0.0.0.0", 80)]).toEqual(["http://[::1]:80", "http://localhost:80"]);
});
