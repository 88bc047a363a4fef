import { formatChance } from "../../model/chance.js";
import { printable } from "../../export/text.js";
import type { Row } from "./table.js";

type ChanceRow = Pick<Row, "key" | "name" | "colors"> & { readonly chance: number };

/** Of more sides than this, the favourites are named. */
const MOST_NAMED = 2;

/** The sides keep their places, so that only the line between them moves. */
export function ChanceBar({ rows }: { rows: readonly ChanceRow[] }) {
  const named = rows.length > MOST_NAMED ? [...rows].sort((a, b) => b.chance - a.chance) : rows;
  return (
    <section class="plate chances">
      <header>
        <h2>Chance to win</h2>
      </header>
      <p>
        {named.slice(0, MOST_NAMED).map(({ key, name, chance, colors }) => (
          <span key={key} class="side" style={{ borderColor: colors[0] }}>
            <bdi class="name">{printable(name)}</bdi> <b>{formatChance(chance)}</b>
          </span>
        ))}
      </p>
      <div class="seam">
        {rows.map(({ key, chance, colors }) => (
          <span key={key} style={{ width: `${100 * chance}%`, background: colors[0] }} />
        ))}
      </div>
    </section>
  );
}
