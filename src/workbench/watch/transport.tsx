import type { ComponentChildren } from "preact";
import { leadChangesOf, measureOf } from "../../analysis/race.js";
import { formatYear } from "../../model/calendar.js";
import { clockOf, formatUndatedTime, yearAt } from "../../model/clock.js";
import { Icon, IconButton } from "../controls/icon.js";
import { Select } from "../controls/select.js";
import { useStore } from "../hooks.js";
import { useHoldsBack, useViewing } from "../viewing.js";
import { SPEEDS } from "./playhead.js";
import { Scrubber } from "./scrubber.js";
import { skip } from "./stops.js";

interface TransportProps {
  readonly onPlayReel?: () => void;
  readonly children?: ComponentChildren;
}

export function Transport({ onPlayReel, children }: TransportProps) {
  const viewing = useViewing();
  const { playhead, analysis, noSpoilers, growing } = viewing;
  const { match, highlights, battles } = analysis;
  const playing = useStore(playhead, () => playhead.playing);
  const speed = useStore(playhead, () => playhead.speed);
  const clip = useStore(playhead, () => playhead.clipNumber);
  const clock = clockOf(match);
  const now = useStore(playhead, () => formatUndatedTime(playhead.t, clock));
  const year = useStore(playhead, () => yearAt(playhead.t, clock));
  const isLive = useStore(playhead, () => playhead.isFollowing);
  const holdsBack = useHoldsBack();
  const reelLabel = clip > 0 ? `Clip ${clip} of ${playhead.reel.length}` : "Play highlights";
  if (match.end <= match.start && !growing) return null;
  return (
    <div class="transport">
      {children}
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
          {!noSpoilers && !growing && ` / ${formatUndatedTime(match.end, clock).replace("turn ", "")}`}
          {year !== null && <span class="year">{formatYear(year)}</span>}
        </span>
        <IconButton icon="back" label="Skip back" onClick={() => skip(viewing, -1)} />
        <IconButton icon="forward" label="Skip forward" onClick={() => skip(viewing, 1)} />
        <Select
          label="Speed"
          choices={[...new Set([...SPEEDS, speed])]}
          value={speed}
          nameOf={(choice) => `${choice}×`}
          onChange={(choice) => playhead.setSpeed(choice)}
        />
        {growing && (
          <button type="button" aria-pressed={isLive} onClick={() => playhead.seek(Infinity)}>
            Live
          </button>
        )}
        {onPlayReel && highlights.length > 0 && !holdsBack && (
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
          {(holdsBack ? match.map : battles.length > 0) && <li class="key-battle">Battles</li>}
          {!holdsBack && highlights.length > 0 && <li class="key-highlight">Highlights</li>}
          {(holdsBack ? measureOf(analysis) === "score" : leadChangesOf(analysis).length > 0) && (
            <li class="key-lead">Lead changes</li>
          )}
        </ul>
      </div>
    </div>
  );
}
