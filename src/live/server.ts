// Two pages, their event streams and the transport, all from memory. No part of a request ever names a file.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError, refuse } from "../model/diagnostics.js";
import { refusalOf } from "./caster.js";
import type { Channel } from "./channel.js";
import { answersTo, originOf } from "./hosts.js";

const MOST_CONNECTIONS = 256;
const HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff" };
const CAUSES: Partial<Record<string, string>> = {
  EADDRINUSE: "another program is using that port. Choose another with --port, or let --port 0 pick one",
  EACCES:
    "permission is denied, or the system has reserved that port. Choose another --port above 1023, or let --port 0 pick one",
  EADDRNOTAVAIL: "that is not an address of this machine. Check --host",
  ENOTFOUND: "that name is not known. Check --host",
};

export interface Site {
  readonly origin: string;
  close(): void;
}

/** What only the holder of `key` may do, by POST. `obey` throws an `InputError` to refuse. */
export interface Control {
  readonly key: string;
  obey(command: string, value: string): void;
}

/** By path: a page's HTML, channels to stream together, or a control. */
export type Routes = ReadonlyMap<string, string | readonly Channel[] | Control>;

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
  const method = typeof route === "object" && "obey" in route ? "POST" : "GET";
  if (!answersTo(request.headers.host, host)) {
    head(403, "text/plain").end("warscore does not answer to this name. Use the address that it printed.\n");
  } else if (request.method !== method) {
    head(405, "text/plain", { allow: method }).end(`Only ${method} is allowed.\n`);
  } else if (route === undefined) {
    head(404, "text/plain").end("The workbench is at / and the overlay at /overlay.\n");
  } else if (typeof route === "string") {
    head(200, "text/html").end(route);
  } else if ("obey" in route) {
    const [status, text] = command(request, route, new URLSearchParams(query));
    head(status, "text/plain").end(`${text}\n`);
  } else {
    head(200, "text/event-stream").flushHeaders();
    const after = request.headers["last-event-id"] ?? new URLSearchParams(query).get("after") ?? "";
    for (const channel of route) channel.serve(response, String(after));
  }
}

function command(
  request: IncomingMessage,
  control: Control,
  query: URLSearchParams,
): [status: number, text: string] {
  const refusal = refusalOf(request, control.key);
  if (refusal) return [403, refusal];
  const [[name, value] = ["", ""]] = query;
  try {
    control.obey(name, value);
    return [200, "Done."];
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return [400, thrown.diagnostics.map(({ message }) => message).join(" ")];
  }
}
