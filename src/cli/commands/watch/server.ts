// Two pages and two event streams, all from memory. No part of a request ever names a file.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { refuse } from "../../../model/diagnostics.js";
import type { Channel } from "./channel.js";
import { answersTo, originOf } from "./hosts.js";

const MOST_CONNECTIONS = 256;
const HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff" };
const CAUSES: Partial<Record<string, string>> = {
  EADDRINUSE: "another program is using that port. Choose another with --port, or let --port 0 pick one",
  EACCES: "permission is denied. Choose a --port above 1023",
  EADDRNOTAVAIL: "that is not an address of this machine. Check --host",
  ENOTFOUND: "that name is not known. Check --host",
};

export interface Site {
  readonly origin: string;
  close(): void;
}

/** By path: a page's HTML, or a channel to stream. */
export type Routes = ReadonlyMap<string, string | Channel>;

/** Throws an `InputError` if it cannot listen there. */
export async function serve(routes: Routes, host: string, port: number): Promise<Site> {
  const server = createServer((request, response) => answer(request, response, routes, host));
  server.maxConnections = MOST_CONNECTIONS;
  try {
    await once(server.listen(port, host), "listening");
  } catch (thrown) {
    const { code = "", message } = thrown as NodeJS.ErrnoException;
    refuse("cannot-listen", `Cannot listen on port ${port} of ${host}: ${CAUSES[code] ?? message}.`);
  }
  return {
    origin: originOf(host, (server.address() as AddressInfo).port),
    close: () => server.close().closeAllConnections(),
  };
}

function answer(request: IncomingMessage, response: ServerResponse, routes: Routes, host: string): void {
  const head = (status: number, type: string, more = {}) =>
    response.writeHead(status, { ...HEADERS, "content-type": `${type}; charset=utf-8`, ...more });
  const [path = "", query] = (request.url ?? "").split("?", 2);
  const route = routes.get(path);
  if (!answersTo(request.headers.host, host)) {
    head(403, "text/plain").end("warscore does not answer to this name. Use the address that it printed.\n");
  } else if (request.method !== "GET") {
    head(405, "text/plain", { allow: "GET" }).end("Only GET is allowed.\n");
  } else if (route === undefined) {
    head(404, "text/plain").end("The workbench is at / and the overlay at /overlay.\n");
  } else if (typeof route === "string") {
    head(200, "text/html").end(route);
  } else {
    head(200, "text/event-stream").flushHeaders();
    const after = request.headers["last-event-id"] ?? new URLSearchParams(query).get("after") ?? "";
    route.serve(response, String(after));
  }
}
