import type { TopicalLine } from "../../analysis/story.js";
import type { Battle } from "../../model/outcomes.js";
import { useViewing } from "../viewing.js";
import { useStage } from "../watch/stage.js";
import { Losses } from "./battle-list.js";
import { Row, Rows } from "./rows.js";

export const tellsOf = ({ topic }: TopicalLine, { id }: Battle) => topic === `battle ${id}`;

/** A click on a line goes to its time. One that tells of a battle also shows that, as the battle's own row would. */
export function StoryList({
  story,
  numbered,
}: {
  story: readonly TopicalLine[];
  numbered: readonly Battle[];
}) {
  const { chosen, onChoose, onSwing } = useStage();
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
            {battle && <Losses battle={battle} />}
          </Row>
        );
      }}
    </Rows>
  );
}
