// A stream of server-sent events that outlasts its connections. EventSource alone gives up after a bad answer,
// and never notices a connection that has died without a word.
const RETRY_MILLISECONDS = 1000;
/** The server sends a pulse every five seconds. */
const SILENCE_MILLISECONDS = 15_000;

export interface Listener {
  /** Each message is heard once: a new connection asks for what follows the last. */
  readonly onMessage: (message: unknown) => void;
  /** Events named "status" are not numbered, and each connection brings the latest. */
  readonly onStatus?: (status: unknown) => void;
  readonly onConnection: (connected: boolean) => void;
}

/** Returns the way to stop. */
export function listen(path: string, { onMessage, onStatus, onConnection }: Listener): () => void {
  let source: EventSource | undefined;
  let after = "";
  let timer: ReturnType<typeof setTimeout> | undefined;

  function wait(milliseconds: number, then: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(then, milliseconds);
  }

  function connect(): void {
    source = new EventSource(`${path}?after=${encodeURIComponent(after)}`);
    const drop = () => {
      source?.close();
      onConnection(false);
      wait(RETRY_MILLISECONDS, connect);
    };
    const expectMore = () => wait(SILENCE_MILLISECONDS, drop);
    source.onerror = drop;
    source.onopen = () => onConnection(true);
    source.addEventListener("pulse", expectMore);
    source.addEventListener("status", ({ data }: MessageEvent<string>) => onStatus?.(JSON.parse(data)));
    source.onmessage = ({ data, lastEventId }: MessageEvent<string>) => {
      after = lastEventId;
      expectMore();
      onMessage(JSON.parse(data));
    };
    expectMore();
  }
  connect();
  return () => {
    source?.close();
    clearTimeout(timer);
  };
}
