import { useLayoutEffect, useRef } from "preact/hooks";
import { formatNumber, printable } from "../../export/text.js";
import { Flag } from "./flag.js";

export interface Row {
  readonly key: string;
  readonly name: string;
  readonly colors: readonly string[];
  readonly rank: number;
  readonly score: number;
  readonly won: boolean;
  readonly eliminated: boolean;
  readonly resigned: boolean;
}

/** More than this would leave no room for the battles on a screen 1080 high. */
const ROWS_PER_COLUMN = 20;
const ROOMY_ROWS = 4;
const DENSE_ROWS = 10;

export function Table({ name, rows, most }: { name: string; rows: readonly Row[]; most: number }) {
  const shown = rows.slice(0, most);
  const columns = Math.max(1, Math.ceil(shown.length / ROWS_PER_COLUMN));
  const best = rows[0]?.score ?? 0;
  const left = rows.filter(({ eliminated }) => !eliminated).length;
  const size = shown.length > DENSE_ROWS ? "dense" : shown.length > ROOMY_ROWS ? "" : "roomy";
  return (
    <>
      <ol
        class={`${name} ${size}${columns > 1 ? " wide" : ""}`}
        aria-label={name}
        style={{ "--rows": Math.ceil(shown.length / columns) }}
      >
        {shown.map((row) => (
          <Line key={row.key} row={row} share={best > 0 ? Math.max(0, row.score / best) : 0} />
        ))}
      </ol>
      <footer>
        {rows.length > most && <p class="more">and {rows.length - most} more</p>}
        {rows.length > 2 && left < rows.length && (
          <p class="survivors">
            {left} of {rows.length} still in
          </p>
        )}
      </footer>
    </>
  );
}

function Line({ row, share }: { row: Row; share: number }) {
  const { name, colors, rank, score, won, eliminated, resigned } = row;
  return (
    <li ref={useGlide()} class={eliminated ? "eliminated" : undefined}>
      <span class="bar" style={{ background: colors[0], transform: `scaleX(${share})` }} />
      <span class="rank">{rank}</span>
      <Flag colors={colors} />
      <bdi class="name">{printable(name)}</bdi>
      {won && <span class="tag">Won</span>}
      {eliminated && !won && <span class="tag out">{resigned ? "Resigned" : "Eliminated"}</span>}
      <span class="score">{formatNumber(score, 1)}</span>
    </li>
  );
}

/** A row that changes place slides there, so that the eye can follow an overtaking. */
function useGlide() {
  const element = useRef<HTMLLIElement>(null);
  const place = useRef<readonly [number, number] | null>(null);
  useLayoutEffect(() => {
    const line = element.current;
    if (!line) return;
    const [x, y] = [line.offsetLeft, line.offsetTop];
    const [fromX, fromY] = place.current ?? [x, y];
    place.current = [x, y];
    if ((fromX === x && fromY === y) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const transform = [`translate(${fromX - x}px, ${fromY - y}px)`, "none"];
    line.animate({ transform }, { duration: 400, easing: "ease-in-out" });
  });
  return element;
}
