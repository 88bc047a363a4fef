import { useState } from "preact/hooks";
import type { Battle } from "../model/outcomes.js";
import { DiagnosticList } from "./controls/diagnostic-list.js";
import { MapView } from "./map/map-view.js";
import { BareMatch, isBare } from "./understand/bare-match.js";
import { Downloads } from "./understand/downloads.js";
import { Headline } from "./understand/headline.js";
import { Sidebar } from "./understand/sidebar.js";
import { StandingsChart } from "./understand/standings-chart.js";
import { useHorizon, useViewing } from "./viewing.js";
import type { Span } from "./watch/playhead.js";
import { stepTicksOf } from "./watch/stops.js";
import { Transport } from "./watch/transport.js";
import { usePlaybackKeys } from "./watch/use-playback.js";

export function MatchPage() {
  const { analysis, growing } = useViewing();
  return (
    <>
      <Headline />
      {!growing && isBare(analysis) ? <BareMatch /> : <Stage />}
      <div class="appendix">
        <Downloads />
        <Notes />
      </div>
    </>
  );
}

function Stage() {
  const viewing = useViewing();
  const { analysis, playhead, noSpoilers } = viewing;
  const { match } = analysis;
  const [following, setFollowing] = useState(false);
  const [chosenId, setChosenId] = useState<number | null>(null);
  const chosen = analysis.battles.find(({ id }) => id === chosenId);
  usePlaybackKeys(viewing, () => setFollowing(!following));

  const revealMap = () => document.querySelector(".map")?.scrollIntoView({ block: "nearest" });
  function choose(battle: Battle | undefined) {
    if (battle && noSpoilers && battle.end > playhead.seen) return;
    setChosenId(battle?.id ?? null);
    if (!battle) return;
    setFollowing(false);
    playhead.pause();
    playhead.seek(battle.end);
  }
  function watch({ start, end }: Battle) {
    const margin = stepTicksOf(match) / 4;
    playhead.playReel([{ start: start - margin, end: Math.min(match.end, end + margin) }]);
    revealMap();
  }
  function playClips(clips: readonly Span[]) {
    setChosenId(null);
    setFollowing(true);
    playhead.playReel(clips);
    revealMap();
  }

  return (
    <div class="match">
      <div class={match.map ? "card stage" : "card stage mapless"}>
        {match.map && (
          <MapView
            map={match.map}
            following={following}
            onFollow={setFollowing}
            chosenBattle={chosen}
            onChooseBattle={choose}
          />
        )}
        {!match.map && <StandingsChart />}
        <Transport onPlayReel={() => playClips(analysis.highlights)} />
        {match.map && <StandingsChart />}
      </div>
      <Sidebar chosen={chosen} onChoose={choose} onWatch={watch} onPlayClips={playClips} />
    </div>
  );
}

/** A note may tell how or when the match ended. */
function Notes() {
  const { diagnostics } = useViewing().analysis;
  if (useHorizon() !== Infinity || diagnostics.length === 0) return null;
  return (
    <section>
      <h2>About this file</h2>
      <DiagnosticList
        diagnostics={diagnostics.map((note) => ({ ...note, at: { ...note.at, file: undefined } }))}
      />
    </section>
  );
}
