import { useMemo } from "preact/hooks";
import { claimOfWar, nameOf, say, timeOf } from "../../analysis/narrate.js";
import { biggestWars } from "../../analysis/tallies.js";
import type { War } from "../../systems/wars/wars.js";
import { Emblem } from "../controls/emblem.js";
import { useKnown, usePlayheadStep, useViewing } from "../viewing.js";
import { Row, Rows, type TimeChoice } from "./rows.js";

/** The wars at the playhead, and then all that are over. With No spoilers, one that is still on tells only who is in it. */
export function WarList({ onGoTo }: TimeChoice) {
  const { analysis, noSpoilers } = useViewing();
  const [now, seen] = [usePlayheadStep(), useKnown()];
  const biggestFirst = useMemo(() => biggestWars(analysis, Infinity), [analysis]);
  // How big a war will grow is a spoiler too.
  const current = (noSpoilers ? analysis.wars : biggestFirst).filter(
    ({ start, end }) => start <= now && now <= end,
  );
  const others = biggestFirst.filter((war) => war.end < seen && !current.includes(war));
  return (
    <>
      {current.length > 0 && (
        <section>
          <h2>At war now</h2>
          <Wars wars={current} onGoTo={onGoTo} />
        </section>
      )}
      {others.length > 0 && (
        <section>
          <h2>
            <span>
              {current.length > 0 ? "Other wars" : "Wars"} <span class="aside">biggest first</span>
            </span>
          </h2>
          <Wars wars={others} onGoTo={onGoTo} />
        </section>
      )}
    </>
  );
}

function Wars({ wars, onGoTo }: TimeChoice & { readonly wars: readonly War[] }) {
  const { analysis, colorsOf, growing } = useViewing();
  const { match } = analysis;
  const seen = useKnown();
  return (
    <Rows items={wars}>
      {(war) => {
        const hidden = war.end >= seen;
        const names = war.players.map((id) => nameOf(match, id)).join(" against ");
        const story = [`Until ${timeOf(match, war.end)}`, say(match, claimOfWar(analysis, war))]
          .filter(Boolean)
          .join(", ");
        const judged = !hidden && !growing;
        return (
          <Row
            key={JSON.stringify([war.start, war.players])}
            t={war.start}
            title={
              <>
                {judged && war.winner !== null && <Emblem colors={colorsOf(war.winner)} />}
                {judged ? say(match, claimOfWar(analysis, war), "title") : names}
              </>
            }
            subtitle={hidden ? undefined : story}
            onClick={() => onGoTo(war.start)}
          />
        );
      }}
    </Rows>
  );
}
