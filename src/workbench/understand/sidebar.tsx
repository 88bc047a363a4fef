import { useLayoutEffect, useState } from "preact/hooks";
import { biggestBattles, timeOf, turningPoint } from "../../export/story.js";
import { formatSeconds } from "../../model/clock.js";
import { Emblem } from "../controls/emblem.js";
import { type Tab, Tabs } from "../controls/tabs.js";
import { useHorizon, useViewing } from "../viewing.js";
import type { Span } from "../watch/playhead.js";
import { type BattleChoice, BattleList } from "./battle-list.js";
import { Row, Rows } from "./rows.js";
import { ShotList } from "./shot-list.js";
import { StandingsTable } from "./standings-table.js";

type TabId = "overview" | "battles" | "highlights" | "shots";

interface SidebarProps extends BattleChoice {
  readonly onPlayClips: (clips: readonly Span[]) => void;
}

export function Sidebar({ onPlayClips, ...choice }: SidebarProps) {
  const { analysis, playhead, liveries } = useViewing();
  const { match } = analysis;
  const horizon = useHorizon();
  // What has been watched is no spoiler, even after going back.
  const seen = horizon === Infinity ? horizon : playhead.seen;
  const battles = analysis.battles.filter(({ end }) => end <= seen);
  const highlights = analysis.highlights.filter(({ end }) => end <= seen);
  const shots = analysis.shots.filter(({ start }) => start <= seen);
  const biggest = biggestBattles({ battles }, 3);
  const turn = horizon === Infinity ? turningPoint(analysis) : undefined;

  const lists: Tab<TabId>[] = [
    { id: "battles", label: "Battles", count: battles.length },
    { id: "highlights", label: "Highlights", count: highlights.length },
    { id: "shots", label: "Shots", count: shots.some(({ mode }) => mode !== "park") ? shots.length : 0 },
  ];
  const tabs: Tab<TabId>[] = [
    { id: "overview", label: "Overview" },
    ...lists.filter(({ count }) => count !== 0),
  ];
  const [wanted, setWanted] = useState<TabId>("overview");
  const tab = tabs.some(({ id }) => id === wanted) ? wanted : "overview";
  const chosenId = choice.chosen?.id;
  useLayoutEffect(() => {
    if (chosenId !== undefined && !(tab === "overview" && biggest.some(({ id }) => id === chosenId)))
      setWanted("battles");
  }, [chosenId]);

  return (
    <div class="card sidebar">
      <Tabs label="About the match" tabs={tabs} chosen={tab} onChoose={setWanted}>
        {tab === "overview" && (
          <>
            <StandingsTable />
            {turn && (
              <section>
                <h2>When it turned</h2>
                <ol class="rows">
                  <Row
                    time={timeOf(match, turn.t)}
                    title={
                      <>
                        <Emblem livery={liveries(turn.player)} />
                        {turn.sentence}
                      </>
                    }
                    onClick={() => playhead.seek(turn.t)}
                  />
                </ol>
              </section>
            )}
            {biggest.length > 0 && (
              <section>
                <h2>{horizon === Infinity ? "The biggest fights" : "The biggest fights so far"}</h2>
                <BattleList battles={biggest} numbered {...choice} />
              </section>
            )}
            {horizon !== Infinity && (
              <p class="empty">The result, the length and what is yet to come are hidden.</p>
            )}
          </>
        )}
        {tab === "battles" && <BattleList battles={battles} {...choice} />}
        {tab === "highlights" && (
          <Rows items={highlights}>
            {(clip) => (
              <Row
                key={clip.start}
                time={timeOf(match, clip.start)}
                title={clip.caption}
                subtitle={
                  match.clock === "turns"
                    ? `Until ${timeOf(match, clip.end)}`
                    : `${formatSeconds((clip.end - clip.start) / match.ticksPerSecond)} long`
                }
                onClick={() => onPlayClips([clip])}
              />
            )}
          </Rows>
        )}
        {tab === "shots" && <ShotList shots={shots} />}
      </Tabs>
    </div>
  );
}
