import { useMemo } from "preact/hooks";
import { claimOfWar, narratorFor, say } from "../../analysis/narrate.js";
import { biggestWars } from "../../analysis/tallies.js";
import type { War } from "../../systems/wars/wars.js";
import { useKnown, usePlayheadStep, useViewing } from "../viewing.js";
import { closeOf, idOfWar, useStage } from "../watch/stage.js";
import { Row, Rows } from "./rows.js";

const isHidden = (war: War, seen: number) => seen !== Infinity && closeOf(war) >= seen;

/** The wars at the playhead, and then all that are over. With No spoilers, one that is still on tells only who is in it. */
export function WarList() {
  const { analysis, noSpoilers } = useViewing();
  const { war: chosen } = useStage();
  const [now, seen] = [usePlayheadStep(), useKnown()];
  const biggestFirst = useMemo(() => biggestWars(analysis, Infinity), [analysis]);
  // How big a war will grow is a spoiler too.
  const current = (noSpoilers ? analysis.wars : biggestFirst).filter(
    (war) => war === chosen || (war.start <= now && now <= (isHidden(war, seen) ? Infinity : war.end)),
  );
  const others = biggestFirst.filter((war) => !isHidden(war, seen) && !current.includes(war));
  return (
    <>
      {current.length > 0 && (
        <section>
          <h2>At war now</h2>
          <Wars wars={current} />
        </section>
      )}
      {others.length > 0 && (
        <section>
          <h2>
            <span>
              {current.length > 0 ? "Other wars" : "Wars"} <span class="aside">biggest first</span>
            </span>
          </h2>
          <Wars wars={others} />
        </section>
      )}
    </>
  );
}

function Wars({ wars }: { wars: readonly War[] }) {
  const { war: chosen, onChooseWar } = useStage();
  const { analysis, growing } = useViewing();
  const { match } = analysis;
  const seen = useKnown();
  return (
    <Rows items={wars} followedIndex={chosen && wars.indexOf(chosen)}>
      {(war) => {
        const claim = claimOfWar(analysis, war);
        const hidden = isHidden(war, seen);
        const judged = !hidden && !growing;
        const sides = hidden ? war.players.map((id) => [id]) : [claim.players, claim.against];
        return (
          <Row
            key={idOfWar(war)}
            t={war.start}
            player={judged ? war.winner : null}
            title={judged ? say(match, claim, "title") : narratorFor(match).words.versus(sides)}
            subtitle={hidden ? undefined : say(match, claim, "subtitle")}
            current={war === chosen}
            onClick={() => onChooseWar(war === chosen ? undefined : war)}
          />
        );
      }}
    </Rows>
  );
}
