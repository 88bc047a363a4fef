// A web page can point its own name at this machine and then read from it as "itself" (DNS rebinding). The Host
// header still carries that name, so only names that the user controls are answered.
import { isIP } from "node:net";
import { hostname } from "node:os";

export function isLoopback(host: string): boolean {
  return host === "localhost" || host === "::1" || (isIP(host) === 4 && host.startsWith("127."));
}

/** Whether a server that listens on `bound` answers this Host header. The port may differ, as in a tunnel. */
export function answersTo(header: string | undefined, bound: string, machine = hostname()): boolean {
  const [, bracketed, bare] = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d+)?$/i.exec(header ?? "") ?? [];
  const asked = (bracketed ?? bare)?.toLowerCase();
  if (asked === undefined) return false;
  if (isLoopback(asked)) return true;
  if (isLoopback(bound)) return false;
  return (
    isIP(asked) !== 0 || [bound, machine, `${machine}.local`].some((name) => name.toLowerCase() === asked)
  );
}

/** The address to print. "Every interface" is no place to go to, so that becomes this machine. */
export function originOf(bound: string, port: number): string {
  const host = bound === "0.0.0.0" || bound === "::" ? "localhost" : bound;
  return `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
}
