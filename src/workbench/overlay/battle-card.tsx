import type { OverlayBattle } from "../../export/overlay-frame.js";
import { formatNumber, printable } from "../../export/text.js";
import { formatYear } from "../../model/calendar.js";
import type { ColorsOf } from "../colors.js";
import { Flag } from "./flag.js";

const MOST_SIDES = 3;

interface BattleCardProps {
  readonly battle: OverlayBattle;
  readonly colorsOf: ColorsOf;
  readonly holdSeconds: number;
}

export function BattleCard({
  battle: { time, year, place, ground, drawn, sides, ageSeconds },
  colorsOf,
  holdSeconds,
}: BattleCardProps) {
  const stale = holdSeconds > 0 && ageSeconds >= holdSeconds;
  return (
    <section class={stale ? "plate battle stale" : "plate battle"}>
      <header>
        <h2>
          {drawn ? "Drawn battle" : "Battle"} · {year === undefined ? time : formatYear(year)}
        </h2>
        <span>Losses</span>
      </header>
      <p class="place">{printable(place)}</p>
      <ol>
        {sides.slice(0, MOST_SIDES).map(({ name, players, lost }, index) => (
          <li key={index}>
            <Flag colors={players.map((id) => colorsOf(id).color)} />
            <div>
              <bdi class="name">{printable(name)}</bdi>
              {index === 0 && ground && <p class="ground">{printable(ground)}</p>}
            </div>
            {index === 0 && !drawn && <span class="tag">Won</span>}
            <span class="score">{formatNumber(lost, 1)}</span>
          </li>
        ))}
      </ol>
      {sides.length > MOST_SIDES && <p class="more">and {sides.length - MOST_SIDES} more</p>}
    </section>
  );
}
