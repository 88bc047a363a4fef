// The workbench as `warscore watch` serves it: the match comes from the server, and a badge says how that is going.
import type { Session } from "../session.js";
import type { LiveRequest } from "../worker/protocol.js";
import { listen } from "./listen.js";

/** What cli/watch/station.ts sends. */
type LiveMessage =
  LiveRequest | { readonly type: "waiting"; readonly name: string } | { readonly type: "too-long" };

export function followLive(session: Session): void {
  const badge = document.createElement("span");
  badge.setAttribute("role", "status");
  document.querySelector(".brand")?.after(badge);
  let status = "Connecting";
  const show = (text: string) => {
    if (badge.textContent !== text) badge.textContent = text;
    badge.className = text === "Live" ? "live-badge on-air" : "live-badge";
  };
  show(status);
  listen(
    "/events",
    (data) => {
      const message = data as LiveMessage;
      if (message.type !== "waiting" && message.type !== "too-long") session.send(message);
      status = statusAfter(message);
      show(status);
    },
    (connected) => show(connected ? status : "Reconnecting"),
  );
}

function statusAfter(message: LiveMessage): string {
  if (message.type === "waiting") return `Waiting for ${message.name}`;
  if (message.type === "too-long") return "Too long to follow here";
  const ended =
    message.type === "end" ||
    (message.type === "events" && message.events.some(({ type }) => type === "end"));
  return ended ? "Ended" : "Live";
}
