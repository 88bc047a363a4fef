import { claimOfBattle, claimOfLosses, say } from "../../analysis/narrate.js";
import { formatNumber } from "../../export/text.js";
import type { Battle } from "../../model/outcomes.js";
import { PlayerName } from "../controls/emblem.js";
import { useViewing } from "../viewing.js";
import { useStage } from "../watch/stage.js";
import { Row, Rows } from "./rows.js";

interface BattleListProps {
  readonly battles: readonly Battle[];
  /** Those that have a number on the map, in its order. */
  readonly numbered?: readonly Battle[];
}

/** A click on a battle shows it on the map, and its losses here. */
export function BattleList({ battles, numbered = [] }: BattleListProps) {
  const { chosen, onChoose } = useStage();
  const { analysis } = useViewing();
  return (
    <Rows items={battles} openedIndex={battles.findIndex(({ id }) => id === chosen?.id)}>
      {(battle, opened) => (
        <Row
          key={battle.id}
          t={battle.start}
          opened={opened}
          number={numbered.indexOf(battle) + 1 || undefined}
          onClick={() => onChoose(opened ? undefined : battle)}
          player={battle.winner}
          title={say(analysis.match, claimOfBattle(analysis, battle), "title")}
          subtitle={say(analysis.match, claimOfBattle(analysis, battle), "subtitle")}
        >
          <Losses battle={battle} />
        </Row>
      )}
    </Rows>
  );
}

export function Losses({ battle }: { battle: Battle }) {
  const { onWatch } = useStage();
  const { analysis, colorsOf } = useViewing();
  const losses = new Map(Object.entries(battle.losses));
  const most = Math.max(...[...losses.values()].map(({ value }) => value)) || 1;
  return (
    <>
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
      <button type="button" onClick={() => onWatch(battle)}>
        Watch it
      </button>
    </>
  );
}
