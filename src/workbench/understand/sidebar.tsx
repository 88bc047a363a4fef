import { useLayoutEffect, useState } from "preact/hooks";
import { timeOf } from "../../analysis/narrate.js";
import { biggestBattles } from "../../analysis/tallies.js";
import { formatSeconds } from "../../model/clock.js";
import { type Tab, Tabs } from "../controls/tabs.js";
import { useHorizon, useKnown, useViewing } from "../viewing.js";
import type { Span } from "../watch/playhead.js";
import { type BattleChoice, BattleList } from "./battle-list.js";
import { Chances, type SwingChoice, SwingList, swingsUpTo } from "./chances.js";
import { EventList, LatestEvents } from "./event-list.js";
import { Row, Rows, type TimeChoice } from "./rows.js";
import { ShotList } from "./shot-list.js";
import { StandingsTable } from "./standings-table.js";
import { WarList } from "./war-list.js";

type TabId = "overview" | "wars" | "battles" | "highlights" | "shots";

/** Until asked for all, the overview tells this many events, less two for each of the biggest fights. */
const MOST_EVENTS = 9;

interface SidebarProps extends BattleChoice, SwingChoice, TimeChoice {
  readonly onPlayClips: (clips: readonly Span[]) => void;
}

export function Sidebar({ onPlayClips, onSwing, onGoTo, ...choice }: SidebarProps) {
  const { analysis, growing } = useViewing();
  const { match } = analysis;
  const horizon = useHorizon();
  const seen = useKnown();
  const battles = analysis.battles.filter(({ end }) => end <= seen);
  const highlights = seen === Infinity ? analysis.highlights : [];
  const shots = analysis.shots.filter(({ start }) => start <= seen);
  const biggest = biggestBattles({ battles }, 3);
  const turn =
    horizon === Infinity && !growing ? analysis.story.find(({ type }) => type === "decided") : undefined;
  const swings = swingsUpTo(analysis, seen, 3);

  const lists: Tab<TabId>[] = [
    { id: "wars", label: "Wars", count: analysis.wars.filter(({ start }) => start <= seen).length },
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
    <div class="card sidebar" data-tab={tab}>
      <Tabs label="About the match" tabs={tabs} chosen={tab} onChoose={setWanted}>
        {tab === "overview" && (
          <>
            <StandingsTable />
            <Chances />
            {(swings.length > 0 || turn) && (
              <section>
                <h2>When it turned</h2>
                {swings.length > 0 ? (
                  <SwingList swings={swings} onSwing={onSwing} />
                ) : (
                  turn && (
                    <EventList
                      entries={[
                        { t: turn.end, player: turn.players[0] ?? null, text: turn.text, major: true },
                      ]}
                      onGoTo={onGoTo}
                    />
                  )
                )}
              </section>
            )}
            {biggest.length > 0 && (
              <section>
                <h2>{horizon === Infinity ? "The biggest fights" : "The biggest fights so far"}</h2>
                <BattleList battles={biggest} numbered {...choice} />
              </section>
            )}
            <LatestEvents most={MOST_EVENTS - 2 * biggest.length} onGoTo={onGoTo} />
            {horizon !== Infinity && (
              <p class="empty">The result, the length and what is yet to come are hidden.</p>
            )}
          </>
        )}
        {tab === "wars" && <WarList onGoTo={onGoTo} />}
        {tab === "battles" && <BattleList battles={battles} {...choice} />}
        {tab === "highlights" && (
          <Rows items={highlights}>
            {(clip) => (
              <Row
                key={clip.start}
                t={clip.start}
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
        {tab === "shots" && <ShotList shots={shots} onPlayClips={onPlayClips} />}
      </Tabs>
    </div>
  );
}
