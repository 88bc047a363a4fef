import { useEffect, useRef, useState } from "preact/hooks";
import type { TransportCommand, TransportStatus } from "../../export/live-status.js";
import { Icon } from "../controls/icon.js";
import { Select } from "../controls/select.js";
import { useCasterKey } from "./caster-key.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

interface TransportProps {
  readonly transport: TransportStatus;
  readonly connected: boolean;
}

/** It moves the overlay and every viewer's page. A viewer sees only its clock. */
export function CasterTransport({ transport, connected }: TransportProps) {
  const key = useCasterKey();
  return (
    <>
      <h2>On air</h2>
      <strong class="air-time">{transport.time}</strong>
      {key === null ? (
        <p>To control it, open the “Caster” address that warscore printed.</p>
      ) : (
        <Controls transport={transport} connected={connected} casterKey={key} />
      )}
    </>
  );
}

function Controls({ transport, connected, casterKey }: TransportProps & { casterKey: string }) {
  const { phase, speed, unit, match, matches } = transport;
  const [refusal, setRefusal] = useState("");
  const [target, setTarget] = useState("");
  const sending = useRef(Promise.resolve());
  // One at a time, since requests may overtake each other.
  function send(command: TransportCommand, value: string | number = "") {
    sending.current = sending.current.then(() => post(command, value, casterKey)).then(setRefusal);
  }
  // A refusal goes with its cause: the time that was typed, the match, the key, or a server that was away.
  useEffect(() => {
    if (connected) setRefusal("");
  }, [target, match, casterKey, connected]);
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  const playing = phase === "playing";
  const step = unit === "turn" ? "1 turn" : "1 s";
  return (
    <>
      <button
        type="button"
        class="primary start"
        disabled={phase === "over"}
        onClick={() => send(playing ? "pause" : "play")}
      >
        <Icon name={playing ? "pause" : "play"} solid /> {playing ? "Pause" : "Play"}
      </button>
      <button type="button" title={`Back one ${unit}`} onClick={() => send("nudge", -1)}>
        −{step}
      </button>
      <button type="button" title={`Forward one ${unit}`} onClick={() => send("nudge", 1)}>
        +{step}
      </button>
      <Select
        label="Speed on air"
        choices={speeds}
        value={speed}
        nameOf={(choice) => `${choice}×`}
        onChange={(chosen) => send("speed", chosen)}
      />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          send("jump", target);
        }}
      >
        <input
          aria-label={unit === "turn" ? "Turn to jump to" : "Game time to jump to"}
          placeholder={unit === "turn" ? "turn" : "m:ss"}
          value={target}
          onInput={(event) => setTarget(event.currentTarget.value)}
        />
        <button type="submit">Jump</button>
      </form>
      <button type="button" title="Go back to the start, and wait there" onClick={() => send("cue")}>
        <Icon name="back" /> Cue
      </button>
      {matches > 1 && (
        <Select
          label="Match on air"
          choices={Array.from({ length: matches }, (_, index) => index + 1)}
          value={match}
          nameOf={(number) => `Match ${number} of ${matches}`}
          onChange={(chosen) => send("match", chosen)}
        />
      )}
      {refusal && <p role="alert">{refusal}</p>}
    </>
  );
}

/** Gives the reason if it was not done, and otherwise nothing. */
async function post(command: TransportCommand, value: string | number, key: string): Promise<string> {
  try {
    const response = await fetch(`/transport?${command}=${encodeURIComponent(value)}`, {
      method: "POST",
      headers: { authorization: `Bearer ${key}` },
    });
    const text = await response.text();
    return response.ok ? "" : text.trim();
  } catch {
    return "warscore does not answer. Is it still running?";
  }
}
