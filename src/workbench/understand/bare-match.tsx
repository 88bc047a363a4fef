import type { Analysis } from "../../analysis/analysis.js";
import { PlayerName } from "../controls/emblem.js";
import { useViewing } from "../viewing.js";

/** Whether there is nothing to play or to chart: no map, no highlight but the result, and no score but 0. */
export function isBare({ match, highlights, standings }: Analysis): boolean {
  const scored = Object.values(standings.scores).some((series) => series.some(Boolean));
  return !match.map && highlights.every(({ peak }) => peak === match.end) && !scored;
}

/** Stands in for the stage and the standings, which would be a flat line and a table of zeros. */
export function BareMatch() {
  const { analysis, noSpoilers } = useViewing();
  const players = analysis.match.players.filter(({ role }) => role === "player");
  return (
    <section class="card bare">
      <h2>Nothing to play or to chart</h2>
      <p class="subtitle">This file has no map, and under these rules nobody scores in it.</p>
      <ul>
        {players.map(({ id, faction, result }) => (
          <li key={id} class="who">
            <PlayerName player={id} />
            {faction && <bdi class="faction">{faction}</bdi>}
            {!noSpoilers && result === "win" && <span class="badge">Winner</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
