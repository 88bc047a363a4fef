import { useLayoutEffect } from "preact/hooks";
import { noOddsNote } from "../export/summary.js";
import { info } from "../model/diagnostics.js";
import type { Battle } from "../model/outcomes.js";
import { DiagnosticList } from "./controls/diagnostic-list.js";
import { Warnings } from "./controls/warnings.js";
import { useLasting } from "./hooks.js";
import { MapView } from "./map/map-view.js";
import { Projection } from "./map/projection.js";
import { BareMatch, isBare } from "./understand/bare-match.js";
import { ChancesInBrief } from "./understand/chances.js";
import { Downloads } from "./understand/downloads.js";
import { Headline } from "./understand/headline.js";
import { useReviewing } from "./understand/review-panel.js";
import { Sidebar } from "./understand/sidebar.js";
import { StandingsChart } from "./understand/standings-chart.js";
import { useHorizon, useViewing } from "./viewing.js";
import { Transport } from "./watch/transport.js";
import { clipOf, type Stage, StageContext, useChoice } from "./watch/stage.js";
import { usePlaybackKeys } from "./watch/use-playback.js";

/** A map that is narrower than this for its height would be lost in the strip above the chart, so it stands beside it. */
const WIDEST_UPRIGHT = 1.3;

export function MatchPage() {
  const { analysis, growing, noSpoilers } = useViewing();
  return (
    <>
      <Headline />
      <Warnings diagnostics={analysis.diagnostics} noSpoilers={noSpoilers} />
      {!growing && isBare(analysis) ? <BareMatch /> : <Match />}
      <div class="appendix">
        <Downloads />
        <Notes />
      </div>
    </>
  );
}

function Match() {
  const { analysis, playhead } = useViewing();
  const { match } = analysis;
  const [following, setFollowing] = useLasting("following", false);
  const { chosen, passage, war, choose: setChosen, chooseWar, play } = useChoice();
  const reviewing = useReviewing();
  usePlaybackKeys(() => setFollowing(!following));

  function choose(battle: Battle | undefined, t?: number) {
    setChosen(battle, t);
    if (battle) setFollowing(false);
  }
  // Not before its caption has taken its room. Where the two do not fit, the chance matters more than the map.
  useLayoutEffect(() => {
    if (!passage) return;
    revealStage();
    document.querySelector(".transport")?.scrollIntoView({ block: "nearest" });
  }, [passage]);
  const stage: Stage = {
    chosen,
    passage,
    war,
    onChooseWar: revealing((next) => {
      chooseWar(next);
      if (next) setFollowing(false);
    }),
    onChoose(battle, t) {
      choose(battle, t);
      if (battle || t !== undefined) revealStage();
    },
    onPlay(played) {
      play(played);
      if (played.battle !== null) setFollowing(false);
    },
    onWatch: revealing((battle) => playhead.playReel([clipOf(battle, match)])),
    onGoTo: revealing((t) => playhead.seek(t)),
    onPlayClips: revealing((clips) => {
      setChosen(undefined);
      setFollowing(true);
      playhead.playReel(clips);
    }),
  };

  const frame = match.map && new Projection(match.map).frame;
  const shape = frame ? frame.width / frame.height : undefined;
  const upright = shape !== undefined && shape < WIDEST_UPRIGHT;
  const chart = <StandingsChart staged review={reviewing.review} />;
  const transport = (
    <Transport onPlayReel={() => stage.onPlayClips(analysis.highlights)}>
      {passage?.caption && <p class="passage">{passage.caption}</p>}
      <ChancesInBrief />
    </Transport>
  );
  return (
    <StageContext.Provider value={stage}>
      <div class={upright ? "match upright" : "match"} style={{ "--map-shape": shape }}>
        <div class={match.map ? "card stage" : "card stage mapless"}>
          {match.map ? (
            <MapView
              map={match.map}
              following={following}
              onFollow={setFollowing}
              chosenBattle={chosen}
              onChooseBattle={choose}
              war={war}
              onLeaveWar={() => chooseWar(undefined)}
            />
          ) : (
            chart
          )}
          {!upright && transport}
          {!upright && match.map && chart}
        </div>
        {upright && (
          <div class="card">
            {transport}
            {chart}
          </div>
        )}
        <Sidebar {...reviewing} />
      </div>
    </StageContext.Provider>
  );
}

/** On a narrow screen the lists lie under the map, and what they move would be out of sight. */
function revealStage(): void {
  document.querySelector(".map, .mapless")?.scrollIntoView({ block: "nearest" });
}

function revealing<T>(move: (to: T) => void): (to: T) => void {
  return (to) => {
    move(to);
    revealStage();
  };
}

/** A note may tell how or when the match ended. */
function Notes() {
  const { analysis } = useViewing();
  const noOdds = noOddsNote(analysis);
  const notes = analysis.diagnostics.filter(({ severity }) => severity === "info");
  const diagnostics = [...notes, ...(noOdds ? [info("no-odds", noOdds)] : [])];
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
