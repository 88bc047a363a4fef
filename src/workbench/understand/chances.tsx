// The chances in the sidebar and on the chart. Without spoilers, a swing is told only once its cause is over.
import { useState } from "preact/hooks";
import type { Analysis } from "../../analysis/analysis.js";
import { biggestSwings } from "../../analysis/tallies.js";
import { formatChance } from "../../model/chance.js";
import { claimOfSwing, say, timeOf } from "../../analysis/narrate.js";
import type { Swing } from "../../model/outcomes.js";
import { own } from "../../model/shape.js";
import { Emblem } from "../controls/emblem.js";
import { useStore } from "../hooks.js";
import { indexAt } from "../sorted.js";
import { useHorizon, useViewing } from "../viewing.js";
import type { Span } from "../watch/playhead.js";
import { stretchOf } from "../watch/scrubber.js";
import type { Stage } from "../watch/stage.js";
import { wordsOf } from "../words.js";
import { Bars } from "./bars.js";
import { sidesOf } from "./teams.js";

const MOST_SIDES = 8;
const MOST_TERMS = 6;
const MOST_MARKS = 12;

function swingsUpTo({ odds, battles }: Analysis, t: number, most: number): Swing[] {
  const ends = new Map<number | null, number>(battles.map(({ id, end }) => [id, end]));
  const over = odds.swings.filter(({ end, battle }) => Math.max(end, ends.get(battle) ?? end) <= t);
  return biggestSwings(over, most);
}

/** Each side's chance at the playhead. A click on one shows the terms that count most. */
export function Chances() {
  const { analysis, playhead, colorsOf } = useViewing();
  const { odds } = analysis;
  const sample = useStore(playhead, () => indexAt(odds.t, playhead.t, (t) => t));
  const [opened, setOpened] = useState<string | null>(null);
  const rows = sidesOf(analysis)
    .flatMap(({ name, players: [id = ""] }) => {
      const terms = Object.entries(own(odds.terms, id) ?? {}).flatMap(([term, series]) => {
        const edge = series[sample] ?? null;
        return edge === null ? [] : [[wordsOf(term), edge] as const];
      });
      return terms.length > 0 ? { id, name, terms, chance: own(odds.chances, id)?.[sample] ?? 0 } : [];
    })
    .sort((a, b) => b.chance - a.chance);
  if (rows.length === 0) return null;
  return (
    <section class="chances">
      <h2>Chance to win</h2>
      <ol class="rows">
        {rows.slice(0, MOST_SIDES).map(({ id, name, chance, terms }) => (
          <li key={id}>
            <button
              type="button"
              class="row chance"
              aria-expanded={opened === id}
              onClick={() => setOpened(opened === id ? null : id)}
            >
              <span class="who">
                <Emblem colors={colorsOf(id)} />
                <bdi>{name}</bdi>
              </span>
              <span class="track">
                <i class="bar" style={{ width: `${100 * chance}%`, color: colorsOf(id).color }} />
              </span>
              <span class="figure">{formatChance(chance)}</span>
            </button>
            {opened === id && (
              <div class="detail">
                <Bars
                  label={`What counts most for ${name}’s chance`}
                  rows={terms.sort(([, a], [, b]) => Math.abs(b) - Math.abs(a)).slice(0, MOST_TERMS)}
                  color={colorsOf(id).color}
                  format={(edge) => `${edge > 0 ? "+" : ""}${edge.toFixed(2)}`}
                />
                <p>Strength beside the mean of the sides. A point more than a rival is twice its chance.</p>
              </div>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Laid over the chart: a band for each swing's time, and a button where it ends. */
export function SwingMarks({ span, onSwing }: { span: Span } & Pick<Stage, "onSwing">) {
  const { analysis, colorsOf } = useViewing();
  return swingsUpTo(analysis, useHorizon(), MOST_MARKS).map((swing) => {
    const { start, player, to } = swing;
    const { color } = colorsOf(player);
    const label = `${timeOf(analysis.match, start)}: ${say(analysis.match, claimOfSwing(analysis, swing))}`;
    return (
      <div key={`${start} ${player}`} class="swing" style={{ ...stretchOf(swing, span), color }}>
        <button
          type="button"
          aria-label={label}
          title={label}
          style={{ bottom: `${100 * to}%` }}
          onClick={() => onSwing(swing)}
        />
      </div>
    );
  });
}
