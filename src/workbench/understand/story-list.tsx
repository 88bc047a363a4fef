import type { TopicalLine } from "../../analysis/story.js";
import type { Battle } from "../../model/outcomes.js";
import { useViewing } from "../viewing.js";
import { type BattleChoice, Losses } from "./battle-list.js";
import type { SwingChoice } from "./chances.js";
import { Row, Rows } from "./rows.js";

interface StoryListProps extends BattleChoice, SwingChoice {
  readonly story: readonly TopicalLine[];
  readonly numbered: readonly Battle[];
}

export const tellsOf = ({ topic }: TopicalLine, { id }: Battle) => topic === `battle ${id}`;

/** A click on a line goes to its time. One that tells of a battle also shows that, as the battle's own row would. */
export function StoryList({ story, numbered, chosen, onChoose, onWatch, onSwing }: StoryListProps) {
  const { battles } = useViewing().analysis;
  return (
    <Rows items={story} openedIndex={story.findIndex((line) => chosen && tellsOf(line, chosen))}>
      {(line, opened) => {
        const battle = battles.find((one) => tellsOf(line, one));
        const end = line.type === "war" ? line.start : line.end;
        return (
          <Row
            player={line.players[0]}
            title={line.text}
            number={(battle && numbered.indexOf(battle) + 1) || undefined}
            opened={battle && opened}
            onClick={() => (opened ? onChoose(undefined) : onSwing({ battle: battle?.id ?? null, end }))}
          >
            {battle && <Losses battle={battle} onWatch={onWatch} />}
          </Row>
        );
      }}
    </Rows>
  );
}
