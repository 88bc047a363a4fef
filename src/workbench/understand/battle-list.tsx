import { claimOfLosses, say } from "../../analysis/narrate.js";
import { netGain, unitsLost } from "../../analysis/tallies.js";
import { counted, formatNumber } from "../../export/text.js";
import type { Battle } from "../../model/outcomes.js";
import { Emblem, PlayerName } from "../controls/emblem.js";
import { useViewing } from "../viewing.js";
import { Row, Rows } from "./rows.js";
import { sideName, teamsOf } from "./teams.js";

export interface BattleChoice {
  readonly chosen: Battle | undefined;
  readonly onChoose: (battle: Battle | undefined) => void;
  readonly onWatch: (battle: Battle) => void;
}

interface BattleListProps extends BattleChoice {
  readonly battles: readonly Battle[];
  /** With the numbers of their badges on the map. */
  readonly numbered?: boolean;
}

/** A click on a battle shows it on the map, and its losses here. */
export function BattleList({ battles, numbered, ...choice }: BattleListProps) {
  const { analysis, colorsOf } = useViewing();
  const teams = teamsOf(analysis);
  const names = (players: readonly string[]) => sideName(players, teams, (id) => colorsOf(id).name);
  return (
    <Rows items={battles} openedIndex={battles.findIndex(({ id }) => id === choice.chosen?.id)}>
      {(battle, opened) => {
        const [first = [], ...others] = battle.sides;
        const worth = battle.value === unitsLost(battle) ? "" : `, worth ${formatNumber(battle.value)}`;
        const net = netGain(battle);
        const ground =
          analysis.territory.source === "recorded" && net !== 0
            ? `${counted(Math.abs(net), "plot")} ${net > 0 ? "gained" : "lost"} on balance; `
            : "";
        return (
          <Row
            key={battle.id}
            t={battle.start}
            opened={opened}
            number={numbered ? battles.indexOf(battle) + 1 : undefined}
            onClick={() => choice.onChoose(opened ? undefined : battle)}
            title={
              <>
                {battle.winner !== null && <Emblem colors={colorsOf(battle.winner)} />}
                {names(first)} {battle.winner === null ? "drew with" : "beat"} {names(others.flat())}{" "}
                {battle.place}
              </>
            }
            subtitle={`${ground}${counted(unitsLost(battle), "unit")} lost${worth}`}
          >
            <Losses battle={battle} />
            <button type="button" onClick={() => choice.onWatch(battle)}>
              Watch it
            </button>
          </Row>
        );
      }}
    </Rows>
  );
}

function Losses({ battle }: { battle: Battle }) {
  const { analysis, colorsOf } = useViewing();
  const losses = new Map(Object.entries(battle.losses));
  const most = Math.max(...[...losses.values()].map(({ value }) => value)) || 1;
  return (
    <ul class="losses" aria-label="Losses">
      {[...new Set([...battle.sides.flat(), ...losses.keys()])].map((player) => {
        const value = losses.get(player)?.value ?? 0;
        return (
          <li key={player}>
            <PlayerName player={player} />
            <span class="figure">{formatNumber(value)}</span>
            <span class="track">
              <i class="bar" style={{ width: `${(100 * value) / most}%`, color: colorsOf(player).color }} />
            </span>
            <span class="subtitle">
              {say(analysis.match, claimOfLosses(battle, player)).replaceAll(" × ", "\u00a0×\u00a0")}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
