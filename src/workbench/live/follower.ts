// The workbench as `warscore watch` serves it: the match comes from the server, until the user opens another.
import type { LiveStatus } from "../../export/live-status.js";
import type { Session } from "../session.js";
import type { LiveRequest } from "../worker/protocol.js";
import { listen } from "./listen.js";

/** What live/history.ts sends. */
type LiveMessage =
  LiveRequest | { readonly type: "waiting"; readonly name: string } | { readonly type: "too-long" };

export interface FollowerState {
  readonly connection: "connecting" | "open" | "lost";
  readonly match: "waiting" | "growing" | "ended" | "too-long";
  /** Of the file that is followed. */
  readonly name: string;
  readonly status: LiveStatus | null;
  /** Whether the page shows a file of the user's instead. */
  readonly away: boolean;
}

export class Follower {
  state: FollowerState = { connection: "connecting", match: "waiting", name: "", status: null, away: false };
  private readonly session: Session;
  private readonly listeners = new Set<() => void>();
  private stopListening: (() => void) | undefined;

  constructor(session: Session) {
    this.session = session;
    let shown = session.state.result?.matchId;
    session.subscribe(() => {
      const { result } = session.state;
      if (result && result.matchId !== shown && !result.followed) this.update({ away: true });
      shown = result?.matchId;
    });
    this.follow();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Asks for the server's match from its start. */
  follow(): void {
    this.stopListening?.();
    this.update({ away: false });
    this.stopListening = listen("/workbench/events", {
      onMessage: (message) => this.hear(message as LiveMessage),
      onStatus: (status) => this.update({ status: status as LiveStatus }),
      onConnection: (connected) => this.update({ connection: connected ? "open" : "lost" }),
    });
  }

  private hear(message: LiveMessage): void {
    if ("name" in message) this.update({ name: message.name });
    if (message.type === "waiting" || message.type === "too-long") {
      this.update({ match: message.type });
      return;
    }
    if (!this.state.away) this.session.send(message);
    const ended =
      message.type === "end" ||
      (message.type === "events" && message.events.some(({ type }) => type === "end"));
    this.update({ match: ended ? "ended" : "growing" });
  }

  private update(changes: Partial<FollowerState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}
