// Two pages, their event streams and the transport, all from memory. No part of a request ever names a file.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { refuse } from "../model/diagnostics.js";
import { overlayPage, workbenchPage } from "../report/page.js";
import { problemsIn } from "../formats/problems.js";
import { newCasterKey, refusalOf } from "./caster.js";
import type { Channel } from "./channel.js";
import { answersTo, originOf } from "./hosts.js";
import type { LiveSession } from "./live-session.js";
import type { Transport } from "./transport.js";

const MOST_CONNECTIONS = 256;
const HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff" };
const CAUSES: Partial<Record<string, string>> = {
  EADDRINUSE: "another program is using that port. Choose another with --port, or let --port 0 pick one",
  EACCES:
    "permission is denied, or the system has reserved that port. Choose another --port above 1023, or let --port 0 pick one",
  EADDRNOTAVAIL: "that is not an address of this machine. Check --host",
  ENOTFOUND: "that name is not known. Check --host",
};
/** From RFC 6455. */
const WEB_SOCKET_SALT = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
const CONNECT_TO_NOBODY = "default-src 'none'";

/** `key` is what lets the caster work the transport. Throws an `InputError` if it cannot listen there. */
export async function serve(session: LiveSession, host: string, port: number, transport?: Transport) {
  const key = newCasterKey();
  const workbench = await workbenchPage({ live: true });
  const routes = new Map<string, string | Channel[]>([
    // As a file the workbench may connect to nobody. Served, it may connect to its server.
    ["/", workbench.replace(CONNECT_TO_NOBODY, `${CONNECT_TO_NOBODY}; connect-src 'self'`)],
    // One stream, since a browser opens only six to an address.
    ["/workbench/events", [session.status, session.history]],
    ["/overlay", await overlayPage()],
    ["/overlay/events", [session.overlay]],
  ]);
  const server = createServer((request, response) => {
    const head = (status: number, type = "text/plain", more = {}) =>
      response.writeHead(status, { ...HEADERS, "content-type": `${type}; charset=utf-8`, ...more });
    const [path = "", search] = (request.url ?? "").split("?", 2);
    const [route, query] = [routes.get(path), new URLSearchParams(search)];
    const isCommand = transport && path === "/transport";
    const socketKey = request.headers["sec-websocket-key"];
    const method = isCommand ? "POST" : "GET";
    if (!answersTo(request.headers.host, host)) {
      head(403).end("warscore does not answer to this name. Use the address that it printed.\n");
    } else if (request.method !== method) {
      head(405, "text/plain", { allow: method }).end(`Only ${method} is allowed.\n`);
    } else if (isCommand) {
      const refusal = refusalOf(request, key);
      const [status, text] = refusal ? [403, refusal] : obey(transport, query);
      head(status).end(`${text}\n`);
    } else if (path === "/overlay" && socketKey) {
      // The page for OBS asks whether anyone is here. The socket opens, and closes with nothing sent or read.
      const accept = createHash("sha1")
        .update(socketKey + WEB_SOCKET_SALT)
        .digest("base64");
      const upgrade = { connection: "upgrade", upgrade: "websocket", "sec-websocket-accept": accept };
      response.writeHead(101, upgrade).end(() => request.socket.destroySoon());
    } else if (route === undefined) {
      head(404).end("The workbench is at / and the overlay at /overlay.\n");
    } else if (typeof route === "string") {
      head(200, "text/html").end(route);
    } else {
      head(200, "text/event-stream").flushHeaders();
      const after = request.headers["last-event-id"] ?? query.get("after") ?? "";
      for (const channel of route) channel.serve(response, String(after));
    }
  });
  server.maxConnections = MOST_CONNECTIONS;
  try {
    await once(server.listen(port, host), "listening");
  } catch (thrown) {
    const { code = "", message } = thrown as NodeJS.ErrnoException;
    refuse("cannot-listen", `Cannot listen on port ${port} of ${host}: ${CAUSES[code] ?? message}.`);
  }
  const origin = originOf(host, (server.address() as AddressInfo).port);
  return { origin, key, close: () => server.close().closeAllConnections() };
}

function obey(transport: Transport, query: URLSearchParams): [status: number, text: string] {
  const [[command, value] = ["", ""]] = query;
  try {
    transport.obey(command, value);
    return [200, "Done."];
  } catch (thrown) {
    const messages = problemsIn(thrown).map(({ message }) => message);
    return [400, messages.join(" ")];
  }
}
