import { delaySentence } from "../../export/live-status.js";
import { counted } from "../../export/text.js";
import { warning } from "../../model/diagnostics.js";
import { Warnings } from "../controls/warnings.js";
import { useStore } from "../hooks.js";
import { CasterTransport } from "./caster-transport.js";
import type { Follower, FollowerState } from "./follower.js";

/** Whether what the page shows is being played now. */
export function LiveBadge({ follower }: { follower: Follower }) {
  const text = useStore(follower, () => badgeOf(follower.state));
  return (
    <span role="status" class={text === "Live" ? "live-badge on-air" : "live-badge"}>
      {text}
    </span>
  );
}

function badgeOf({ connection, match, name, status, away }: FollowerState): string {
  if (away) return "Not following";
  if (connection === "lost") return "Reconnecting";
  if (connection === "connecting" || name === "") return "Connecting";
  if (match === "waiting" || status?.missing) return `Waiting for ${name}`;
  if (match === "too-long") return "Too long to follow here";
  if (match === "ended") return "Ended";
  return status?.transport?.phase === "paused" ? "Paused" : "Live";
}

/** How the broadcast stands: its delay, and the transport of a match that is played again. */
export function LiveBar({ follower }: { follower: Follower }) {
  const { status, away, name, connection } = useStore(follower, () => follower.state);
  if (!status?.delay && !away) return null;
  return (
    <section class="card live-bar" aria-label="Broadcast">
      {status?.transport && (
        <CasterTransport transport={status.transport} connected={connection === "open"} />
      )}
      {status?.delay && <p class="delay">{delaySentence(status.delay)}</p>}
      {away && (
        <button type="button" onClick={() => follower.follow()}>
          Back to {name}
        </button>
      )}
    </section>
  );
}

/** What the server's reader said, which the events that reach the page no longer show. */
export function LiveWarnings({ follower, noSpoilers }: { follower: Follower; noSpoilers: boolean }) {
  const { status, away, name } = useStore(follower, () => follower.state);
  if (!status || away) return null;
  const { warnings, lineWarnings } = status;
  const message = `warscore’s terminal names ${counted(lineWarnings, "problem")} in the lines of ${name}.`;
  const diagnostics = lineWarnings > 0 ? [...warnings, warning("bad-lines", message)] : warnings;
  return <Warnings diagnostics={diagnostics} noSpoilers={noSpoilers} />;
}
