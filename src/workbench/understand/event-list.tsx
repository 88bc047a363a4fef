import { useMemo, useState } from "preact/hooks";
import { Emblem } from "../controls/emblem.js";
import { useStore } from "../hooks.js";
import { indexAt } from "../sorted.js";
import { useKnown, useViewing } from "../viewing.js";
import { chronologyOf, type Entry } from "./chronology.js";
import { Row, Rows, type TimeChoice } from "./rows.js";

/** The last few events up to the playhead or, when asked, all that may be told. */
export function LatestEvents({ most, onGoTo }: TimeChoice & { readonly most: number }) {
  const { analysis, playhead } = useViewing();
  const [all, setAll] = useState(false);
  const seen = useKnown();
  const entries = useMemo(() => chronologyOf(analysis), [analysis]).filter(({ t }) => t <= seen);
  const reached = useStore(playhead, () => indexAt(entries, playhead.t, ({ t }) => t));
  if (entries.length === 0) return null;

  const past = entries.slice(0, reached + 1);
  const major = past.filter((entry) => entry.major);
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
      {all || latest.length > 0 ? (
        <EventList entries={all ? entries : latest} current={all ? past.at(-1) : undefined} onGoTo={onGoTo} />
      ) : (
        <p class="empty">None yet.</p>
      )}
    </section>
  );
}

interface EventListProps extends TimeChoice {
  readonly entries: readonly Entry[];
  readonly current?: Entry;
}

export function EventList({ entries, current, onGoTo }: EventListProps) {
  const { colorsOf } = useViewing();
  return (
    <Rows items={entries}>
      {(entry) => (
        <Row
          t={entry.t}
          title={
            <>
              {entry.player !== null && <Emblem colors={colorsOf(entry.player)} />}
              {entry.text}
            </>
          }
          current={entry === current}
          onClick={() => onGoTo(entry.t)}
        />
      )}
    </Rows>
  );
}
