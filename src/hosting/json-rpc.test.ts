// The cases of sections 4 to 7 of the JSON-RPC 2.0 specification.
import fc from "fast-check";
import { expect, test } from "vitest";
import { HEADER, kill, request } from "../testing/hosting.js";
import { createResponder } from "./json-rpc.js";
import { PARAMS } from "./params.js";

const notice = (method, params) => JSON.stringify({ jsonrpc: "2.0", method, params });

function playing(onUnheard) {
  const respond = createResponder({}, onUnheard);
  respond(request("start", { header: HEADER }));
  return respond;
}

test.each([
  ["{", null, -32700, "stops before its brackets are closed"],
  ["", null, -32700, "The line is empty."],
  ['{"t": NaN}', null, -32700, "JSON has no NaN"],
  ["[".repeat(2000), null, -32700, "nested more than 64 deep"],
  [`"${"x".repeat(2 ** 26)}"`, null, -32700, "longer than the limit of 67108864 characters"],
  ["7", null, -32600, "A request is an object"],
  ["null", null, -32600, "A request is an object"],
  ["[]", null, -32600, "A request is an object"],
  ['{"id":4,"method":"snapshot"}', 4, -32600, '"jsonrpc": "2.0"'],
  ['{"jsonrpc":"2.0","method":1}', null, -32600, '"method" in text'],
  ['{"jsonrpc":"2.0","id":{},"method":"snapshot"}', null, -32600, '"id" that is a number or text'],
  [`[${Array(101).fill(request("snapshot"))}]`, null, -32600, "at most 100 requests"],
  [request("push", {}, "a"), "a", -32601, 'There is no method "push". Choose from start, tick,'],
  [request("constructor", {}, 0), 0, -32601, "There is no method"],
  [request("start", {}, null), null, -32602, "header is missing"],
])("a bad line gets its error, and the match goes on: %#", (line, id, code, cause) => {
  const respond = playing();
  const before = respond(request("snapshot"));
  const error = { code, message: expect.stringContaining(cause), data: { diagnostics: [expect.anything()] } };
  expect(JSON.parse(respond(line))).toEqual({ jsonrpc: "2.0", id, error });
  expect(respond(request("snapshot"))).toBe(before);
});

test("a request without an id is carried out in silence, and its error is passed on", () => {
  const unheard = [];
  const respond = playing((diagnostics) => unheard.push(...diagnostics));
  expect([notice("tick", { t: 5 }), notice("tick", { t: 4 }), `[${notice("tick")}]`].map(respond)).toEqual([
    "",
    "",
    "",
  ]);
  expect(unheard).toMatchObject([{ message: expect.stringContaining("time has reached 5") }]);
});

test("a batch is answered in order, on one line", () => {
  const asks = (id) => request("tick", { ask: ["camera"] }, id);
  const replies = JSON.parse(playing()(`[${asks("before")},${notice("tick", { t: 5 })},1,${asks("after")}]`));
  expect(replies.map(({ id, result, error }) => [id, result?.camera.t ?? error.code])).toEqual([
    ["before", 0],
    [null, -32600],
    ["after", 5],
  ]);
});

test("a reply is ASCII on one line, whatever the names", () => {
  const respond = createResponder();
  const name = "Zoë\u2028🐉";
  respond(request("start", { header: { ...HEADER, players: [{ id: name }] } }));
  expect(respond(request("tick", { ask: ["placings"] }))).toContain(
    '"player":"Zo\\u00eb\\u2028\\ud83d\\udc09"',
  );
});

test("no line throws, fails within warscore or costs the match", () => {
  const respond = playing();
  const [battle] = JSON.parse(
    respond(request("tick", { events: [1, 2, 3].map((t) => kill(t)), ask: ["openBattles"] })),
  ).result.openBattles;
  const junk = fc.jsonValue({ maxDepth: 3 });
  const spoilt = (whole) =>
    fc.tuple(fc.constantFrom(...Object.keys(whole)), junk).map(([key, part]) => ({ ...whole, [key]: part }));
  const value = fc.oneof(
    junk,
    spoilt(HEADER),
    spoilt(battle),
    fc.array(spoilt(kill(3))),
    fc.constant([9, 9]),
  );
  const call = fc.constantFrom(...Object.entries(PARAMS)).chain(([method, { properties }]) => {
    const fields = Object.fromEntries(Object.keys(properties).map((key) => [key, value]));
    return fc.record(fields, { requiredKeys: [] }).map((params) => request(method, params));
  });
  const cut = fc.tuple(call, fc.nat()).map(([line, at]) => line.slice(0, at % line.length));
  fc.assert(
    fc.property(fc.oneof({ weight: 8, arbitrary: call }, cut, fc.json(), fc.string()), (line) => {
      for (const { error } of [JSON.parse(respond(line))].flat()) expect(error?.code).not.toBe(-32603);
      expect(JSON.parse(respond(request("tick"))).result).toBeDefined();
    }),
    { numRuns: 10 * fc.readConfigureGlobal().numRuns },
  );
});
