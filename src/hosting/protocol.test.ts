import Ajv from "ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { play } from "../../examples/war-game/play.js";
import { schemasOfTypes } from "../../scripts/type-schemas.js";
import { isKnown } from "../model/event-check.js";
import { anyMatch } from "../testing/any-match.js";
import { HEADER, kill, request, requestsOf } from "../testing/hosting.js";
import { createResponder } from "./json-rpc.js";
import { PARAMS } from "./params.js";

const schemaOf = schemasOfTypes("src/hosting/protocol.ts");

/** The schemas let later releases add fields. This one does not, so that it finds a field that they leave out. */
function strictCheckOf(schema) {
  const close = (_, part) => (part?.properties ? { ...part, additionalProperties: false } : part);
  const ajv = new Ajv();
  const fits = ajv.compile(JSON.parse(JSON.stringify(schema), close));
  return (value) => (fits(value) ? "" : ajv.errorsText(fits.errors));
}

const [requests, replies, outcomes] = ["Request", "Reply", "Outcome"].map(schemaOf);
const [inRequest, inReply, inOutcome] = [requests, replies, outcomes].map(strictCheckOf);

function faultsOf({ header, events, rules }, stride) {
  const respond = createResponder();
  return requestsOf({ header, events: events.filter(isKnown), rules }, stride)
    .flatMap((line) => {
      const [asked, reply] = [line, respond(line)].map((text) => JSON.parse(text));
      return [inRequest(asked), inReply(reply), ...(reply.result.outcomes ?? []).map(inOutcome)];
    })
    .filter(Boolean);
}

test("the schemas describe every field of the requests, replies and outcomes of whole matches", () => {
  expect(faultsOf(play(1))).toEqual([]);
  fc.assert(
    fc.property(anyMatch, (log) => void expect(faultsOf(log, 5)).toEqual([])),
    { numRuns: 20 },
  );
});

test("the schemas describe an error", () => {
  const respond = createResponder();
  for (const line of ["{", request("tick"), request("start", { header: {} })])
    expect(inReply(JSON.parse(respond(line)))).toBe("");
});

test("the schemas refuse what the protocol does not hold", () => {
  for (const line of [
    request("push", {}),
    request("start"),
    request("start", { header: { ...HEADER, players: 2 } }),
    request("tick", { events: [{ ...kill(1), at: [1] }] }),
    request("tick", { ask: ["camra"] }),
  ])
    expect(inRequest(JSON.parse(line)), line).not.toBe("");
  expect(inOutcome({ t: 1, type: "lead", player: "red", previous: null })).toBe("");
  expect(inOutcome({ t: 1, type: "lead", player: "red" })).not.toBe("");
});

test("the schema of requests has the params that each method takes", () => {
  const described = requests.anyOf.map(({ properties: { method, params } }) => {
    const { properties = {} } = params.$ref ? requests.definitions[params.$ref.split("/").at(-1)] : params;
    return [method.const, Object.keys(properties)];
  });
  const taken = Object.entries(PARAMS).map(([method, { properties }]) => [method, Object.keys(properties)]);
  expect(Object.fromEntries(described)).toEqual(Object.fromEntries(taken));
});
