import type { ComponentChildren, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";

export interface Spot {
  readonly label: string;
  readonly class?: string;
  readonly style?: Readonly<Record<string, string>>;
  readonly content?: ComponentChildren;
}

interface SpotsProps {
  readonly label: string;
  readonly columns: number;
  /** Row by row. */
  readonly spots: readonly Spot[];
  readonly onPick: (column: number, row: number) => void;
}

/** A grid of buttons that is one stop for Tab. The arrow keys move within it. */
export function Spots({ label, columns, spots, onPick }: SpotsProps) {
  const [current, setCurrent] = useState(Math.floor(spots.length / 2));
  const steps: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };
  function move(event: TargetedKeyboardEvent<HTMLElement>) {
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    event.currentTarget.querySelectorAll("button")[current + step]?.focus();
  }
  return (
    <div class="spots" role="group" aria-label={label} style={{ "--columns": columns }} onKeyDown={move}>
      {spots.map((spot, index) => (
        <button
          type="button"
          key={index}
          class={spot.class}
          style={spot.style}
          aria-label={spot.label}
          title={spot.content ? spot.label : undefined}
          tabIndex={index === current ? 0 : -1}
          onFocus={() => setCurrent(index)}
          onClick={() => onPick(index % columns, Math.floor(index / columns))}
        >
          {spot.content}
        </button>
      ))}
    </div>
  );
}
