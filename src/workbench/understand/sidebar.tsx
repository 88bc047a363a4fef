import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { biggestBattles, timeOf, turningPoint } from "../../export/sentences.js";
import { formatSeconds } from "../../model/clock.js";
import { Emblem } from "../controls/emblem.js";
import { type Tab, Tabs } from "../controls/tabs.js";
import { useHorizon, useKnown, useViewing } from "../viewing.js";
import type { Span } from "../watch/playhead.js";
import { type BattleChoice, BattleList } from "./battle-list.js";
import { chronologyOf, type Entry } from "./chronology.js";
import { Row, Rows } from "./rows.js";
import { ShotList } from "./shot-list.js";
import { StandingsTable } from "./standings-table.js";

type TabId = "overview" | "battles" | "highlights" | "shots";

/** Until asked for all, the overview tells this many events, less two for each of the biggest fights. */
const MOST_EVENTS = 9;

interface SidebarProps extends BattleChoice {
  readonly onPlayClips: (clips: readonly Span[]) => void;
}

export function Sidebar({ onPlayClips, ...choice }: SidebarProps) {
  const { analysis, growing } = useViewing();
  const { match } = analysis;
  const horizon = useHorizon();
  const seen = useKnown();
  const chronology = useMemo(() => chronologyOf(analysis), [analysis]).filter(({ t }) => t <= seen);
  const battles = analysis.battles.filter(({ end }) => end <= seen);
  const highlights = analysis.highlights.filter(({ end }) => end <= seen);
  const shots = analysis.shots.filter(({ start }) => start <= seen);
  const biggest = biggestBattles({ battles }, 3);
  const turn = horizon === Infinity && !growing ? turningPoint(analysis) : undefined;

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
                <Entries entries={[{ ...turn, text: turn.sentence, major: true }]} />
              </section>
            )}
            {biggest.length > 0 && (
              <section>
                <h2>{horizon === Infinity ? "The biggest fights" : "The biggest fights so far"}</h2>
                <BattleList battles={biggest} numbered {...choice} />
              </section>
            )}
            {chronology.length > 0 && (
              <Chronology entries={chronology} most={MOST_EVENTS - 2 * biggest.length} />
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

function Chronology({ entries, most }: { entries: readonly Entry[]; most: number }) {
  const [all, setAll] = useState(false);
  const major = entries.filter((entry) => entry.major);
  const latest = (major.length > 0 ? major : entries).slice(-most);
  return (
    <section>
      <h2>
        {all || latest.length === entries.length ? "Events" : "The latest events"}
        {latest.length < entries.length && (
          <button type="button" class="link" onClick={() => setAll(!all)}>
            {all ? "Show fewer" : `Show all ${entries.length}`}
          </button>
        )}
      </h2>
      <Entries entries={all ? entries : latest} />
    </section>
  );
}

function Entries({ entries }: { entries: readonly Entry[] }) {
  const { analysis, playhead, liveries } = useViewing();
  return (
    <Rows items={entries}>
      {({ t, player, text }) => (
        <Row
          time={timeOf(analysis.match, t)}
          title={
            <>
              {player !== null && <Emblem livery={liveries(player)} />}
              {text}
            </>
          }
          onClick={() => playhead.seek(t)}
        />
      )}
    </Rows>
  );
}
