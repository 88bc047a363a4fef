// Who may work the transport. It takes three checks: a viewer who comes through a tunnel seems to be on this
// machine, and any site that the caster has open can send a request from it.
import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isLoopback } from "./hosts.js";

/** It is printed once, in the fragment of the caster's address, and no page or stream holds it. */
export function newCasterKey(): string {
  return randomBytes(16).toString("base64url");
}

/** Why this request may not work the transport, or nothing if it may. Its Host has been checked already. */
export function refusalOf({ headers, socket }: IncomingMessage, key: string): string | undefined {
  const { remoteAddress = "", localAddress } = socket;
  if (!isLoopback(remoteAddress.replace(/^::ffff:/, "")) && remoteAddress !== localAddress)
    return "The transport works only on the machine that runs warscore.";
  if (headers.origin !== `http://${headers.host ?? ""}`) return "The transport works only from its own page.";
  if (!timingSafeEqual(digestOf(headers.authorization ?? ""), digestOf(`Bearer ${key}`)))
    return "The transport works only at the caster's address. warscore prints a new one each time it starts.";
  return undefined;
}

const digestOf = (text: string) => createHash("sha256").update(text).digest();
