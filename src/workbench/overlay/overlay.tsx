import type { Named, OverlayFrame } from "../../export/overlay-frame.js";
import { printable } from "../../export/text.js";
import { formatYear } from "../../model/calendar.js";
import { assignColors } from "../colors.js";
import { BattleCard } from "./battle-card.js";
import { ChanceBar } from "./chance-bar.js";
import type { OverlayOptions } from "./options.js";
import { type Row, Table } from "./table.js";

const MOST_TEAMS = 4;

interface OverlayProps {
  readonly frame: OverlayFrame | null;
  readonly connected: boolean;
  readonly options: OverlayOptions;
}

export function Overlay({ frame, connected, options }: OverlayProps) {
  const { panels, corner, captionEdge, problems } = options;
  return (
    <main class={`overlay ${corner.replace("-", " ")} caption-${captionEdge}${connected ? "" : " cut-off"}`}>
      <div class="stack">
        {frame && <Panels key={frame.matchId} frame={frame} options={options} />}
        {!frame && panels.includes("standings") && <p class="plate note">Waiting for the match</p>}
        {problems.map((problem) => (
          <p key={problem} class="plate note" role="alert">
            {problem}
          </p>
        ))}
      </div>
      {panels.includes("caption") && (
        <div class="caption-room">
          {frame?.caption && (
            <p key={frame.caption} class={frame.final ? "plate caption final" : "plate caption"}>
              {printable(frame.caption)}
            </p>
          )}
        </div>
      )}
    </main>
  );
}

function Panels({ frame, options }: { frame: OverlayFrame; options: OverlayOptions }) {
  const { panels, rows, battles, holdSeconds } = options;
  const colorsOf = assignColors(frame.players, true);
  const players = new Map(frame.players.map((player) => [player.id, player]));
  const rowOf = ({ name, players: members }: Named<{ players: readonly string[] }>) => ({
    key: members[0] ?? name,
    name,
    colors: members.map((id) => colorsOf(id).color),
    won: members.every((id) => players.get(id)?.result === "win"),
    eliminated: members.every((id) => players.get(id)?.eliminated),
    resigned: members.every((id) => players.get(id)?.resigned),
  });
  const standings = frame.standings.map(
    ({ player, rank, score }): Row => ({
      ...rowOf({ name: colorsOf(player).name, players: [player] }),
      rank,
      score,
    }),
  );
  const teams = frame.teams.map(({ rank, score, ...side }): Row => ({ ...rowOf(side), rank, score }));
  const chances = frame.odds.map(({ chance, ...side }) => ({ ...rowOf(side), chance }));
  const withStandings = panels.includes("standings");
  const withTeams = panels.includes("teams") && teams.length > 0;
  return (
    <>
      {(withStandings || withTeams) && (
        <section class="plate board">
          <header>
            <h1 dir="auto">{printable(frame.title || "Standings")}</h1>
            {frame.final && <span class="tag">Final</span>}
            <time>
              {frame.time}
              {frame.year !== undefined && <small>{formatYear(frame.year)}</small>}
            </time>
          </header>
          {withTeams && <Table name="teams" rows={teams} most={withStandings ? MOST_TEAMS : rows} />}
          {withStandings && <Table name="standings" rows={standings} most={rows} />}
        </section>
      )}
      <div class="cards">
        {panels.includes("odds") && chances.length > 0 && !frame.final && <ChanceBar rows={chances} />}
        {panels.includes("battles") &&
          frame.battles
            .slice(0, battles)
            .map((battle) => (
              <BattleCard key={battle.id} battle={battle} colorsOf={colorsOf} holdSeconds={holdSeconds} />
            ))}
      </div>
    </>
  );
}
