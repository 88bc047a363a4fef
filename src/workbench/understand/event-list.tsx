import { useMemo, useState } from "preact/hooks";
import type { TopicalLine } from "../../analysis/story.js";
import type { Claim } from "../../narration/claims.js";
import { useStore } from "../hooks.js";
import { indexAt } from "../../model/sorted.js";
import { useKnown, useViewing } from "../viewing.js";
import { useStage } from "../watch/stage.js";
import { chronologyOf } from "./chronology.js";
import { Row, Rows } from "./rows.js";

interface LatestEventsProps {
  readonly most: number;
  /** The lines that are on the screen already. */
  readonly story: readonly TopicalLine[];
}

const isTold = ({ type, t, players }: Claim, story: readonly TopicalLine[]) =>
  story.some((line) =>
    type === "lead"
      ? line.type === "decided" && line.end === t
      : type === "city"
        ? line.type === "capital" && line.end === t && line.players[0] === players[0]
        : type === "fall" && line.topic === `fall ${players[0]}`,
  );

/** The last few events up to the playhead or, when asked, all that may be told. */
export function LatestEvents({ most, story }: LatestEventsProps) {
  const { onGoTo } = useStage();
  const viewing = useViewing();
  const { analysis, playhead } = viewing;
  const [all, setAll] = useState(false);
  const seen = useKnown();
  const entries = useMemo(() => chronologyOf(viewing), [analysis]).filter(
    ({ claim }) => claim.t <= seen && !isTold(claim, story),
  );
  const reached = useStore(playhead, () => indexAt(entries, playhead.t, ({ claim }) => claim.t));
  if (entries.length === 0) return null;

  const past = entries.slice(0, reached + 1);
  const major = past.filter(({ claim }) => claim.type !== "moment" && claim.entry !== "city_lost");
  const latest = (major.length > 0 ? major : past).slice(-most);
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
      <Rows items={all ? entries : latest}>
        {(entry) => (
          <Row
            key={entries.indexOf(entry)}
            t={entry.claim.t}
            player={entry.claim.players[0]}
            title={entry.text}
            current={all && entry === past.at(-1)}
            onClick={() => onGoTo(entry.claim.t)}
          />
        )}
      </Rows>
      {!all && latest.length === 0 && <p class="empty">None yet.</p>}
    </section>
  );
}
