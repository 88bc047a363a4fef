import { useMemo } from "preact/hooks";
import type { Analysis } from "../../analysis/analysis.js";
import { diffAnalyses } from "../../export/analysis-diff.js";
import { formatNumber } from "../../export/text.js";
import { PlayerName } from "../controls/emblem.js";
import { Figures } from "../controls/table.js";
import { useLasting } from "../hooks.js";
import { MapView } from "../map/map-view.js";
import { StandingsChart } from "../understand/standings-chart.js";
import { useViewing } from "../viewing.js";
import { Transport } from "../watch/transport.js";
import { signed } from "../words.js";
import { namesIn, type RuleStack } from "../work/rule-stack.js";
import { movesOf, otherMovesOf } from "./moves.js";

type Pair = readonly [number | null, number | null];

const COLUMNS = {
  rank: "Rank",
  score: "Score",
  battlesWon: "Battles won",
  victories: "Victories",
  militia: "Militia",
  land: "Land",
} as const;
const LISTS = {
  battles: "Battles",
  victories: "Cell victories",
  wars: "Wars",
  shots: "Shots",
  highlights: "Highlights",
} as const;

interface WhatMovedProps {
  readonly before: Analysis;
  /** The rules that it ran under. */
  readonly stack: RuleStack;
  readonly onCompareFromHere: () => void;
}

/** The match under the present rules, against the rules before. */
export function WhatMoved({ before, stack, onCompareFromHere }: WhatMovedProps) {
  const { analysis, noSpoilers } = useViewing();
  const [following, setFollowing] = useLasting("following", false);
  const { map } = analysis.match;
  const changed = before !== analysis;
  return (
    <div class="card what-moved">
      <section>
        <h2>
          What moved
          {changed && (
            <button type="button" onClick={onCompareFromHere}>
              Compare from here
            </button>
          )}
        </h2>
        {changed && (
          <p class="aside">
            Compared with{" "}
            {stack.length > 0 ? `the earlier rules: ${namesIn(stack)}` : "the match’s own rules"}.
          </p>
        )}
        {noSpoilers ? (
          <p class="subtitle">This would tell the result, so it is hidden.</p>
        ) : (
          <Changes before={before} />
        )}
      </section>
      <StandingsChart before={changed ? before : undefined} />
      {map && <MapView map={map} following={following} onFollow={setFollowing} />}
      {map && <Transport />}
    </div>
  );
}

function Changes({ before }: { before: Analysis }) {
  const { analysis } = useViewing();
  const diff = useMemo(() => diffAnalyses(before, analysis), [before, analysis]);
  const others = useMemo(() => otherMovesOf(before, analysis), [before, analysis]);
  const players = diff.players
    .filter(({ rank }) => rank.some((place) => place !== null))
    .sort((a, b) => (a.rank[1] ?? Infinity) - (b.rank[1] ?? Infinity));
  const columns = (Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]).filter(
    (column) => column === "score" || players.some((player) => player[column].some(Boolean)),
  );
  const lists = (Object.keys(LISTS) as (keyof typeof LISTS)[]).filter(
    (list) => before[list].length + analysis[list].length > 0,
  );
  const head = ["Player", ...columns.map((column) => COLUMNS[column])];
  const rows = players.map((row) => [
    <PlayerName player={row.player} />,
    ...columns.map((column) => <Change pair={row[column]} isRank={column === "rank"} />),
  ]);
  const news = [...movesOf(diff), ...others];
  const idle =
    before === analysis ? "Change a setting, and the match runs again." : "Nothing: the match ends the same.";
  return (
    <>
      <p class={before === analysis ? "subtitle" : "subtitle news"} role="status">
        {news.join(" ") || idle}
      </p>
      <Figures label="Each player’s figures" rows={[head, ...rows]} />
      <ul class="tallies">
        {lists.map((list) => (
          <li key={list}>
            {LISTS[list]}{" "}
            <strong>
              <Change pair={[before[list].length, analysis[list].length]} />
            </strong>
          </li>
        ))}
      </ul>
    </>
  );
}

function Change({ pair: [was, is], isRank = false }: { pair: Pair; isRank?: boolean }) {
  if (is === null) return <>–</>;
  const gain = (is - (was ?? is)) * (isRank ? -1 : 1);
  return (
    <>
      {formatNumber(is)}
      {signed(gain) !== "0" && (
        <span class={gain > 0 ? "change up" : "change down"}>
          {" "}
          {isRank ? `was ${was ?? ""}` : signed(gain)}
        </span>
      )}
    </>
  );
}
