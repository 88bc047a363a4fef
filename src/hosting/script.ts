// warscore/script.js: the protocol as one global, for a game that embeds a JavaScript engine.
import { createResponder } from "./json-rpc.js";

const respond = createResponder();

Object.assign(globalThis, { warscore: { call: (line: unknown) => respond(String(line)) } });
