// Lists of things that happened: a time, a line or two, and details that open in place.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatNumber } from "../../export/text.js";

const PAGE = 100;

interface RowsProps<T> {
  readonly items: readonly T[];
  readonly openedIndex?: number;
  readonly children: (item: T, opened: boolean) => ComponentChildren;
}

/** A long list comes a page at a time, though never without the row that is open. */
export function Rows<T>({ items, openedIndex = -1, children }: RowsProps<T>) {
  const [wanted, setWanted] = useState(PAGE);
  const count = Math.max(wanted, openedIndex + 1);
  return (
    <>
      <ol class="rows">
        {items.slice(0, count).map((item, index) => children(item, index === openedIndex))}
      </ol>
      {count < items.length && (
        <button type="button" class="more" onClick={() => setWanted(count + PAGE)}>
          Show more ({formatNumber(items.length - count)} left)
        </button>
      )}
    </>
  );
}

interface RowProps {
  readonly time: string;
  readonly title: ComponentChildren;
  readonly subtitle?: string;
  readonly pin?: number;
  /** Left out for a row that has no details. */
  readonly opened?: boolean;
  /** Whether the playhead is in it. */
  readonly current?: boolean;
  readonly onClick: () => void;
  readonly children?: ComponentChildren;
}

export function Row({ time, title, subtitle, pin, opened, current, onClick, children }: RowProps) {
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (opened && item.current) revealInPanel(item.current);
  }, [opened]);
  return (
    <li ref={item}>
      <button
        type="button"
        class="row happening"
        aria-expanded={opened}
        aria-current={current}
        onClick={onClick}
      >
        <span class="time">{time}</span>
        <span class="title">{title}</span>
        {pin && <span class="pin">{pin}</span>}
        {subtitle && <span class="subtitle">{subtitle}</span>}
      </button>
      {opened && <div class="detail">{children}</div>}
    </li>
  );
}

/** Unlike `scrollIntoView`, this leaves the page where it is, and so the map in sight. */
function revealInPanel(item: HTMLElement): void {
  const panel = item.closest(".tab-panel");
  if (!panel) return;
  const [inner, outer] = [item.getBoundingClientRect(), panel.getBoundingClientRect()];
  panel.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
}
