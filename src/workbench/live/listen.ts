// A stream of server-sent events that outlasts its connections. EventSource alone gives up after a bad answer,
// and never notices a connection that has died without a word.
const RETRY_MILLISECONDS = 1000;
/** The server sends a pulse every five seconds. */
const SILENCE_MILLISECONDS = 15_000;

/** Each message is heard once: a new connection asks for what follows the last. */
export function listen(
  path: string,
  onMessage: (message: unknown) => void,
  onConnection: (connected: boolean) => void,
): void {
  let after = "";
  let timer: ReturnType<typeof setTimeout> | undefined;

  function wait(milliseconds: number, then: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(then, milliseconds);
  }

  function connect(): void {
    const source = new EventSource(`${path}?after=${encodeURIComponent(after)}`);
    const drop = () => {
      source.close();
      onConnection(false);
      wait(RETRY_MILLISECONDS, connect);
    };
    const expectMore = () => wait(SILENCE_MILLISECONDS, drop);
    source.onerror = drop;
    source.onopen = () => onConnection(true);
    source.addEventListener("pulse", expectMore);
    source.onmessage = ({ data, lastEventId }: MessageEvent<string>) => {
      after = lastEventId;
      expectMore();
      onMessage(JSON.parse(data));
    };
    expectMore();
  }
  connect();
}
