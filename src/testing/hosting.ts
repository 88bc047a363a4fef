// What the tests of the protocol share.
import { createResponder } from "../hosting/json-rpc.js";
import { QUERIES } from "../hosting/protocol.js";
import { groupBy } from "../model/group-by.js";

export const HEADER = {
  warscore: 1,
  map: { width: 64, height: 64 },
  players: [
    { id: "red", name: "Ada" },
    { id: "blue", name: "Zoë" },
  ],
};

export const kill = (t, owner = "red", player = "blue") => ({
  t,
  type: "death",
  at: [9, 9],
  owner,
  killer: { player },
});
export const scored = (t, player, score) => ({ t, type: "stats", player, values: { score } });

export const request = (method, params, id = 1) => JSON.stringify({ jsonrpc: "2.0", id, method, params });

/** Gives a function from a method and its params to the reply. */
export function openHost(options) {
  const respond = createResponder(options);
  return (method, params) => JSON.parse(respond(request(method, params)));
}

/** The params of each tick. One in `stride` asks every query, and the rest for the camera. */
export function ticksOf(events, stride = 1) {
  return [...groupBy(events, ({ t }) => t)].map(([t, some], index) => ({
    t,
    events: some,
    ask: index % stride === 0 ? QUERIES : ["camera"],
  }));
}

/** The requests of a whole match, and then of all that it has kept. */
export function requestsOf({ header, events, rules }, stride = 50) {
  return [
    request("start", { header, rules, history: true }),
    ...ticksOf(events, stride).map((tick) => request("tick", tick)),
    ...["director.roster", "director.ledger", "analysis", "snapshot"].map((method) => request(method)),
  ];
}
