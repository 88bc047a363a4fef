import { timeOf } from "../../export/sentences.js";
import { Icon, IconButton } from "../controls/icon.js";
import { useStore } from "../hooks.js";
import { useViewing } from "../viewing.js";
import { SPEEDS } from "./playhead.js";
import { Scrubber } from "./scrubber.js";
import { skip } from "./stops.js";

export function Transport({ onPlayReel }: { onPlayReel?: () => void }) {
  const { playhead, analysis, noSpoilers, growing } = useViewing();
  const { match, highlights, battles, standings } = analysis;
  const playing = useStore(playhead, () => playhead.playing);
  const speed = useStore(playhead, () => playhead.speed);
  const clip = useStore(playhead, () => playhead.clipNumber);
  const now = useStore(playhead, () => timeOf(match, playhead.t));
  const atEnd = useStore(playhead, () => playhead.atEnd);
  const reelLabel = clip > 0 ? `Clip ${clip} of ${playhead.reel.length}` : "Play highlights";
  if (match.end <= match.start && !growing) return null;
  return (
    <div class="transport">
      <div class="transport-line">
        <button
          type="button"
          class="play"
          aria-label={playing ? "Pause" : "Play"}
          onClick={() => playhead.toggle()}
        >
          <Icon name={playing ? "pause" : "play"} solid />
        </button>
        <Scrubber />
      </div>
      <div class="transport-tools">
        <span class="clock" role="timer">
          <strong>{now}</strong>
          {!noSpoilers && !growing && ` / ${timeOf(match, match.end).replace("turn ", "")}`}
        </span>
        <IconButton icon="back" label="Skip back" onClick={() => skip(playhead, analysis, -1, noSpoilers)} />
        <IconButton
          icon="forward"
          label="Skip forward"
          onClick={() => skip(playhead, analysis, 1, noSpoilers)}
        />
        <select
          aria-label="Speed"
          value={speed}
          onChange={(event) => playhead.setSpeed(Number(event.currentTarget.value))}
        >
          {SPEEDS.map((choice) => (
            <option key={choice} value={choice}>
              {choice}×
            </option>
          ))}
        </select>
        {growing && (
          <button type="button" aria-pressed={atEnd} onClick={() => playhead.seek(Infinity)}>
            Live
          </button>
        )}
        {onPlayReel && highlights.length > 0 && !noSpoilers && (
          <button
            type="button"
            aria-pressed={clip > 0}
            aria-label={reelLabel}
            onClick={clip > 0 ? () => playhead.seek(playhead.t) : onPlayReel}
          >
            <Icon name="star" /> <span class="roomy">{reelLabel}</span>
          </button>
        )}
        <ul class="key" aria-label="Marks on the scrubber">
          {battles.length > 0 && <li class="key-battle">Battles</li>}
          {highlights.length > 0 && <li class="key-highlight">Highlights</li>}
          {standings.leadChanges.length > 0 && <li class="key-lead">Lead changes</li>}
        </ul>
      </div>
    </div>
  );
}
