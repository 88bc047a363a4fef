// The overlay's settings, from its address: /overlay?panels=standings,caption&corner=top-right&rows=6
import { MOST_AGE_SECONDS } from "../../export/overlay-frame.js";

export const PANELS = ["standings", "teams", "odds", "battles", "caption"] as const;
export const CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"] as const;
const EDGES = ["bottom", "top"] as const;

export interface OverlayOptions {
  readonly panels: readonly (typeof PANELS)[number][];
  readonly corner: (typeof CORNERS)[number];
  readonly captionEdge: (typeof EDGES)[number];
  readonly rows: number;
  readonly battles: number;
  /** How long a battle's result stays, or 0 for until it is pushed out. */
  readonly holdSeconds: number;
  readonly scale: number;
  /** What was wrong with the address. A browser source has no console, so the overlay shows these. */
  readonly problems: readonly string[];
}

export function parseOptions(search: string): OverlayOptions {
  const query = new URLSearchParams(search);
  const problems: string[] = [];

  function among<Word extends string>(key: string, words: readonly Word[], given: string): Word[] {
    const found = words.filter((word) => word === given.trim());
    if (found.length === 0) problems.push(`${key}: "${given}" is not one of ${words.join(", ")}.`);
    return found;
  }
  function word<Word extends string>(key: string, words: readonly [Word, ...Word[]]): Word {
    return among(key, words, query.get(key) ?? words[0])[0] ?? words[0];
  }
  function number(key: string, usual: number, least: number, most: number): number {
    const value = Number(query.get(key) ?? usual);
    if (value >= least && value <= most) return value;
    problems.push(`${key} must be from ${least} to ${most}.`);
    return usual;
  }

  const panels = query.get("panels")?.split(",") ?? PANELS;
  return {
    panels: panels.flatMap((given) => among("panels", PANELS, given)),
    corner: word("corner", CORNERS),
    captionEdge: word("caption", EDGES),
    rows: Math.floor(number("rows", 10, 1, 100)),
    battles: Math.floor(number("battles", 2, 1, 5)),
    holdSeconds: number("holdSeconds", 20, 0, MOST_AGE_SECONDS),
    scale: number("scale", 1, 0.25, 4),
    problems,
  };
}
